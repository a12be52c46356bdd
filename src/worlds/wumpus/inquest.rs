//! What killed the explorer, and whether he could have known better.

use super::{Expedition, Flags, Knowledge, Squares, Wumpus};
use crate::worlds::Ending;
use crate::worlds::grid::Cell;

/// The findings on a fatal step.
pub struct Inquest {
    pub is_eaten: bool,
    /// Whether the signs had proved the square deadly.
    was_certain: bool,
    /// The squares that he could have entered safely instead.
    pub safe: Squares,
}

impl Inquest {
    /// `None` unless the move between these two states was fatal.
    pub fn of(cave: &Wumpus, before: &Expedition, after: &Expedition) -> Option<Self> {
        if after.ending != Some(Ending::Died) {
            return None;
        }
        let known: &Knowledge = &before.knowledge;
        let flags: Flags = Flags::of(known).unwrap_or_default();
        let grave: Cell = after.knowledge.pose.at;
        let is_lair: bool = known.is_wumpus_alive && flags.maybe_wumpus.only() == Some(grave);
        Some(Self {
            is_eaten: known.is_wumpus_alive && cave.grid[grave].wumpus,
            was_certain: is_lair || flags.pit.contains(grave),
            safe: flags.safe & known.fringe(),
        })
    }

    pub fn in_words(&self) -> String {
        let killer: &str = if self.is_eaten { "The Wumpus" } else { "A pit" };
        let step: &str = if self.was_certain {
            "The signs proved that square deadly."
        } else {
            "That step was a guess."
        };
        let choice: &str = match self.safe.len() {
            0 => "No square was proved safe.",
            1 => "The ticked square was proved safe.",
            _ => "The ticked squares were proved safe.",
        };
        format!("{killer}! {step} {choice}")
    }
}
