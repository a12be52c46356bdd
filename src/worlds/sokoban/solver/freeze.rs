//! Boxes that can never move again.

use super::bits::Bits;
use super::floor::Floor;

pub struct Freeze<const N: usize> {
    pitch: isize,
    /// For each axis, the squares on which walls or dead squares alone stop a box.
    stuck: [Bits<N>; 2],
}

impl<const N: usize> Freeze<N> {
    pub fn new(floor: &Floor<N>, live: Bits<N>) -> Self {
        let pitch = floor.pitch as isize;
        let is_free = |step: isize| floor.squares.shifted(step) & floor.squares.shifted(-step) & (live.shifted(step) | live.shifted(-step));
        Self { pitch, stuck: [1, pitch].map(|step| floor.squares - is_free(step)) }
    }

    /// Supposes that all the boxes hold each other, then lets go of those that could move anyway.
    #[inline]
    pub fn frozen(&self, mut held: Bits<N>) -> Bits<N> {
        loop {
            let along = |axis: usize, step: isize| self.stuck[axis] | held.shifted(step) | held.shifted(-step);
            let still = held & along(0, 1) & along(1, self.pitch);
            if still == held || !still.any() {
                return still;
            }
            held = still;
        }
    }
}
