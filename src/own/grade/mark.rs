//! How one submission did on one level.

use serde::Serialize;

use super::{Answer, Submission};
use crate::own::{Entrant, Script};
use crate::search::{Budget, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Outcome, Puzzle, Tally};

/// The names are those of `grade --json`, so they may be added to but never changed.
#[derive(Debug, Default, Serialize)]
pub struct Mark {
    pub status: &'static str,
    pub fault: Option<String>,
    /// Why it gave up.
    pub reason: Option<&'static str>,
    pub expanded: u64,
    pub seconds: f64,
    pub cost: Option<usize>,
    pub best_cost: Option<usize>,
    pub score: Option<i32>,
    /// `None` where that cannot be told.
    pub correct: Option<bool>,
    pub admissible: Option<bool>,
    pub consistent: Option<bool>,
    pub counterexample: Option<String>,
}

const INVALID: &str = "invalid";

impl Mark {
    pub(super) fn of<W: Puzzle>(
        world: &W,
        submission: &Submission,
        answer: Answer,
        budget: impl Fn() -> Budget,
    ) -> Self {
        let astar: Entrant = Choice::of::<W>(Agent::Astar).into();
        match submission {
            Submission::Unreadable(fault) => Self::failed(fault.clone(), answer),
            Submission::Program(program) => {
                let entrant: Entrant = astar.with_program(program.clone());
                Self::of_run(world, &entrant, answer, &budget())
            }
            Submission::Script(_) if W::HEURISTICS.is_empty() => {
                let fault: String = format!(
                    "a script is a heuristic, and {} agents take none; only a program can play here",
                    W::KIND.name()
                );
                Self::failed(fault, answer)
            }
            Submission::Script(script) => {
                let entrant: Entrant = astar.with_script(script.clone());
                let mark: Self = Self::of_run(world, &entrant, answer, &budget());
                mark.audited(world, script, &budget())
            }
        }
    }

    fn of_run<W: Puzzle>(world: &W, entrant: &Entrant, answer: Answer, budget: &Budget) -> Self {
        let start: W::State = world.start();
        let report: AgentReport<W::Action> = entrant.solve(world, &start, budget, &mut Unobserved);
        let has_played: bool = !report.plan.is_empty() && report.status != Outcome::Failed;
        let end: Option<W::State> = world
            .replay(&start, &report.plan)
            .ok()
            .filter(|_| has_played);
        let score: Option<i32> = match end.and_then(|end| world.tally(&end)) {
            Some(Tally::Score(score)) => Some(score),
            _ => None,
        };
        let has_cost: bool = report.is_solved() && score.is_none();
        let cost: Option<usize> = has_cost.then(|| world.spent_on(&start, &report.plan));
        Self {
            status: report.status.word(),
            reason: report.status.reason(),
            expanded: report.expanded,
            seconds: report.seconds(),
            cost,
            best_cost: answer.least_cost(),
            score,
            correct: answer.judge(report.status, cost),
            fault: report.fault,
            ..Self::default()
        }
    }

    /// A script that goes wrong in a state which A* never met has failed all the same.
    fn audited<W: Puzzle>(self, world: &W, script: &Script, budget: &Budget) -> Self {
        if self.has_failed() {
            return self;
        }
        match script.audit(world, budget) {
            Ok(audit) => Self {
                admissible: audit.admissible,
                consistent: audit.consistent,
                counterexample: audit.counterexample.map(|found| found.words),
                ..self
            },
            Err(error) if error.stop.is_some() => self,
            Err(error) => Self {
                status: Outcome::Failed.word(),
                fault: error.fault(),
                reason: None,
                cost: None,
                correct: Some(false),
                ..self
            },
        }
    }

    pub(super) fn failed(fault: String, answer: Answer) -> Self {
        Self {
            status: Outcome::Failed.word(),
            fault: Some(fault),
            best_cost: answer.least_cost(),
            correct: Some(false),
            ..Self::default()
        }
    }

    /// The level is at fault, so the submission is neither right nor wrong.
    pub(super) fn invalid(fault: String) -> Self {
        Self {
            status: INVALID,
            fault: Some(fault),
            ..Self::default()
        }
    }

    pub fn has_failed(&self) -> bool {
        self.status == Outcome::Failed.word()
    }

    pub fn is_invalid(&self) -> bool {
        self.status == INVALID
    }
}
