//! What the ways of playing a Sokoban level have in common.

use super::{Position, Sokoban};
use crate::worlds::{Insight, Orientation};

/// A puzzle that is played on a Sokoban level.
pub trait Warehouse: Insight<State = Position> {
    fn level(&self) -> &Sokoban;

    /// The same puzzle, to be shown another way round.
    #[must_use]
    fn oriented(&self, orientation: Orientation) -> Self;
}

impl Warehouse for Sokoban {
    fn level(&self) -> &Sokoban {
        self
    }

    fn oriented(&self, orientation: Orientation) -> Self {
        Self {
            grid: self.grid.clone(),
            orientation,
        }
    }
}
