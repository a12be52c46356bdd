//! How a search judges a position: the boxes packed, those in the plan's way, and what is left to
//! push.

use super::assignment::Assignment;
use super::bits::{Bit, Bits};
use super::floor::{Floor, Mode};
use super::packing::Stage;
use super::sealing::Sealing;

/// How near a position is to a search's aim.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub packed: u16,
    /// Boxes on squares that packing will need or seal, or targets that it has sealed.
    pub misplaced: u16,
    pub distance: u32,
}

/// What a search appraises positions by.
pub enum Guide<const N: usize> {
    /// Boxes count as packed only in the plan's order.
    Plan {
        stages: Vec<Stage<N>>,
        planned: Bits<N>,
    },
    /// Any box on a target counts, and a matching tells the distance.
    Targets {
        targets: Bits<N>,
        assignment: Box<Assignment>,
        sealing: Option<Sealing<N>>,
    },
}

impl<const N: usize> Guide<N> {
    pub fn by_plan(stages: Vec<Stage<N>>) -> Self {
        Self::Plan {
            planned: stages
                .iter()
                .fold(Bits::NONE, |all, stage| all | stage.boxes),
            stages,
        }
    }

    pub fn by_targets(
        floor: &Floor<N>,
        mode: Mode,
        targets: Bits<N>,
        sealing: Option<Sealing<N>>,
    ) -> Self {
        Self::Targets {
            targets,
            assignment: Box::new(Assignment::new(floor, mode, targets)),
            sealing,
        }
    }

    /// Appraises a position, and gets ready to appraise the moves out of it.
    pub fn focus(&mut self, floor: &Floor<N>, position: Bits<N>) -> Progress {
        match self {
            Self::Plan { stages, .. } => appraise_by_plan(stages, position),
            Self::Targets {
                targets,
                assignment,
                sealing,
            } => Progress {
                packed: (position & *targets).len() as u16,
                misplaced: sealing
                    .as_mut()
                    .map_or(0, |sealing| sealing.sealed(floor, position)),
                distance: assignment.focus(position),
            },
        }
    }

    pub fn has_prices(&self) -> bool {
        matches!(self, Self::Targets { .. })
    }

    /// See [`Assignment::price`].
    #[inline]
    pub fn price(&mut self, at: Bit) -> i32 {
        if let Self::Targets { assignment, .. } = self {
            assignment.price(at)
        } else {
            0
        }
    }

    /// `position` is the one in focus, after the move `from` a square of that `price`, `to`
    /// another.
    #[inline]
    pub fn appraise(
        &mut self,
        floor: &Floor<N>,
        before: Progress,
        position: Bits<N>,
        (from, price): (Bit, i32),
        to: Bit,
    ) -> Progress {
        match self {
            Self::Plan { stages, planned } if planned.has(from) || planned.has(to) => {
                appraise_by_plan(stages, position)
            }
            Self::Plan { stages, .. } => {
                let Stage {
                    cut_off, distances, ..
                } = &stages[usize::from(before.packed)];
                Progress {
                    misplaced: before.misplaced + u16::from(cut_off.has(to))
                        - u16::from(cut_off.has(from)),
                    distance: before.distance + u32::from(distances[to])
                        - u32::from(distances[from]),
                    ..before
                }
            }
            Self::Targets {
                targets,
                assignment,
                sealing,
            } => {
                let sealing = sealing
                    .as_mut()
                    .filter(|_| targets.has(to) || targets.has(from));
                Progress {
                    packed: before.packed + u16::from(targets.has(to))
                        - u16::from(targets.has(from)),
                    misplaced: sealing
                        .map_or(before.misplaced, |sealing| sealing.sealed(floor, position)),
                    distance: before
                        .distance
                        .saturating_add_signed(assignment.price(to) - price),
                }
            }
        }
    }
}

#[inline]
fn appraise_by_plan<const N: usize>(stages: &[Stage<N>], position: Bits<N>) -> Progress {
    let packed = stages
        .iter()
        .rposition(|stage| !(stage.boxes - position).any())
        .unwrap_or(0);
    let stage = &stages[packed];
    let distance = (position - stage.boxes)
        .iter()
        .map(|bit| u32::from(stage.distances[bit]))
        .sum();
    Progress {
        packed: packed as u16,
        misplaced: (position & stage.cut_off).len() as u16,
        distance,
    }
}
