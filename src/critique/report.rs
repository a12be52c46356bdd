//! What does not matter in a level, and whether its best solution is the only one.

use crate::search::Place;

/// Everything in it is proved. What the budget left undecided is not marked.
#[derive(Clone, Debug, PartialEq)]
pub struct Critique<A> {
    /// Things first, then walls, then floor.
    pub needless: Vec<Needless>,
    pub rival: Rival<A>,
    /// Whether every part of the level was decided.
    pub is_complete: bool,
}

/// A part of a level that could go, by itself, and leave the puzzle as it was. Parts of one sort
/// share an entry, and then it holds for any one of its places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Needless {
    pub kind: NeedlessKind,
    pub places: Vec<Place>,
    /// Whole sentences, such as "The best way does without the rope in Cellar."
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
