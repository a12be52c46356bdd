//! A plan as an animated GIF, drawn without a window from the same pictures as the game's.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use glam::{UVec2, Vec2, vec2};

use super::animator::Animator;
use super::area::Area;
use super::canvas::{Canvas, Frame};
use super::composition::Picture;
use super::drawable::{Drawable, View};
use super::easing::share_left;
use super::lens::Lens;
use super::overlay;
use super::reel::Reel;
use super::saving::{self, PictureError};
use crate::library::SlideSize;
use crate::play::{Attempt, Mover};
use crate::search::Place;
use crate::worlds::mud::layout::Sheet;
use crate::worlds::{Ending, Insight};

const LARGEST: Vec2 = vec2(720.0, 540.0);
const LARGEST_SCALE: f32 = 72.0;
/// In the GIF's own unit, hundredths of a second.
const FRAME_TIME: u16 = 5;
const FRAMES_A_MOVE: usize = 4;
/// A longer plan is played faster, so as to fit.
const MOST_FRAMES: usize = 600;
const OPENING_FRAMES: usize = 12;
const CLOSING_FRAMES: usize = 50;
const CAMERA_RATE: f32 = 6.0;
/// Long enough for any animation to end.
const AN_AGE: f32 = 1e3;

/// How a film looks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Without one, the film has the level's own shape.
    pub size: Option<SlideSize>,
    /// As in a [`View`].
    pub is_revealed: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            size: None,
            is_revealed: true,
        }
    }
}

/// Writes the GIF. The plan must be legal from the level's start.
///
/// `progress` is told the share that is done after each frame, and may cancel. The file is not
/// touched until the last frame is made.
pub fn save<W: Drawable + Insight>(
    world: Arc<W>,
    plan: &[W::Action],
    style: Style,
    path: &Path,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<(), PictureError> {
    let mut attempt: Attempt<W> = Attempt::new(world);
    if !plan.is_empty() {
        attempt
            .lay_plan(plan, Mover::Recording)
            .map_err(|cause| PictureError::IllegalPlan {
                path: path.to_owned(),
                cause,
            })?;
    }
    let cannot_encode = |cause| PictureError::Encoding {
        path: path.to_owned(),
        cause,
    };
    // The level may end before the plan does.
    attempt.seek(plan.len());
    let moves: usize = attempt.cursor();
    let playing: usize = (moves * FRAMES_A_MOVE).clamp(1, MOST_FRAMES);
    let frames: usize = OPENING_FRAMES + playing + CLOSING_FRAMES;
    let mut camera: Camera<W> = Camera::new(attempt, style);
    let mut reel: Reel = Reel::new(camera.size, &camera.samples(moves)).map_err(cannot_encode)?;
    for frame in 0..frames {
        let cursor: usize = (frame.saturating_sub(OPENING_FRAMES) * moves).div_ceil(playing);
        camera.attempt.seek(cursor);
        if frame == OPENING_FRAMES + playing && camera.attempt.ending() == Some(Ending::Won) {
            camera.animator.celebrate();
        }
        reel.add(camera.shoot(f32::from(FRAME_TIME) / 100.0), FRAME_TIME)
            .map_err(cannot_encode)?;
        if progress((frame + 1) as f32 / frames as f32).is_break() {
            return Err(PictureError::Cancelled);
        }
    }
    saving::write(path, &reel.finish().map_err(cannot_encode)?)
}

/// Follows the hero, and paints what it sees.
struct Camera<W: Drawable> {
    attempt: Attempt<W>,
    canvas: Canvas,
    animator: Animator,
    size: Vec2,
    focus: Option<Vec2>,
    most_scale: f32,
    is_revealed: bool,
}

impl<W: Drawable + Insight> Camera<W> {
    fn new(attempt: Attempt<W>, style: Style) -> Self {
        let world: &W = &attempt.world;
        let sheet: Sheet = world.sheet_of(world.glimpse(&world.start()).place);
        let extent: Vec2 = world.extent(sheet).size();
        let chosen: Option<Vec2> = style
            .size
            .map(|size| UVec2::from_array(size.into()).as_vec2());
        let most_scale: f32 = chosen.map_or(LARGEST_SCALE, |_| f32::MAX);
        let scale: f32 = (chosen.unwrap_or(LARGEST) / extent)
            .min_element()
            .clamp(W::LEAST_SCALE, most_scale);
        let size: Vec2 = chosen.unwrap_or((extent * scale).min(LARGEST).round());
        Self {
            attempt,
            canvas: Canvas::new(size, scale),
            animator: Animator::default(),
            size,
            focus: None,
            most_scale,
            is_revealed: style.is_revealed,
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
            W::LEAST_SCALE..=self.most_scale,
        );
        let view: View<W> = View {
            attempt: Some(&self.attempt),
            is_revealed: self.is_revealed,
        };
        let mut picture: Picture = Picture::new(lens.window(), sheet);
        world.draw(&view, &mut picture);
        // The moves to come would tell an explorer's cave.
        if W::IS_OPEN {
            overlay::plan(&mut picture, &self.attempt);
        }
        self.animator.animate(&mut picture, seconds);
        self.canvas.paint(lens, &mut picture)
    }
}
