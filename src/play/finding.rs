//! A finished search, with its record.

use std::time::Duration;

use super::followed::Followed;
use crate::own::Entrant;
use crate::search::{Budget, Observer, Order, Trace, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Puzzle};

/// How long the look for a cheaper plan may keep a user's own result waiting.
const SECOND_LOOK: Duration = Duration::from_secs(1);

/// What an agent found, and how it went about it.
pub struct Finding<W: Puzzle> {
    pub entrant: Entrant,
    /// What `auto` stands for in this level.
    pub auto_agent: Agent,
    pub report: AgentReport<W::Action>,
    pub trace: Trace,
    /// How many moves had been made when it began.
    pub from: usize,
    /// The least cost, if an overestimate or a user's program is known to have missed it.
    pub missed: Option<usize>,
}

impl<W: Puzzle> Finding<W> {
    pub fn of(world: &W, state: &W::State, entrant: impl Into<Entrant>, budget: &Budget) -> Self {
        Self::by(W::solve, world, state, entrant, budget)
    }

    /// `plan` is [`Puzzle::solve`] or [`Puzzle::decide`]. A program or a script has no use for it.
    pub fn by(
        plan: impl FnOnce(&W, &W::State, Choice, &Budget, &mut Trace) -> AgentReport<W::Action>,
        world: &W,
        state: &W::State,
        entrant: impl Into<Entrant>,
        budget: &Budget,
    ) -> Self {
        let entrant: Entrant = entrant.into();
        let mut trace: Trace = Trace::default();
        let is_program: bool = entrant.program().is_some();
        if is_program {
            trace.began(Order::Asked, 0);
        }
        let report: AgentReport<W::Action> = match entrant.built_in::<W>() {
            Some(choice) => plan(world, state, choice, budget, &mut trace),
            None => entrant.solve(world, state, budget, &mut trace),
        };
        if is_program && report.is_solved() {
            let followed = world.with_space(state, entrant.choice(), |space| {
                Followed::of(space, &trace, &report.plan)
            });
            if let Some(followed) = followed.flatten() {
                trace.set_aside(followed);
            }
        }
        let missed: Option<usize> = (report.is_solved() && may_miss(entrant.choice()))
            .then(|| least_cost(world, state, &entrant, budget))
            .flatten()
            .filter(|&least| least < world.spent_on(state, &report.plan));
        let trace: Trace = if budget.is_cancelled() {
            Trace::default()
        } else {
            trace.finish()
        };
        Self {
            entrant,
            auto_agent: world.auto_agent(),
            report,
            trace,
            from: 0,
            missed,
        }
    }

    pub fn choice(&self) -> Choice {
        self.entrant.choice()
    }

    /// The agent that really searched.
    pub fn agent(&self) -> Agent {
        match self.choice().agent {
            Agent::Auto => self.auto_agent,
            agent => agent,
        }
    }
}

/// Whether it may be meant to find the least cost, and yet is not sure to.
fn may_miss(choice: Choice) -> bool {
    match choice.agent {
        Agent::Program => true,
        Agent::Astar | Agent::Idastar => !choice.heuristic.never_overestimates(),
        _ => false,
    }
}

/// `None` if it is not found in time, or no agent of this world promises it.
fn least_cost<W: Puzzle>(
    world: &W,
    state: &W::State,
    entrant: &Entrant,
    budget: &Budget,
) -> Option<usize> {
    let offered: Vec<Agent> = world.agents();
    let quickest: Agent = [Agent::FewestMoves, Agent::Astar]
        .into_iter()
        .find(|agent| offered.contains(agent))?;
    let mut budget: Budget = budget.clone();
    if entrant.built_in::<W>().is_none() {
        budget.time = budget.time.min(SECOND_LOOK);
    }
    let best: AgentReport<W::Action> =
        world.solve(state, Choice::of::<W>(quickest), &budget, &mut Unobserved);
    best.is_solved().then(|| world.spent_on(state, &best.plan))
}
