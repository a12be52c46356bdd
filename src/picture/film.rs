//! A plan as an animated GIF, drawn without a window from the same pictures as the game's.

use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use color_quant::NeuQuant;
use glam::{UVec2, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::animator::Animator;
use super::area::Area;
use super::canvas::{Canvas, Frame};
use super::composition::Picture;
use super::drawable::{Drawable, View};
use super::easing::share_left;
use super::lens::Lens;
use super::overlay;
use super::patch::Patch;
use crate::play::{Attempt, Mover};
use crate::search::Place;
use crate::text::about_file;
use crate::worlds::mud::layout::Sheet;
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
const CAMERA_RATE: f32 = 6.0;
/// Long enough for any animation to end.
const AN_AGE: f32 = 1e3;

/// Why a GIF was not written. The message of a fault names the file.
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
    #[error("the GIF was cancelled")]
    Cancelled,
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> String {
    about_file(path, format!("cannot write it: {cause}"))
}

/// Writes the GIF. The plan must be legal from the level's start.
///
/// `progress` is told the share that is done after each frame, and may cancel. The file is not
/// touched until the last frame is made.
pub fn save<W: Drawable + Insight>(
    world: Arc<W>,
    plan: &[W::Action],
    path: &Path,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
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
    let cannot_encode = |cause| FilmError::Encoding {
        path: path.to_owned(),
        cause,
    };
    // The level may end before the plan does.
    attempt.seek(plan.len());
    let moves: usize = attempt.cursor();
    let playing: usize = (moves * FRAMES_A_MOVE).clamp(1, MOST_FRAMES);
    let frames: usize = OPENING_FRAMES + playing + CLOSING_FRAMES;
    let mut camera: Camera<W> = Camera::new(attempt);
    let mut reel: Reel = Reel::new(camera.size, &camera.samples(moves)).map_err(cannot_encode)?;
    for frame in 0..frames {
        let cursor: usize = (frame.saturating_sub(OPENING_FRAMES) * moves).div_ceil(playing);
        camera.attempt.seek(cursor);
        if frame == OPENING_FRAMES + playing && camera.attempt.ending() == Some(Ending::Won) {
            camera.animator.celebrate();
        }
        reel.add(camera.shoot(f32::from(FRAME_TIME) / 100.0))
            .map_err(cannot_encode)?;
        if progress((frame + 1) as f32 / frames as f32).is_break() {
            return Err(FilmError::Cancelled);
        }
    }
    let bytes: Vec<u8> = reel.encoder.into_inner().map_err(cannot_encode)?;
    crate::library::write_atomically(path, &bytes).map_err(|cause| FilmError::Io {
        path: path.to_owned(),
        cause,
    })
}

/// Follows the hero, and paints what it sees.
struct Camera<W: Drawable> {
    attempt: Attempt<W>,
    canvas: Canvas,
    animator: Animator,
    size: Vec2,
    focus: Option<Vec2>,
}

impl<W: Drawable + Insight> Camera<W> {
    fn new(attempt: Attempt<W>) -> Self {
        let world: &W = &attempt.world;
        let sheet: Sheet = world.sheet_of(world.glimpse(&world.start()).place);
        let extent: Vec2 = world.extent(sheet).size();
        let scale: f32 = (LARGEST / extent)
            .min_element()
            .clamp(W::LEAST_SCALE, LARGEST_SCALE);
        let size: Vec2 = (extent * scale).min(LARGEST).round();
        Self {
            attempt,
            canvas: Canvas::new(size, scale),
            animator: Animator::default(),
            size,
            focus: None,
        }
    }

    /// The pixels of the confetti, the end, the middle and the start, to learn a palette from.
    fn samples(&mut self, moves: usize) -> Vec<u8> {
        let mut samples: Vec<u8> = Vec::new();
        self.animator.celebrate();
        for (cursor, seconds) in [
            (moves, 0.5),
            (moves, AN_AGE),
            (moves / 2, AN_AGE),
            (0, AN_AGE),
        ] {
            self.attempt.seek(cursor);
            samples.extend(self.shoot(seconds).pixels.as_flattened());
        }
        samples
    }

    fn shoot(&mut self, seconds: f32) -> Frame<'_> {
        let world: &W = &self.attempt.world;
        let place: Place = world.glimpse(self.attempt.state()).place;
        let sheet: Sheet = world.sheet_of(place);
        let target: Vec2 = world.centre(place);
        let left: f32 = share_left(CAMERA_RATE, seconds);
        let focus: Vec2 = self.focus.map_or(target, |focus| target.lerp(focus, left));
        self.focus = Some(focus);
        let viewport: Area = Area {
            min: Vec2::ZERO,
            max: self.size,
        };
        let lens: Lens = Lens::fitting(
            viewport,
            world.extent(sheet),
            focus,
            W::LEAST_SCALE..=LARGEST_SCALE,
        );
        let view: View<W> = View {
            attempt: Some(&self.attempt),
            is_revealed: true,
        };
        let mut picture: Picture = Picture::new(lens.window(), sheet);
        world.draw(&view, &mut picture);
        overlay::plan(&mut picture, &self.attempt);
        self.animator.animate(&mut picture, seconds);
        self.canvas.paint(lens, &mut picture)
    }
}

/// A GIF in memory. It has one palette for the whole film, so it cannot flicker.
struct Reel {
    encoder: gif::Encoder<Vec<u8>>,
    size: Vec2,
    colours: NeuQuant,
    indexes: FxHashMap<u32, u8>,
    shown: Vec<u8>,
}

impl Reel {
    fn new(size: Vec2, samples: &[u8]) -> Result<Self, gif::EncodingError> {
        let colours: NeuQuant = NeuQuant::new(5, UNCHANGED.into(), samples);
        let palette: Vec<u8> = [colours.color_map_rgb(), vec![0; 3]].concat();
        let mut encoder: gif::Encoder<Vec<u8>> =
            gif::Encoder::new(Vec::new(), size.x as u16, size.y as u16, &palette)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            size,
            colours,
            indexes: FxHashMap::default(),
            shown: vec![UNCHANGED; size.element_product() as usize],
        })
    }

    fn add(&mut self, frame: Frame) -> Result<(), gif::EncodingError> {
        let is_first: bool = self.shown[0] == UNCHANGED;
        let patch: Patch = if is_first {
            Patch::whole(self.size)
        } else if frame.changed == Patch::default() {
            // A frame must have a pixel, even if it only passes the time.
            Patch::whole(Vec2::ONE)
        } else {
            frame.changed
        };
        let size: UVec2 = patch.last - patch.first;
        let mut changes: Vec<u8> = Vec::with_capacity(size.element_product() as usize);
        for row in patch.rows(self.size.x as usize) {
            for (pixel, shown) in frame.pixels[row.clone()].iter().zip(&mut self.shown[row]) {
                let index: u8 = *self
                    .indexes
                    .entry(u32::from_ne_bytes(*pixel))
                    .or_insert_with(|| self.colours.index_of(pixel) as u8);
                changes.push(if *shown == index { UNCHANGED } else { index });
                *shown = index;
            }
        }
        self.encoder.write_frame(&gif::Frame {
            left: patch.first.x as u16,
            top: patch.first.y as u16,
            delay: FRAME_TIME,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::from_indexed_pixels(
                size.x as u16,
                size.y as u16,
                changes,
                Some(UNCHANGED),
            )
        })
    }
}
