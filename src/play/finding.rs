//! A finished search, with its record.

use crate::search::{Budget, Trace, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Puzzle};

/// What an agent found, and how it went about it.
pub struct Finding<W: Puzzle> {
    pub choice: Choice,
    /// What `auto` stands for in this level.
    pub auto_agent: Agent,
    pub report: AgentReport<W::Action>,
    pub trace: Trace,
    /// How many moves had been made when it began.
    pub from: usize,
    /// The least cost, if an overestimate made the agent miss it.
    pub missed: Option<usize>,
}

impl<W: Puzzle> Finding<W> {
    pub fn of(world: &W, state: &W::State, choice: Choice, budget: &Budget) -> Self {
        Self::by(W::solve, world, state, choice, budget)
    }

    /// `plan` is [`Puzzle::solve`] or [`Puzzle::decide`].
    pub fn by(
        plan: impl FnOnce(&W, &W::State, Choice, &Budget, &mut Trace) -> AgentReport<W::Action>,
        world: &W,
        state: &W::State,
        choice: Choice,
        budget: &Budget,
    ) -> Self {
        let mut trace: Trace = Trace::default();
        let report: AgentReport<W::Action> = plan(world, state, choice, budget, &mut trace);
        let may_be_misled: bool = report.is_solved()
            && matches!(choice.agent, Agent::Astar | Agent::Idastar)
            && !choice.heuristic.never_overestimates();
        let astar: Choice = Choice::of::<W>(Agent::Astar);
        let missed: Option<usize> = may_be_misled
            .then(|| world.solve(state, astar, budget, &mut Unobserved))
            .filter(AgentReport::is_solved)
            .map(|best| world.spent_on(state, &best.plan))
            .filter(|&least| least < world.spent_on(state, &report.plan));
        let trace: Trace = if budget.is_cancelled() {
            Trace::default()
        } else {
            trace.finish()
        };
        Self {
            choice,
            auto_agent: world.auto_agent(),
            report,
            trace,
            from: 0,
            missed,
        }
    }

    /// The agent that really searched.
    pub fn agent(&self) -> Agent {
        match self.choice.agent {
            Agent::Auto => self.auto_agent,
            agent => agent,
        }
    }
}
