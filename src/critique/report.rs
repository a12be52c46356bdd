//! What does not matter in a level, and whether its best solution is the only one.

use crate::search::{Budget, Place};
use crate::worlds::Design;

/// Everything in it is proved. What the budget left undecided is not marked.
#[derive(Clone, Debug, PartialEq)]
pub struct Critique<A> {
    pub needless: Vec<Needless>,
    pub rival: Rival<A>,
    /// Whether every part of the level was decided.
    pub is_complete: bool,
}

/// A part of a level that could go, by itself, and leave the puzzle as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Needless {
    pub kind: NeedlessKind,
    pub places: Vec<Place>,
    /// Such as "The brass key opens nothing that the best way needs".
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NeedlessKind {
    /// A square or a room.
    Floor,
    Wall,
    /// A box, an item, a lock or a special square.
    Thing,
}

/// Whether another solution is as good as the best.
#[derive(Clone, Debug, PartialEq)]
pub enum Rival<A> {
    /// `words` say in what sense it is the only one.
    None {
        words: String,
    },
    Found {
        plan: Vec<A>,
        words: String,
    },
    Unknown,
}

/// `best` is the verdict's plan, which is proved best. `tell` gets each better-informed critique.
pub fn critique<W: Design>(
    _world: &W,
    _best: &[W::Action],
    _budget: &Budget,
    _tell: impl FnMut(&Critique<W::Action>),
) -> Critique<W::Action> {
    todo!()
}
