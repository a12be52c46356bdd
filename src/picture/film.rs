//! A plan as an animated GIF, drawn without a window from the same pictures as the game's.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use color_quant::NeuQuant;
use rustc_hash::FxHashMap;

use super::canvas::Canvas;
use super::{Area, Drawable, Lens, Motion, Picture, Vec2, View, overlay, vec2};
use crate::play::{Attempt, Mover};
use crate::text::about_file;
use crate::worlds::{Ending, Insight, MoveError};

const LARGEST: Vec2 = vec2(720.0, 540.0);
const LARGEST_SCALE: f32 = 72.0;
/// In the GIF's own unit, hundredths of a second.
const FRAME_TIME: u16 = 5;
const FRAMES_A_MOVE: usize = 4;
/// A longer plan is played faster, so as to fit.
const MOST_FRAMES: usize = 600;
const OPENING_FRAMES: usize = 12;
const CLOSING_FRAMES: usize = 50;
/// The palette's last entry, for pixels that are as they were in the frame before.
const UNCHANGED: u8 = 255;

/// Why a GIF was not written. The message names the file.
#[derive(Debug, thiserror::Error)]
pub enum FilmError {
    #[error("{}", cannot_write(.path, .cause))]
    IllegalPlan { path: PathBuf, cause: MoveError },
    #[error("{}", cannot_write(.path, .cause))]
    Encoding {
        path: PathBuf,
        cause: gif::EncodingError,
    },
    #[error("{}", cannot_write(.path, .cause))]
    Io { path: PathBuf, cause: io::Error },
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> String {
    about_file(path, format!("cannot write it: {cause}"))
}

struct Camera<W: Drawable> {
    attempt: Attempt<W>,
    canvas: Canvas,
    motion: Motion,
    viewport: Area,
    focus: Option<Vec2>,
}

impl<W: Drawable + Insight> Camera<W> {
    fn shoot(&mut self, seconds: f32) -> &[[u8; 4]] {
        let (attempt, world) = (&self.attempt, &*self.attempt.world);
        let place = world.glimpse(attempt.state()).place;
        let (sheet, target) = (world.sheet_of(place), world.centre(place));
        let focus = *self.focus.insert(
            self.focus
                .map_or(target, |focus| target.lerp(focus, (-6.0 * seconds).exp())),
        );
        let lens = Lens::fitting(
            self.viewport,
            world.extent(sheet),
            focus,
            W::LEAST_SCALE..=LARGEST_SCALE,
        );
        let mut picture = Picture::new(lens.window(), sheet);
        world.draw(
            &View {
                attempt: Some(attempt),
                is_revealed: true,
            },
            &mut picture,
        );
        overlay::plan(&mut picture, attempt);
        self.motion.animate(&mut picture, seconds);
        self.canvas.paint(lens, &mut picture)
    }
}

/// Writes the GIF. The plan must be legal from the level's start. The error names the file.
pub fn save<W: Drawable + Insight>(
    world: Arc<W>,
    plan: &[W::Action],
    path: &Path,
) -> Result<(), FilmError> {
    let mut attempt: Attempt<W> = Attempt::new(world);
    if !plan.is_empty() {
        attempt
            .lay_plan(plan, Mover::Recording)
            .map_err(|cause| FilmError::IllegalPlan {
                path: path.to_owned(),
                cause,
            })?;
    }
    let bytes: Vec<u8> = encode(attempt).map_err(|cause| FilmError::Encoding {
        path: path.to_owned(),
        cause,
    })?;
    crate::library::write_atomically(path, &bytes).map_err(|cause| FilmError::Io {
        path: path.to_owned(),
        cause,
    })
}

fn encode<W: Drawable + Insight>(attempt: Attempt<W>) -> Result<Vec<u8>, gif::EncodingError> {
    let world: &W = &attempt.world;
    let extent = world
        .extent(world.sheet_of(world.glimpse(&world.start()).place))
        .size();
    let scale = (LARGEST / extent)
        .min_element()
        .clamp(W::LEAST_SCALE, LARGEST_SCALE);
    let size = (extent * scale).min(LARGEST).round();

    let moves = attempt.timeline().len();
    let mut camera = Camera {
        attempt,
        canvas: Canvas::new(size, scale),
        motion: Motion::default(),
        viewport: Area {
            min: Vec2::ZERO,
            max: size,
        },
        focus: None,
    };
    // One palette for the whole film, learnt from its end, its middle and its start, cannot flicker.
    let mut samples = Vec::new();
    for cursor in [moves, moves, moves / 2, 0] {
        camera.attempt.seek(cursor);
        let is_party = samples.is_empty();
        if is_party {
            camera.motion.celebrate();
        }
        samples.extend(
            camera
                .shoot(if is_party { 0.5 } else { 1e3 })
                .as_flattened(),
        );
    }
    let (colours, mut indexes) = (
        NeuQuant::new(5, UNCHANGED.into(), &samples),
        FxHashMap::default(),
    );
    let mut encoder = gif::Encoder::new(
        Vec::new(),
        size.x as u16,
        size.y as u16,
        &[colours.color_map_rgb(), vec![0; 3]].concat(),
    )?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let (playing, mut shown) = (
        (moves * FRAMES_A_MOVE).clamp(1, MOST_FRAMES),
        vec![UNCHANGED; size.element_product() as usize],
    );
    for frame in 0..OPENING_FRAMES + playing + CLOSING_FRAMES {
        camera
            .attempt
            .seek((frame.saturating_sub(OPENING_FRAMES) * moves).div_ceil(playing));
        if frame == OPENING_FRAMES + playing && camera.attempt.ending() == Some(Ending::Won) {
            camera.motion.celebrate();
        }
        let pixels = camera
            .shoot(f32::from(FRAME_TIME) / 100.0)
            .iter()
            .map(|pixel| {
                *indexes
                    .entry(*pixel)
                    .or_insert_with(|| colours.index_of(pixel) as u8)
            });
        let changes: Vec<u8> = pixels
            .zip(&mut shown)
            .map(|(index, shown)| {
                if std::mem::replace(shown, index) == index {
                    UNCHANGED
                } else {
                    index
                }
            })
            .collect();
        let frame =
            gif::Frame::from_indexed_pixels(size.x as u16, size.y as u16, changes, Some(UNCHANGED));
        encoder.write_frame(&gif::Frame {
            delay: FRAME_TIME,
            dispose: gif::DisposalMethod::Keep,
            ..frame
        })?;
    }
    encoder.into_inner()
}
