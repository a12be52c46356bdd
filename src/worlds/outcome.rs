//! How an agent fared, which in a world with danger is more than how its search ended.

use std::time::Duration;

use crate::search::{Report, Status, Stop};

/// What came of handing a position to an agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved,
    /// Proved: no plan exists.
    Unsolvable,
    GaveUp(Stop),
    /// The explorer left the cave, rather than take any risk that was left.
    Retreated,
    /// The agent took a risk, and its plan ends in death.
    Died,
    /// A user's program has no plan to give, which proves nothing.
    NoPlan,
    /// A user's program or script went wrong, as the report's `fault` says.
    Failed,
}

impl Outcome {
    /// As the command line prints it.
    pub fn word(self) -> &'static str {
        match self {
            Outcome::Solved => "solved",
            Outcome::Unsolvable => "unsolvable",
            Outcome::GaveUp(_) | Outcome::Retreated | Outcome::NoPlan => "gave-up",
            Outcome::Died => "died",
            Outcome::Failed => "failed",
        }
    }

    /// Why the agent gave up or retreated, if it did.
    pub fn reason(self) -> Option<&'static str> {
        match self {
            Outcome::GaveUp(stop) => Some(stop.describe()),
            Outcome::Retreated => Some("what is left is too risky"),
            Outcome::NoPlan => Some("it found no plan"),
            Outcome::Solved | Outcome::Unsolvable | Outcome::Died | Outcome::Failed => None,
        }
    }
}

impl From<Status> for Outcome {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Outcome::Solved,
            Status::Unsolvable => Outcome::Unsolvable,
            Status::GaveUp(stop) => Outcome::GaveUp(stop),
        }
    }
}

/// An agent's outcome, its plan, and what finding that took.
#[derive(Clone, Debug)]
pub struct AgentReport<A> {
    pub status: Outcome,
    /// An agent that retreats or dies has a plan too.
    pub plan: Vec<A>,
    /// No plan is cheaper, in the measure that the agent minimises.
    pub optimal: bool,
    pub expanded: u64,
    pub peak_frontier: usize,
    /// The most nodes in memory at once: the frontier, and the table of those seen.
    pub peak_held: usize,
    pub time: Duration,
    /// What went wrong, when the status is [`Outcome::Failed`].
    pub fault: Option<String>,
}

impl<A> AgentReport<A> {
    pub fn is_solved(&self) -> bool {
        self.status == Outcome::Solved
    }

    /// The time, to a microsecond.
    pub fn seconds(&self) -> f64 {
        (self.time.as_secs_f64() * 1e6).round() / 1e6
    }
}

impl<A> From<Report<A>> for AgentReport<A> {
    fn from(report: Report<A>) -> Self {
        Self {
            status: report.status.into(),
            plan: report.plan,
            optimal: report.optimal,
            expanded: report.expanded,
            peak_frontier: report.peak_frontier,
            peak_held: report.peak_held,
            time: report.time,
            fault: None,
        }
    }
}
