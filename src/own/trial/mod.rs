//! Trying a script on a level while it is being written.

mod glossary;
mod runs;
mod verdict;

use std::ops::Range;

pub use glossary::{Term, glossary};
pub use runs::Run;
pub use verdict::{Flaw, Soundness, Verdict};

use super::{Script, ScriptError};
use crate::search::Budget;
use crate::worlds::{Puzzle, WorldKind};

/// What came of trying a script from the level's start.
pub struct Trial<W: Puzzle> {
    pub verdict: Verdict<W>,
    pub run: Run,
}

impl<W: Puzzle> Trial<W> {
    /// The audit and the search each have the whole of the budget's time.
    pub fn of(script: &Script, world: &W, budget: &Budget) -> Result<Self, ScriptError> {
        Ok(Self {
            verdict: Verdict::of(script.audit(world, budget)?, world),
            run: Run::of_script(script, world, budget),
        })
    }
}

/// One line that works and is admissible, for a new script to begin from.
pub fn example(world: WorldKind) -> Script {
    let source: &str = match world {
        WorldKind::Sokoban => "boxes.filter(|b| b !in goals).len()",
        WorldKind::Nario => "row + min(column, width - column)",
        WorldKind::Mud => "if room == goal_room { 0 } else { 1 }",
        WorldKind::Wumpus => "0",
    };
    Script::new("My heuristic", source)
}

/// The bytes of the word or the sign that an error points at, or of the next one. At the end of the
/// text it is the last sign.
pub fn culprit(error: &ScriptError, source: &str) -> Option<Range<usize>> {
    let (line, column) = error.position?;
    let earlier = source.split_inclusive('\n').take(line.saturating_sub(1));
    let line_start: usize = earlier.map(str::len).sum();
    let text: &str = source[line_start..].lines().next().unwrap_or_default();
    let offset: usize = text
        .char_indices()
        .nth(column.saturating_sub(1))
        .map_or(text.len(), |(offset, _)| offset);
    let after: &str = source[line_start + offset..].trim_start();
    let before: &str = &source[..source.len() - after.len()];
    let is_in_word = |mark: char| mark.is_alphanumeric() || mark == '_';
    match after.chars().next() {
        Some(mark) if is_in_word(mark) => {
            let rest: &str = after.trim_start_matches(is_in_word);
            Some(before.len()..source.len() - rest.len())
        }
        Some(mark) => Some(before.len()..before.len() + mark.len_utf8()),
        None => {
            let (start, mark) = before.trim_end().char_indices().next_back()?;
            Some(start..start + mark.len_utf8())
        }
    }
}
