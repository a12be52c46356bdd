//! What the submissions are held against.

use std::time::Duration;

use crate::search::{Budget, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Outcome, Puzzle};

/// A tight limit is meant for the submissions, and should not leave the answer unknown.
const LEAST_TIME: Duration = Duration::from_secs(60);

/// The truth about a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    LeastCost(usize),
    NoPlan,
    /// The level is too hard for our own optimal search.
    Unknown,
    /// The world is hidden from the agent, so all that can be asked is to come out alive.
    Survive,
}

impl Answer {
    pub fn of<W: Puzzle>(world: &W, mut budget: Budget) -> Self {
        let offered: Vec<Agent> = world.agents();
        if !offered.contains(&Agent::Astar) {
            return Answer::Survive;
        }
        // Only Sokoban's `auto` settles for any plan.
        let agent: Agent = if offered.contains(&Agent::FewestMoves) {
            Agent::FewestMoves
        } else {
            Agent::Auto
        };
        budget.time = budget.time.max(LEAST_TIME);
        let start: W::State = world.start();
        let report: AgentReport<W::Action> =
            world.solve(&start, Choice::of::<W>(agent), &budget, &mut Unobserved);
        match report.status {
            Outcome::Solved if report.optimal => {
                Answer::LeastCost(world.spent_on(&start, &report.plan))
            }
            Outcome::Unsolvable => Answer::NoPlan,
            _ => Answer::Unknown,
        }
    }

    pub fn least_cost(self) -> Option<usize> {
        match self {
            Answer::LeastCost(cost) => Some(cost),
            _ => None,
        }
    }

    /// Whether a run that ended so is correct. `None` if that cannot be told.
    pub fn judge(self, outcome: Outcome, cost: Option<usize>) -> Option<bool> {
        match (self, outcome) {
            (_, Outcome::Failed | Outcome::GaveUp(_) | Outcome::Died) => Some(false),
            (Answer::Survive, _) => Some(matches!(outcome, Outcome::Solved | Outcome::Retreated)),
            (Answer::LeastCost(least), _) => Some(cost == Some(least)),
            (Answer::NoPlan, _) => Some(cost.is_none()),
            // Our A* has tried every state, which is a proof whatever the script said.
            (Answer::Unknown, Outcome::Unsolvable) => Some(true),
            (Answer::Unknown, _) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Stop;

    #[test]
    fn only_what_is_known_is_judged() {
        let late = Outcome::GaveUp(Stop::Time);
        for (answer, outcome, cost, due) in [
            (Answer::LeastCost(4), Outcome::Solved, Some(4), Some(true)),
            (Answer::LeastCost(4), Outcome::Solved, Some(5), Some(false)),
            (Answer::LeastCost(4), Outcome::NoPlan, None, Some(false)),
            (Answer::NoPlan, Outcome::NoPlan, None, Some(true)),
            (Answer::NoPlan, late, None, Some(false)),
            (Answer::NoPlan, Outcome::Failed, None, Some(false)),
            (Answer::Unknown, Outcome::Solved, Some(4), None),
            (Answer::Unknown, Outcome::NoPlan, None, None),
            (Answer::Unknown, Outcome::Unsolvable, None, Some(true)),
            (Answer::Survive, Outcome::Retreated, None, Some(true)),
            (Answer::Survive, Outcome::Died, None, Some(false)),
            (Answer::Survive, Outcome::NoPlan, None, Some(false)),
            (Answer::Survive, late, None, Some(false)),
        ] {
            assert_eq!(answer.judge(outcome, cost), due, "{answer:?} {outcome:?}");
        }
    }
}
