//! An attempt as it is stored, which can be compared without knowing its world.

use serde::{Deserialize, Serialize};

use super::line::{Line, Move, Mover};
use crate::worlds::Puzzle;

/// A line as it is stored: runs of moves by one mover, each written as a plan.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedLine {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub runs: Vec<(Mover, String)>,
    /// The moves that one click or key made together, each lot as its first move and its length.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub walks: Vec<(usize, usize)>,
}

/// The line in hand, with the fields of a [`SavedLine`], and the cursor and the other branches.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedAttempt {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub runs: Vec<(Mover, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub walks: Vec<(usize, usize)>,
    pub cursor: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub branches: Vec<SavedLine>,
}

impl SavedAttempt {
    pub(super) fn new(line: SavedLine, cursor: usize, branches: Vec<SavedLine>) -> Self {
        Self {
            name: line.name,
            runs: line.runs,
            walks: line.walks,
            cursor,
            branches,
        }
    }

    pub(super) fn line(&self) -> SavedLine {
        SavedLine {
            name: self.name.clone(),
            runs: self.runs.clone(),
            walks: self.walks.clone(),
        }
    }

    fn lines(&self) -> Vec<SavedLine> {
        [&self.branches[..], &[self.line()]].concat()
    }

    /// Without the moves that the solver may have found. The lines that are left out stay stored,
    /// because [`Self::adopt_unseen`] keeps whatever was never seen.
    #[must_use]
    pub fn unaided(mut self) -> Self {
        let is_unaided = |run: &(Mover, String)| run.0.is_unaided();
        self.branches
            .retain(|line| line.runs.iter().all(is_unaided));
        if let Some(first_aided) = self.runs.iter().position(|run| !is_unaided(run)) {
            self.runs.truncate(first_aided);
            self.name.clear();
        }
        self
    }

    /// Adds, as branches, the lines that `stored` has and `seen` had not: another copy of the game
    /// made those, while a line that was seen and is gone was deleted on purpose.
    pub fn adopt_unseen(&mut self, stored: &Self, seen: &Self) {
        let seen: Vec<SavedLine> = seen.lines();
        let own: Vec<SavedLine> = self.lines();
        for line in stored.lines() {
            if !seen.contains(&line) && !own.iter().any(|own| line.is_covered_by(own)) {
                self.branches.push(line);
            }
        }
    }
}

impl SavedLine {
    pub(super) fn of<W: Puzzle>(world: &W, line: &Line<W>) -> Self {
        let mut runs: Vec<(Mover, String)> = Vec::new();
        let mut state: W::State = world.start();
        for run in line.moves.chunk_by(|one, next| one.mover == next.mover) {
            let plan: Vec<W::Action> = run.iter().map(|made| made.action).collect();
            runs.push((run[0].mover, world.write_plan(&state, &plan)));
            state = world.replay(&state, &plan).unwrap_or(state);
        }
        let mut walks: Vec<(usize, usize)> = Vec::new();
        let mut first: usize = 0;
        for walk in line.moves.chunk_by(|_, next| next.is_joined) {
            if walk.len() > 1 {
                walks.push((first, walk.len()));
            }
            first += walk.len();
        }
        Self {
            name: line.name.clone(),
            runs,
            walks,
        }
    }

    /// Replays it, as far as it is legal.
    pub(super) fn replayed<W: Puzzle>(&self, world: &W) -> Line<W> {
        let mut line: Line<W> = Line::default();
        let mut state: W::State = world.start();
        'runs: for (mover, text) in &self.runs {
            let Ok(plan) = W::read_plan(text) else { break };
            for action in plan {
                let Ok((step, after)) = Line::of_plan(world, &state, &[action], *mover) else {
                    break 'runs;
                };
                line.moves.extend(step.moves);
                line.ending = step.ending;
                state = after;
            }
        }
        for &(first, length) in &self.walks {
            let walk = line.moves.iter_mut().skip(first).take(length);
            walk.skip(1)
                .for_each(|made: &mut Move<W>| made.is_joined = true);
        }
        line.name.clone_from(&self.name);
        line
    }

    fn is_covered_by(&self, other: &SavedLine) -> bool {
        let mut others = other.spelt_moves();
        (self.name.is_empty() || self.name == other.name)
            && self.spelt_moves().all(|own| others.next() == Some(own))
    }

    fn spelt_moves(&self) -> impl Iterator<Item = (Mover, &str)> {
        self.runs.iter().flat_map(|(mover, text)| {
            text.split_whitespace()
                .flat_map(moves_in_word)
                .map(|spelt| (*mover, spelt))
        })
    }
}

/// A plan is written as a word a move, or as one word with a letter for each step on a grid.
/// Comparing bare text would take a MUD's `n` for the beginning of `ne`.
fn moves_in_word(word: &str) -> impl Iterator<Item = &str> {
    let is_steps: bool = word.chars().all(|letter| "lurdLURD".contains(letter));
    word.split_inclusive(move |_: char| is_steps)
}
