//! Pictures for a talk: a position, or searches side by side with a caption each, as a PNG or a GIF.

mod caption;
mod easel;
mod lane;

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use super::drawable::Drawable;
use super::reel::Reel;
use super::saving::{self, PictureError, Still};
use crate::library::SlideSize;
use crate::play::{Attempt, Finding, Mover};
use crate::worlds::{Insight, MoveError};
use easel::Easel;
use lane::{Lane, Telling};

pub use easel::position;

/// A longer search skips steps, so as to fit.
const MOST_FRAMES: u64 = 120;
/// Times are in the GIF's own unit, hundredths of a second.
const MOST_RUNNING_TIME: u64 = 1200;
const LONGEST_STEP: u64 = 60;
const OPENING_TIME: u16 = 100;
const CLOSING_TIME: u16 = 300;

/// One search, or several from one position that keep in step.
pub struct Searches<W: Drawable> {
    pub world: Arc<W>,
    /// The moves that lead to the position.
    pub opening: Vec<W::Action>,
    pub findings: Vec<Arc<Finding<W>>>,
    pub size: SlideSize,
}

impl<W: Drawable + Insight> Searches<W> {
    /// The steps of the longest. In a hidden world a step is a move.
    pub fn steps(&self) -> u64 {
        let steps = self.findings.iter().map(|found| lane::steps_of(found));
        steps.max().unwrap_or(0)
    }

    fn lanes(&self) -> Result<Vec<Lane<'_, W>>, MoveError> {
        let lane = |index: usize| {
            let mut attempt: Attempt<W> = Attempt::new(self.world.clone());
            if !self.opening.is_empty() {
                attempt.make(&self.opening, Mover::Recording)?;
            }
            Lane::new(attempt, &self.findings[index])
        };
        (0..self.findings.len()).map(lane).collect()
    }

    /// The picture at a step, or of how they all ended.
    pub fn still(&self, step: Option<u64>) -> Result<Still, MoveError> {
        let mut lanes: Vec<Lane<W>> = self.lanes()?;
        let telling: Telling = match (step, lanes.len()) {
            (Some(_), 1) if W::IS_OPEN => Telling::WithReason,
            _ => Telling::EveryStep,
        };
        let mut easel: Easel = Easel::new(self.size, &lanes, telling);
        easel.paint(&mut lanes, step.unwrap_or(u64::MAX));
        Ok(easel.into_still())
    }

    /// Writes the GIF. `progress` is told the share that is done after each frame, and may cancel.
    /// The file is not touched until the last frame is made.
    pub fn save_film(
        &self,
        path: &Path,
        mut progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<(), PictureError> {
        let mut lanes: Vec<Lane<W>> = self.lanes().map_err(|cause| PictureError::IllegalPlan {
            path: path.to_owned(),
            cause,
        })?;
        let cannot_encode = |cause| PictureError::Encoding {
            path: path.to_owned(),
            cause,
        };
        let steps: u64 = self.steps();
        let telling: Telling = if steps <= MOST_FRAMES {
            Telling::EveryStep
        } else {
            Telling::InStrides
        };
        let mut easel: Easel = Easel::new(self.size, &lanes, telling);
        let mut samples: Vec<u8> = Vec::new();
        for step in [u64::MAX, steps / 2, steps / 8, 0] {
            samples.extend(easel.paint(&mut lanes, step).pixels.as_flattened());
        }
        let mut reel: Reel = Reel::new(easel.size, &samples).map_err(cannot_encode)?;
        let frames: Vec<(u64, u16)> = schedule(steps);
        for (done, &(step, time)) in (1u16..).zip(&frames) {
            reel.add(easel.paint(&mut lanes, step), time)
                .map_err(cannot_encode)?;
            if progress(f32::from(done) / frames.len() as f32).is_break() {
                return Err(PictureError::Cancelled);
            }
        }
        saving::write(path, &reel.finish().map_err(cannot_encode)?)
    }
}

/// The step that each frame shows, and for how long. The last is past the end, and shows the plans.
fn schedule(steps: u64) -> Vec<(u64, u16)> {
    let count: u64 = steps.min(MOST_FRAMES);
    let time: u16 = (MOST_RUNNING_TIME / count.max(1)).min(LONGEST_STEP) as u16;
    let running = (1..=count).map(|frame| (frame * steps / count, time));
    std::iter::once((0, OPENING_TIME))
        .chain(running)
        .chain([(u64::MAX, CLOSING_TIME)])
        .collect()
}
