//! Where a plan takes the player, and the boxes.

use crate::search::{Glimpse, Place};
use crate::worlds::Puzzle;

/// A box goes from the first place to the second.
pub type Push = [Place; 2];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Way {
    /// Where the player starts, and is after each move.
    pub places: Vec<Place>,
    pub pushes: Vec<Push>,
}

impl Way {
    /// As far as the plan can be played.
    pub fn of<W: Puzzle>(world: &W, plan: &[W::Action]) -> Self {
        let mut state: W::State = world.start();
        let mut before: Glimpse = world.glimpse(&state);
        let mut way: Way = Way {
            places: vec![before.place],
            pushes: Vec::new(),
        };
        for &action in plan {
            let Ok(next) = world.apply(&state, action) else {
                break;
            };
            let after: Glimpse = world.glimpse(&next);
            way.places.push(after.place);
            way.pushes.extend(push_between(&before, &after));
            (state, before) = (next, after);
        }
        way
    }

    /// How many pushes the two begin with in common, if they go on to different ones.
    pub fn first_other_push(&self, other: &Way) -> Option<usize> {
        let mut pairs = self.pushes.iter().zip(&other.pushes);
        pairs.position(|(mine, theirs)| mine != theirs)
    }

    /// The last place that the player reaches on both, if they part.
    pub fn fork(&self, other: &Way) -> Option<Place> {
        let mut pairs = self.places.iter().zip(&other.places);
        let parted: usize = pairs.position(|(mine, theirs)| mine != theirs)?;
        self.places[..parted].last().copied()
    }
}

fn push_between(before: &Glimpse, after: &Glimpse) -> Option<Push> {
    if before.pieces == after.pieces {
        return None;
    }
    let only_in = |one: &Glimpse, other: &Glimpse| {
        let mut pieces = one.pieces.iter().copied();
        pieces.find(|piece| !other.pieces.contains(piece))
    };
    Some([only_in(before, after)?, only_in(after, before)?])
}
