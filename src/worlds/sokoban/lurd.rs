//! Plans as LURD text: lower case walks, upper case pushes.

use super::run_length::{self, RunLengthError};
use super::{Position, Sokoban};
use crate::worlds::grid::Dir;
use crate::worlds::{PlanError, Puzzle};

const MOST_MOVES: usize = 10_000_000;

pub fn read(text: &str) -> Result<Vec<Dir>, PlanError> {
    read_with(text, |dir, _| dir)
}

/// `action` makes a move of a direction, and of whether its letter is a capital.
pub fn read_with<A>(text: &str, action: impl Fn(Dir, bool) -> A) -> Result<Vec<A>, PlanError> {
    // A saved game marks its present position with a star.
    let letters = run_length::expand(
        text.chars()
            .filter(|mark| !mark.is_whitespace() && *mark != '*'),
        MOST_MOVES,
    );
    let letters = letters.map_err(|error| match error {
        RunLengthError::Malformed => PlanError::EmptyRun,
        RunLengthError::TooDeep => PlanError::TooDeep,
        RunLengthError::TooLong => PlanError::TooLong,
    })?;
    let read = |letter: char| {
        Dir::from_letter(letter)
            .map(|dir| action(dir, letter.is_ascii_uppercase()))
            .ok_or(PlanError::UnknownLetter {
                letter,
                known: "l, u, r and d",
            })
    };
    letters.into_iter().map(read).collect()
}

pub fn write(level: &Sokoban, from: &Position, plan: &[Dir]) -> String {
    let mut position = from.clone();
    let mut text: String = String::with_capacity(plan.len());
    for &dir in plan {
        let is_push: bool = position.boxes.contains(&position.keeper.step(dir));
        text.push(if is_push {
            dir.letter().to_ascii_uppercase()
        } else {
            dir.letter()
        });
        if let Ok(next) = level.apply(&position, dir) {
            position = next;
        }
    }
    text
}
