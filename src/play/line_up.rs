//! Who runs in a race.

use std::ops::RangeInclusive;

use crate::worlds::{Agent, Choice, Puzzle};

pub const LANES: RangeInclusive<usize> = 2..=4;
const USUAL_AGENTS: [Agent; 5] = [
    Agent::Bfs,
    Agent::Astar,
    Agent::Greedy,
    Agent::Cautious,
    Agent::Gambler,
];

/// The agents that the level names, or else the usual ones.
pub fn line_up<W: Puzzle>(world: &W, named: &[Choice]) -> Vec<Choice> {
    let mut choices: Vec<Choice> = named.to_vec();
    choices.retain(|choice| choice.suits(world));
    if choices.len() < *LANES.start() {
        choices = USUAL_AGENTS
            .into_iter()
            .filter(|agent| world.agents().contains(agent))
            .map(Choice::of::<W>)
            .collect();
    }
    choices.truncate(*LANES.end());
    choices
}
