//! What an expedition has come to: what it knows, what it has risked, and its score.

use super::{Action, Expedition, Flags, Knowledge, Odds, Squares, Wumpus};
use crate::worlds::grid::Cell;
use crate::worlds::{Ending, Puzzle};

/// The figures by which two explorers of one cave can be compared.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub state: Expedition,
    /// How many squares are proved safe, those visited among them.
    pub safe: usize,
    /// How many are proved to hold a pit or the live Wumpus.
    pub deadly: usize,
    /// The chance of death on each step onto a square that was not proved safe.
    pub risks: Vec<f64>,
}

impl Account {
    /// At the start, and after each move of a plan as far as it can be played.
    pub fn along(cave: &Wumpus, plan: impl IntoIterator<Item = Action>) -> Vec<Self> {
        let mut last: Self = Self::of(cave.start(), Vec::new());
        let mut accounts: Vec<Self> = vec![last.clone()];
        for action in plan {
            let Ok(state) = cave.apply(&last.state, action) else {
                break;
            };
            last.risks
                .extend(risk_of(&last.state.knowledge, state.knowledge.pose.at));
            // A program may turn on the spot for thousands of moves, which prove nothing new.
            let is_news: bool =
                state.knowledge.without_pose() != last.state.knowledge.without_pose();
            last = if is_news {
                Self::of(state, last.risks)
            } else {
                Self { state, ..last }
            };
            accounts.push(last.clone());
        }
        accounts
    }

    fn of(state: Expedition, risks: Vec<f64>) -> Self {
        let known: &Knowledge = &state.knowledge;
        let flags: Flags = Flags::of(known).unwrap_or_default();
        let mut deadly: Squares = flags.pit;
        if known.is_wumpus_alive && flags.maybe_wumpus.len() == 1 {
            deadly = deadly | flags.maybe_wumpus;
        }
        Self {
            safe: flags.safe.len(),
            deadly: deadly.len(),
            risks,
            state,
        }
    }

    /// "none", or "2 (20%, 31%)".
    pub fn risks_in_words(&self) -> String {
        let percent = |chance: &f64| format!("{:.0}%", 100.0 * chance);
        let each: Vec<String> = self.risks.iter().map(percent).collect();
        match each.len() {
            0 => "none".to_owned(),
            1..=3 => format!("{} ({})", each.len(), each.join(", ")),
            count => format!("{count} (the last {})", each[count - 1]),
        }
    }

    pub fn arrow_in_words(&self) -> &'static str {
        let known: &Knowledge = &self.state.knowledge;
        match (known.has_arrow, known.is_wumpus_alive) {
            (true, _) => "kept",
            (false, true) => "missed",
            (false, false) => "hit",
        }
    }

    pub fn outcome_in_words(&self) -> &'static str {
        match self.state.ending {
            Some(Ending::Won) => "out with the gold",
            Some(Ending::Left) => "retreated alive",
            Some(Ending::Died) => "died",
            None if self.state.knowledge.has_gold => "carrying the gold…",
            None => "exploring…",
        }
    }
}

fn risk_of(known: &Knowledge, cell: Cell) -> Option<f64> {
    let is_safe: bool =
        known.visited.contains(cell) || Flags::of(known).unwrap_or_default().safe.contains(cell);
    (!is_safe).then(|| Odds::of(known).death[cell])
}
