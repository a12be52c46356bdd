//! Who runs in a race on a level whose pack has switched the built-in agents off.

use crate::own::{Entrant, Script};
use crate::worlds::{Agent, Choice, Puzzle};

/// The chosen entrant, and then its rivals without end. No other program is among them, since a
/// program runs only where the user has chosen it.
pub fn own_line_up<W: Puzzle>(
    chosen: &Entrant,
    scripts: &[Script],
) -> impl Iterator<Item = Entrant> {
    let mut entrants: Vec<Entrant> = Vec::new();
    for agent in [Agent::Astar, Agent::Greedy] {
        for script in scripts {
            entrants.push(Entrant::from(Choice::of::<W>(agent)).with_script(script.clone()));
        }
    }
    for &heuristic in W::HEURISTICS {
        let mut choice: Choice = chosen.choice();
        choice.heuristic = heuristic;
        entrants.push(chosen.clone().with_choice(choice));
    }
    let rivals = entrants
        .into_iter()
        .filter(move |it| it.is_own() && it != chosen);
    std::iter::once(chosen.clone()).chain(rivals).cycle()
}
