//! Help that leaves the playing to the player: hints, warnings, and where it went wrong.

use super::Attempt;
use crate::search::{Budget, Place, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Fault, Insight, Outcome};

/// The coach's answer to a question about one position.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// The next moves in words, and the places that they pass.
    Hint(String, Vec<Place>),
    /// The last position that can still be solved is this many moves in. If it is not `is_certain`,
    /// the solver gave up on the one after it.
    Rewind {
        moves: usize,
        is_certain: bool,
    },
    Lost,
    Remark(&'static str),
}

/// Why a position is lost, if that can be proved within the budget.
pub fn why_lost<W: Insight>(world: &W, state: &W::State, budget: &Budget) -> Option<Fault> {
    if let Some(fault) = world.obvious_loss(state) {
        return Some(fault);
    }
    let is_lost: bool = world.quick_outcome(state, budget) == Outcome::Unsolvable;
    let here: Place = world.glimpse(state).place;
    is_lost.then(|| Fault::new("the goal is out of reach from here", [here]))
}

pub fn hint<W: Insight>(world: &W, mut state: W::State, agent: Agent, budget: &Budget) -> Advice {
    let report: AgentReport<W::Action> =
        world.solve(&state, Choice::of::<W>(agent), budget, &mut Unobserved);
    if report.plan.is_empty() {
        return match report.status {
            Outcome::Unsolvable => Advice::Lost,
            _ => Advice::Remark("No hint: the solver gave up."),
        };
    }
    let mut plan: Vec<W::Action> = world.tidy(&state, report.plan, budget);
    plan.truncate(world.hint_length(&state, &plan));
    let words: String = world.hint_in_words(&state, &plan);
    let mut places: Vec<Place> = vec![world.glimpse(&state).place];
    for action in plan {
        state = world.apply(&state, action).unwrap_or(state);
        places.push(world.glimpse(&state).place);
    }
    Advice::Hint(words, places)
}

/// What follows a lost position is lost too, so the turning point can be found by halving.
pub fn find_mistake<W: Insight>(attempt: &Attempt<W>, budget: &Budget) -> Advice {
    let mut is_certain: bool = true;
    let positions: Vec<usize> = (0..=attempt.cursor()).collect();
    let solvable: usize = positions.partition_point(|&moves| {
        let state: W::State = attempt.state_at(moves);
        let outcome: Outcome = attempt.world.quick_outcome(&state, budget);
        if outcome != Outcome::Solved {
            is_certain = outcome == Outcome::Unsolvable;
        }
        outcome == Outcome::Solved
    });
    match solvable {
        0 if is_certain => Advice::Remark("You did nothing wrong: this level cannot be solved."),
        0 => Advice::Remark("The solver could not finish from any of your positions."),
        count if count == positions.len() => {
            Advice::Remark("Nothing is wrong yet: this position can be solved.")
        }
        count => Advice::Rewind {
            moves: count - 1,
            is_certain,
        },
    }
}
