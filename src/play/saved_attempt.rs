//! An attempt as it is stored, which can be compared without knowing its world.

use serde::{Deserialize, Serialize};

use super::Mover;
use crate::worlds::Puzzle;

/// An attempt as it is stored: runs of moves by one mover, and the cursor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedAttempt {
    pub runs: Vec<(Mover, String)>,
    pub cursor: usize,
}

impl SavedAttempt {
    pub fn has_hand_moves(&self) -> bool {
        self.spelt_moves().any(|(mover, _)| mover == Mover::Hand)
    }

    /// How many moves the timeline has, as far as it can be read.
    pub fn moves<W: Puzzle>(&self) -> usize {
        self.runs
            .iter()
            .map_while(|(_, text)| W::read_plan(text).ok())
            .map(|plan| plan.len())
            .sum()
    }

    /// Whether `other` starts with all of these moves, by the same movers. Cursors do not count.
    pub fn is_beginning_of(&self, other: &SavedAttempt) -> bool {
        let mut others = other.spelt_moves();
        self.spelt_moves().all(|own| others.next() == Some(own))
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
