//! The built-in agents, with a script for their heuristic.

use super::{Estimator, Script, ScriptError};
use crate::search::{Budget, DeadEnd, Glimpse, Meter, Moves, Observer, Problem, Report};
use crate::worlds::{AgentReport, Choice, Heuristic, Puzzle, Space, StateId};

const NO_VALUE: DeadEnd = "the script gave no value";

impl Script {
    /// Runs a built-in agent with this heuristic.
    pub(in crate::own) fn solve<W: Puzzle>(
        &self,
        world: &W,
        from: &W::State,
        choice: Choice,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<W::Action> {
        let meter: Meter = budget.start();
        let with = |heuristic: Heuristic| Choice {
            heuristic,
            ..choice
        };
        let search = |space: &mut dyn Space<W::Action>| {
            let mut problem: Guided<W::Action> = Guided {
                estimator: self.estimator(&space.level(), budget)?,
                start: space.start(),
                space,
                estimates: Vec::new(),
                error: None,
            };
            let report: Report<W::Action> =
                with(Heuristic::Script).run(&mut problem, meter.clone(), observer);
            Ok(ended(report, problem.error))
        };
        world
            .with_space(from, with(Heuristic::Zero), search)
            .unwrap_or_else(|| Err(ScriptError::no_space()))
            .unwrap_or_else(|error| ended(meter.report(Ok(None)), Some(error)))
    }
}

fn ended<A>(report: Report<A>, error: Option<ScriptError>) -> AgentReport<A> {
    match error {
        None => report.into(),
        Some(error) => AgentReport {
            status: error.outcome(),
            plan: Vec::new(),
            optimal: false,
            fault: error.fault(),
            ..report.into()
        },
    }
}

struct Guided<'a, A> {
    space: &'a mut dyn Space<A>,
    start: StateId,
    estimator: Estimator,
    /// By state, since IDA* asks again in every pass.
    estimates: Vec<Option<f32>>,
    error: Option<ScriptError>,
}

impl<A: Copy> Problem for Guided<'_, A> {
    type State = StateId;
    type Action = A;

    const CHECK_EVERY: u64 = 1;

    fn start(&mut self) -> StateId {
        self.start
    }

    fn is_goal(&self, state: StateId) -> bool {
        self.space.is_goal(state)
    }

    fn successors(&mut self, state: StateId, moves: &mut Moves<Self>) {
        self.space.successors(state, moves);
    }

    fn estimate(&mut self, state: StateId) -> Result<f32, DeadEnd> {
        if let Some(why) = self.dead_end(state) {
            return Err(why);
        }
        if self.error.is_some() {
            return Err(NO_VALUE);
        }
        self.estimates.resize(self.space.known(), None);
        if let Some(estimate) = self.estimates[state as usize] {
            return Ok(estimate);
        }
        match self.estimator.estimate(self.space.view(state)) {
            Ok(estimate) => {
                self.estimates[state as usize] = Some(estimate);
                Ok(estimate)
            }
            Err(error) => {
                self.error = Some(if state == self.start {
                    error
                } else {
                    error.in_state(&self.space.describe(state))
                });
                Err(NO_VALUE)
            }
        }
    }

    fn dead_end(&self, state: StateId) -> Option<DeadEnd> {
        self.space.dead_end(state)
    }

    fn glimpse(&self, state: StateId) -> Glimpse {
        self.space.glimpse(state)
    }

    fn glimpse_after(&self, parent: StateId, state: StateId) -> Glimpse {
        self.space.glimpse_after(parent, state)
    }

    /// After an error this is more than any budget, which ends every algorithm at its next node.
    fn bytes(&self) -> usize {
        match self.error {
            Some(_) => usize::MAX / 2,
            None => self.space.bytes() + size_of_val(self.estimates.as_slice()),
        }
    }
}
