//! The search for a way by every dark lantern to the flag.

use super::climb::MOVES;
use super::guess::Guesser;
use super::{Footing, Nario};
use crate::search::{DeadEnd, Glimpse, Moves, Problem};
use crate::worlds::Heuristic;
use crate::worlds::grid::Dir;

/// With more states than this, an array of them all would be mostly waste.
const MOST_NUMBERED: usize = 1 << 22;

/// The lamplighter's round, which may come back to a square with more lit or more crumbled.
pub struct Round<'a> {
    level: &'a Nario,
    from: Footing,
    pub(super) guesser: Guesser<'a>,
    /// For each row, the ledges that he could still come to from it.
    ledges_ahead: Vec<u32>,
    /// Set where a look before the search has shown that it must fail.
    pub(super) is_hopeless: bool,
}

impl<'a> Round<'a> {
    pub fn new(level: &'a Nario, from: Footing, heuristic: Heuristic) -> Self {
        let ledges_down_to = |lowest: i32| {
            let ledges = level.ledges().iter().filter(|ledge| ledge.row <= lowest);
            ledges.fold(0, |bits, &ledge| bits | level.ledge_bit(ledge))
        };
        Self {
            level,
            from,
            guesser: Guesser::new(level, heuristic),
            ledges_ahead: level
                .lowest_rows()
                .into_iter()
                .map(ledges_down_to)
                .collect(),
            is_hopeless: false,
        }
    }
}

impl Problem for Round<'_> {
    type State = Footing;
    type Action = Dir;

    fn start(&mut self) -> Footing {
        self.from
    }

    fn is_goal(&self, footing: Footing) -> bool {
        footing.has_won()
    }

    fn successors(&mut self, from: Footing, moves: &mut Moves<Self>) {
        for dir in MOVES {
            if let Some(mut to) = self.level.stride(from, dir) {
                // Positions that differ only in what he has left behind for good are one.
                to.crumbled &= self.ledges_ahead[to.at.row as usize];
                moves.push((dir, to, self.level.cost_onto(to.at)));
            }
        }
    }

    fn estimate(&mut self, footing: Footing) -> Result<f32, DeadEnd> {
        if self.is_hopeless {
            return Err("a dark lantern is cut off");
        }
        self.guesser.guess(footing.at, footing.dark)
    }

    fn glimpse(&self, footing: Footing) -> Glimpse {
        self.level.glimpse_of(footing)
    }

    fn state_count(&self) -> Option<usize> {
        let sets: usize = 1 << self.level.lanterns().len();
        let count: usize = self.level.grid.area().checked_mul(sets)?;
        (self.level.ledges().is_empty() && count <= MOST_NUMBERED).then_some(count)
    }

    fn number(&self, footing: Footing) -> usize {
        let place: usize = self.level.grid.place(footing.at) as usize;
        usize::from(footing.dark) * self.level.grid.area() + place
    }
}
