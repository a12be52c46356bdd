//! How a search ended.

use std::time::Duration;

use super::Stop;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Solved,
    /// Proved: no state is left to try.
    Unsolvable,
    GaveUp(Stop),
}

/// A search's status, its plan, and what finding that took.
#[derive(Clone, Debug)]
pub struct Report<A> {
    pub status: Status,
    pub plan: Vec<A>,
    /// No plan is cheaper, in the measure that the search minimises.
    pub optimal: bool,
    pub expanded: u64,
    pub peak_frontier: usize,
    /// The most nodes in memory at once: the frontier, and the table of those seen.
    pub peak_held: usize,
    pub time: Duration,
}

impl<A> Report<A> {
    pub fn is_solved(&self) -> bool {
        self.status == Status::Solved
    }

    #[must_use]
    pub fn optimal_if(self, promised: bool) -> Self {
        Self {
            optimal: promised && self.is_solved(),
            ..self
        }
    }

    pub fn map_plan<B>(self, translate: impl FnOnce(Vec<A>) -> Vec<B>) -> Report<B> {
        let Self {
            status,
            plan,
            optimal,
            expanded,
            peak_frontier,
            peak_held,
            time,
        } = self;
        Report {
            status,
            plan: translate(plan),
            optimal,
            expanded,
            peak_frontier,
            peak_held,
            time,
        }
    }
}
