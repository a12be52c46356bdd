//! Small edits that make a level more demanding.

use crate::search::{Budget, Place};
use crate::worlds::Design;

/// A level that is one small edit away, and can be won.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion<W> {
    pub level: W,
    /// The edit, such as "Add a wall".
    pub words: String,
    /// Why it is better, such as "6 more pushes".
    pub gain: String,
    /// Where the edit is, in the new level.
    pub places: Vec<Place>,
    pub par: u32,
    pub is_proved: bool,
}

/// The best few, the best first. `tell` gets the best so far whenever they change, with how many
/// edits have been tried and how many there are.
pub fn suggest<W: Design>(
    _world: &W,
    _budget: &Budget,
    _tell: impl FnMut(&[Suggestion<W>], usize, usize),
) -> Vec<Suggestion<W>> {
    todo!()
}
