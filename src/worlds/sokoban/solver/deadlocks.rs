//! The ladder of deadlock tests, cheapest first. A position that fails any is certainly lost.

use std::sync::Arc;

use super::bits::Bits;
use super::corrals::Corrals;
use super::distances::Distances;
use super::floor::{Board, Floor, Way};
use super::freeze::Freeze;
use super::pairing::Pairing;
use super::pairs::Pairs;
use crate::worlds::sokoban::positions::Deadlock;

pub struct Deadlocks<const N: usize> {
    pub targets: Bits<N>,
    /// The squares from which a lone box can reach a target.
    pub live: Bits<N>,
    freeze: Freeze<N>,
    pub pairs: Option<Arc<Pairs<N>>>,
    pairing: Pairing<N>,
    pub corrals: Corrals<N>,
}

impl<const N: usize> Deadlocks<N> {
    pub fn new(floor: &Floor<N>, way: Way, targets: Bits<N>) -> Self {
        let live = Distances::new(floor, floor.squares).sources(way, targets);
        Self {
            targets,
            live,
            freeze: Freeze::new(floor, way, live),
            pairs: None,
            pairing: Pairing::new(way, targets),
            corrals: Corrals::new(floor, way, targets, live),
        }
    }

    /// Cheap enough for every move that is listed.
    #[inline]
    pub fn is_frozen(&self, boxes: Bits<N>) -> bool {
        (self.freeze.frozen(boxes) - self.targets).any()
    }

    /// For a move that is chosen. Only the corrals that touch `near` are looked into.
    pub fn find(
        &mut self,
        floor: &Floor<N>,
        board: &Board<N>,
        reach: Bits<N>,
        near: Bits<N>,
    ) -> Option<Deadlock> {
        let frozen = self.freeze.frozen(board.boxes);
        let is_walled_off = || {
            frozen.any()
                && (((board.boxes ^ self.targets) - frozen)
                    - reach.flood(&(floor.squares - frozen), floor.pitch))
                .any()
        };
        if (board.boxes - self.live).any() {
            Some(Deadlock::DeadSquare)
        } else if (frozen - self.targets).any() {
            Some(Deadlock::Frozen)
        } else if self
            .pairs
            .as_ref()
            .is_some_and(|pairs| (board.boxes & near).iter().any(|moved| pairs.is_lost(board, moved)))
        {
            Some(Deadlock::Pair)
        } else if is_walled_off() || !self.pairing.is_possible(floor, board.boxes, frozen) {
            Some(Deadlock::NoMatching)
        } else {
            self.corrals.is_lost(floor, board, reach, near).then_some(Deadlock::Corral)
        }
    }
}
