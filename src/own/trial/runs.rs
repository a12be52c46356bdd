//! What A* takes to solve a level, with one heuristic or another.

use crate::own::{Entrant, Script};
use crate::search::{Budget, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Heuristic, Outcome, Puzzle};

/// One search by A*, from the level's start.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub heuristic: String,
    pub status: Outcome,
    pub expanded: u64,
    /// The plan's, if there is one.
    pub cost: Option<usize>,
    pub fault: Option<String>,
}

impl Run {
    pub fn of_script<W: Puzzle>(script: &Script, world: &W, budget: &Budget) -> Self {
        let entrant: Entrant = Choice::of::<W>(Agent::Astar).into();
        Self::of(&entrant.with_script(script.clone()), world, budget)
    }

    /// Each has the whole of the budget's time.
    pub fn of_built_in<W: Puzzle>(world: &W, budget: &Budget) -> Vec<Self> {
        let run = |&heuristic: &Heuristic| {
            Self::of(&Choice::new(Agent::Astar, heuristic).into(), world, budget)
        };
        W::HEURISTICS.iter().map(run).collect()
    }

    fn of<W: Puzzle>(entrant: &Entrant, world: &W, budget: &Budget) -> Self {
        let start: W::State = world.start();
        let report: AgentReport<W::Action> = entrant.solve(world, &start, budget, &mut Unobserved);
        Self {
            heuristic: entrant.heuristic_title().to_owned(),
            status: report.status,
            expanded: report.expanded,
            cost: report
                .is_solved()
                .then(|| world.spent_on(&start, &report.plan)),
            fault: report.fault,
        }
    }
}
