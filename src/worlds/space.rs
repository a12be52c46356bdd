//! A level as a graph of numbered states, for the agents and heuristics that users write.

use serde::Serialize;

use crate::search::{Cost, DeadEnd, Glimpse};

/// Counts up from 0, in the order that states are first met. Equal states have equal ids.
pub type StateId = u32;

/// Something that a user's program or script can be told.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Fact {
    Number(i64),
    Flag(bool),
    Text(String),
    List(Vec<Fact>),
    Record(Facts),
}

/// Facts by name. Users' code depends on the names, so they may be added but never changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts(pub Vec<(&'static str, Fact)>);

impl Serialize for Facts {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, fact)| (name, fact)))
    }
}

/// The states that can be reached from one position by single moves.
pub trait Space<A> {
    /// What never changes in the level.
    fn level(&self) -> Facts;
    fn start(&mut self) -> StateId;
    fn is_goal(&self, state: StateId) -> bool;
    /// Adds every legal move, in the order that the built-in agents try them.
    fn successors(&mut self, state: StateId, moves: &mut Vec<(A, StateId, Cost)>);
    /// A move out of `state` as a plan spells it.
    fn spell(&self, state: StateId, action: A) -> String;
    /// By the built-in heuristic that was chosen. Never an error where pruning is off.
    fn estimate(&mut self, state: StateId) -> Result<f32, DeadEnd>;
    /// The pruning that even the algorithms without a heuristic use. `None` where pruning is off.
    fn dead_end(&self, state: StateId) -> Option<DeadEnd>;
    /// What a heuristic of one's own would need to know of a state.
    fn view(&self, state: StateId) -> Facts;
    /// A state in words, such as "Nario at row 3, column 6".
    fn describe(&self, state: StateId) -> String;
    fn glimpse(&self, state: StateId) -> Glimpse;
    fn glimpse_after(&self, parent: StateId, state: StateId) -> Glimpse;
    /// How many ids have been given out.
    fn known(&self) -> usize;
    fn bytes(&self) -> usize;
}
