//! A heuristic that is a Rhai script.

use crate::search::{Budget, Cost, Glimpse, Observer};
use crate::worlds::{AgentReport, Choice, Facts, Puzzle};

/// What is wrong with a script, or with a value that it gave.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ScriptError {
    pub cause: String,
    /// The line and the column, from 1.
    pub position: Option<(usize, usize)>,
}

/// A named script. One that does not compile is still a script: using it is what fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    name: String,
    source: String,
}

impl Script {
    pub fn new(name: &str, source: &str) -> Self {
        Self {
            name: name.to_owned(),
            source: source.to_owned(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// Makes the script ready for one level.
    pub fn estimator(&self, _level: &Facts, _budget: &Budget) -> Result<Estimator, ScriptError> {
        todo!()
    }

    /// Holds the script against the true cost of every state that can be reached.
    pub fn audit<W: Puzzle>(
        &self,
        _world: &W,
        _budget: &Budget,
    ) -> Result<Audit<W::Action>, ScriptError> {
        todo!()
    }

    /// The script's value on each place, with all else as in `state`.
    pub fn survey<W: Puzzle>(
        &self,
        _world: &W,
        _state: &W::State,
        _budget: &Budget,
    ) -> Result<crate::worlds::Survey, ScriptError> {
        todo!()
    }

    /// Runs a built-in agent with this heuristic.
    pub(super) fn solve<W: Puzzle>(
        &self,
        _world: &W,
        _from: &W::State,
        _choice: Choice,
        _budget: &Budget,
        _observer: &mut impl Observer,
    ) -> AgentReport<W::Action> {
        todo!()
    }
}

/// A script that knows its level.
pub struct Estimator;

impl Estimator {
    /// Finite, and not negative.
    pub fn estimate(&mut self, _view: Facts) -> Result<f32, ScriptError> {
        todo!()
    }
}

/// `None` where there are too many states, and none was found at fault.
pub struct Audit<A> {
    pub admissible: Option<bool>,
    pub consistent: Option<bool>,
    /// How many states were looked at.
    pub states: usize,
    /// An overestimate if there is one, and otherwise an inconsistent move.
    pub counterexample: Option<Counterexample<A>>,
}

/// A state at which a script breaks its promise.
pub struct Counterexample<A> {
    /// The moves that lead to it from the level's start.
    pub way: Vec<A>,
    pub glimpse: Glimpse,
    pub estimate: f32,
    /// `None` if the goal cannot be reached from it, or that is not known.
    pub true_cost: Option<Cost>,
    /// For an inconsistency, the move over which the estimate falls by more than its cost.
    pub step: Option<A>,
    pub words: String,
}
