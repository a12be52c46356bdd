//! How a search judges a position: the boxes packed, those in the plan's way, and what is left to push.

use super::bits::{Bit, Bits};
use super::distances::Distances;
use super::floor::{Floor, Way};
use super::packing::Stage;
use super::sealing::Sealing;
use crate::worlds::sokoban::matching::Matching;

const FAR: u16 = 2000;

#[derive(Clone, Copy, Default)]
pub struct Appraisal {
    pub packed: u16,
    /// Boxes on squares that packing will need or seal, or targets that it has sealed.
    pub astray: u16,
    pub distance: u32,
}

pub enum Guide<const N: usize> {
    /// Boxes count as packed only in the plan's order.
    Plan { stages: Vec<Stage<N>>, planned: Bits<N> },
    /// Any box on a target counts, and a matching tells the distance.
    Targets {
        targets: Bits<N>,
        costs: Vec<i32>,
        matching: Matching,
        boxes: Vec<Bit>,
        total: i32,
        sealing: Option<Sealing<N>>,
    },
}

impl<const N: usize> Guide<N> {
    pub fn by_plan(stages: Vec<Stage<N>>) -> Self {
        Self::Plan { planned: stages.iter().fold(Bits::NONE, |all, stage| all | stage.boxes), stages }
    }

    pub fn by_targets(floor: &Floor<N>, way: Way, targets: Bits<N>, sealing: Option<Sealing<N>>) -> Self {
        let (distances, count) = (Distances::new(floor, floor.squares), targets.len());
        let mut costs = vec![i32::from(FAR); 64 * N * count];
        for (index, target) in targets.iter().enumerate() {
            distances.spread(way, Bits::of(target), |moves, squares| {
                squares.iter().for_each(|bit| costs[bit * count + index] = moves.into())
            });
        }
        Self::Targets { targets, costs, matching: Matching::default(), boxes: Vec::new(), total: 0, sealing }
    }

    /// Appraises a position, and gets ready to appraise the moves out of it.
    pub fn focus(&mut self, floor: &Floor<N>, position: Bits<N>) -> Appraisal {
        match self {
            Self::Plan { stages, .. } => appraise_by_plan(stages, position, None),
            Self::Targets { targets, costs, matching, boxes, total, sealing } => {
                let count = targets.len();
                let moved = Some(boxes.iter().copied().collect::<Bits<N>>()).filter(|_| !boxes.is_empty());
                let mut arrivals = (position - moved.unwrap_or(Bits::NONE)).iter();
                // The last matching is mended box by box, which is cheap as long as few have moved.
                if moved.is_none() {
                    boxes.extend(arrivals);
                    matching.solve(count, |index| &costs[boxes[index] * count..][..count]);
                } else {
                    for index in 0..count {
                        if !position.has(boxes[index]) {
                            boxes[index] = arrivals.next().unwrap_or(0);
                            matching.repair(index, |index| &costs[boxes[index] * count..][..count]);
                        }
                    }
                }
                *total = matching.total(|index| &costs[boxes[index] * count..][..count]).unwrap_or(0) as i32;
                let astray = sealing.as_mut().map_or(0, |sealing| sealing.sealed(floor, position));
                Appraisal { packed: (position & *targets).len() as u16, astray, distance: *total as u32 }
            }
        }
    }

    /// What it costs to keep a box on a square. Only differences between two squares mean anything.
    #[inline]
    pub fn price(&self, at: Bit) -> i32 {
        match self {
            Self::Plan { .. } => 0,
            Self::Targets { costs, matching, boxes, .. } => {
                matching.least_reduced(&costs[at * boxes.len()..][..boxes.len()])
            }
        }
    }

    /// `position` is the one in focus, after the move `from` a square of that `price`, `to` another.
    #[inline]
    pub fn appraise(
        &mut self,
        floor: &Floor<N>,
        before: Appraisal,
        position: Bits<N>,
        (from, price): (Bit, i32),
        to: Bit,
    ) -> Appraisal {
        let price_after = self.price(to);
        match self {
            Self::Plan { stages, planned } => appraise_by_plan(
                stages,
                position,
                (!planned.has(from) && !planned.has(to)).then_some(before.packed.into()),
            ),
            Self::Targets { targets, total, sealing, .. } => {
                let sealing = sealing.as_mut().filter(|_| targets.has(to) || targets.has(from));
                let astray = sealing.map_or(before.astray, |sealing| sealing.sealed(floor, position));
                let packed = before.packed + u16::from(targets.has(to)) - u16::from(targets.has(from));
                Appraisal { packed, astray, distance: (*total - price + price_after).max(0) as u32 }
            }
        }
    }
}

#[inline]
fn appraise_by_plan<const N: usize>(
    stages: &[Stage<N>],
    position: Bits<N>,
    known: Option<usize>,
) -> Appraisal {
    let packed = known
        .unwrap_or_else(|| stages.iter().rposition(|stage| !(stage.boxes - position).any()).unwrap_or(0));
    let stage = &stages[packed];
    let distance = (position - stage.boxes).iter().map(|bit| u32::from(stage.distances[bit])).sum();
    Appraisal { packed: packed as u16, astray: (position & stage.doomed).len() as u16, distance }
}
