//! A level explored, for a script to be audited against.

use std::time::Duration;

use super::ScriptError;
use super::graph::{Graph, unpruned};
use crate::search::{Budget, Cost, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Fact, Facts, Puzzle, Space, StateId};

const MOST_STATES: usize = 250_000;
const MOST_BYTES: usize = 256 << 20;
/// What a state takes beside its view: its node, and about four moves.
const BYTES_A_STATE: usize = 200;
const MOST_SOLVING: Duration = Duration::from_secs(2);

/// The states that can be reached from a level's start with no pruning, and their true costs.
pub struct Truth<A> {
    pub(super) level: Facts,
    pub(super) graph: Graph<A>,
    /// By node.
    pub(super) views: Vec<Facts>,
    /// By node, the cheapest known way to a goal. In a whole graph it is the true cost.
    pub(super) costs: Vec<Option<Cost>>,
}

impl<A: Copy + PartialEq> Truth<A> {
    /// Where there are too many states for the cap or the budget, it holds those nearest to the
    /// start and those along a built-in solver's plan.
    pub fn of<W: Puzzle<Action = A>>(world: &W, budget: &Budget) -> Result<Self, ScriptError> {
        Self::of_at_most(world, MOST_STATES, budget)
    }

    pub fn of_at_most<W: Puzzle<Action = A>>(
        world: &W,
        most_states: usize,
        budget: &Budget,
    ) -> Result<Self, ScriptError> {
        let chart = |space: &mut dyn Space<A>| {
            let start: StateId = space.start();
            let bytes_each: usize = BYTES_A_STATE + bytes_in(&space.view(start));
            let most: usize = most_states.min(MOST_BYTES.min(budget.memory) / bytes_each);
            // The rest of the time is for the plan, the views and the costs.
            let exploring: Budget = lasting(budget, budget.time / 2);
            let mut graph: Graph<A> = Graph::explore(space, most, &exploring.start());
            if !graph.is_whole {
                graph.follow(space, &some_plan(world, budget));
            }
            Self {
                level: space.level(),
                views: graph.nodes.iter().map(|it| space.view(it.state)).collect(),
                costs: graph.costs_to_goal(),
                graph,
            }
        };
        world
            .with_space(&world.start(), unpruned(), chart)
            .ok_or_else(ScriptError::no_space)
    }
}

/// A budget with another time limit, which is cancelled with the first.
pub(super) fn lasting(budget: &Budget, time: Duration) -> Budget {
    let mut part: Budget = budget.clone();
    part.time = time;
    part
}

/// Empty if none is found soon.
fn some_plan<W: Puzzle>(world: &W, budget: &Budget) -> Vec<W::Action> {
    let start: W::State = world.start();
    let solving: Budget = lasting(budget, (budget.time / 4).min(MOST_SOLVING));
    let quickest: Choice = Choice::of::<W>(Agent::Auto);
    let report: AgentReport<W::Action> = world.solve(&start, quickest, &solving, &mut Unobserved);
    if !report.is_solved() {
        return Vec::new();
    }
    world.tidy(&start, report.plan, &lasting(budget, solving.time / 4))
}

fn bytes_in(facts: &Facts) -> usize {
    let held = facts.0.iter().map(|(_, fact)| bytes_held_by(fact));
    size_of_val(facts.0.as_slice()) + held.sum::<usize>()
}

fn bytes_held_by(fact: &Fact) -> usize {
    match fact {
        Fact::Number(_) | Fact::Flag(_) => 0,
        Fact::Text(text) => text.len(),
        Fact::List(items) => {
            size_of_val(items.as_slice()) + items.iter().map(bytes_held_by).sum::<usize>()
        }
        Fact::Record(facts) => bytes_in(facts),
    }
}
