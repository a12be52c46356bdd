//! Deductions that a person can follow: each fact with the one rule that gives it.
//!
//! [`Flags`](super::Flags) finds what is true. This finds why, and `words.rs` says it.

mod hint;
mod reasoner;
mod words;

use std::rc::Rc;

pub use hint::Hint;
pub use reasoner::Reasoner;
pub use words::Passage;

use crate::worlds::grid::Cell;

/// What a square may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Thing {
    Pit,
    Wumpus,
    Gold,
}

impl Thing {
    pub const ALL: [Thing; 3] = [Thing::Pit, Thing::Wumpus, Thing::Gold];
}

/// That a thing is on a square, or that it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fact {
    pub thing: Thing,
    pub cell: Cell,
    pub is_there: bool,
}

impl Fact {
    pub fn present(thing: Thing, cell: Cell) -> Self {
        Self {
            thing,
            cell,
            is_there: true,
        }
    }

    pub fn absent(thing: Thing, cell: Cell) -> Self {
        Self {
            thing,
            cell,
            is_there: false,
        }
    }
}

/// The rule that gives a fact. A sign is the breeze, stench or glitter of the fact's own thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The explorer has stood there.
    Explored,
    /// This square, beside it, has no sign.
    NoSign(Cell),
    /// There is only one such thing, and this square, which is not beside it, has its sign.
    FarFromSign(Cell),
    /// The arrow passed through, and there was no scream.
    Missed,
    /// The arrow killed the Wumpus somewhere else.
    KilledElsewhere,
    /// It holds this other thing, and under robot rules a square holds one at most.
    Occupied(Thing),
    /// The sign on this square can come from nowhere else.
    OnlySource(Cell),
    /// It is assumed, to see what follows.
    Supposed,
    /// Assuming the opposite leaves this thing's sign on this square with no source.
    Refuted(Thing, Cell),
}

/// A fact, with all that it rests on.
#[derive(Debug)]
pub struct Step {
    pub fact: Fact,
    pub cause: Cause,
    pub premises: Vec<Rc<Step>>,
    /// It holds only while something is supposed.
    pub is_supposed: bool,
    /// How much there is to say of it and its premises.
    length: usize,
}

impl Step {
    fn new(fact: Fact, cause: Cause, premises: Vec<Rc<Step>>) -> Rc<Self> {
        let is_supposed: bool = match cause {
            Cause::Supposed => true,
            Cause::Refuted(..) => false,
            _ => premises.iter().any(|premise| premise.is_supposed),
        };
        let before: usize = premises.iter().map(|premise| premise.length).sum();
        Rc::new(Self {
            fact,
            cause,
            premises,
            is_supposed,
            length: before + usize::from(cause != Cause::Explored),
        })
    }

    /// Whether it is a finding in its own right, and not one square ruled out on the way to one.
    fn is_finding(&self) -> bool {
        matches!(self.cause, Cause::OnlySource(_) | Cause::Refuted(..))
    }
}
