//! How often a move has been made. Without this, a search that is stuck in one corner would try
//! every combination of the harmless moves in all the others.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::bits::{Bit, Bits};
use super::floor::Floor;

/// What makes two moves to one square the same move.
#[derive(Clone, Copy, Debug)]
pub enum Likeness {
    Always,
    /// The boxes that touch the square are the same.
    Touching,
    /// So are all the boxes near either end of the move.
    Near,
}

/// Moves that are alike have the same key. So do a few that are not, which does no harm.
#[derive(Clone, Copy)]
pub struct MoveKey(u16);

const KEYS: usize = 1 << 15;

impl Likeness {
    /// `boxes` are those after the move. Moves of different `stages` are never alike.
    #[inline]
    pub fn key<const N: usize>(
        self,
        floor: &Floor<N>,
        boxes: Bits<N>,
        [from, to]: [Bit; 2],
        stage: u16,
    ) -> MoveKey {
        let context = match self {
            Likeness::Always => 0,
            Likeness::Touching => floor.sides_in(to, &boxes).into(),
            Likeness::Near => {
                FxBuildHasher.hash_one(boxes & (floor.around(from) | floor.around(to)))
            }
        };
        MoveKey((FxBuildHasher.hash_one((context, to, stage)) as usize % KEYS) as u16)
    }
}

/// How often each kind of move has been made in this run.
pub struct Novelty(Vec<u16>);

impl Novelty {
    pub fn new() -> Self {
        Self(vec![0; KEYS])
    }

    pub fn record(&mut self, MoveKey(key): MoveKey) {
        self.0[usize::from(key)] = self.0[usize::from(key)].saturating_add(1);
    }

    /// It grows by one each time that the count of such moves doubles.
    #[inline]
    pub fn staleness(&self, MoveKey(key): MoveKey) -> u8 {
        (u16::BITS - self.0[usize::from(key)].leading_zeros()) as u8
    }
}
