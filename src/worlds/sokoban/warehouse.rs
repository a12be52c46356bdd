//! What the ways of playing a Sokoban level have in common.

use super::maze::{Maze, walk_out};
use super::{BoxRoutes, Position, Sokoban};
use crate::search::Place;
use crate::worlds::grid::Dir;
use crate::worlds::{Insight, Orientation};

/// A puzzle that is played on a Sokoban level.
pub trait Warehouse: Insight<State = Position> {
    fn level(&self) -> &Sokoban;

    /// The same puzzle, to be shown another way round.
    #[must_use]
    fn oriented(&self, orientation: Orientation) -> Self;

    /// Everywhere that the box at a place can be sent, if one is there.
    fn box_routes(&self, position: &Position, place: Place) -> Option<BoxRoutes>;

    /// The moves that take that box to a place, moving it as few squares as may be.
    fn send_box(&self, routes: &BoxRoutes, place: Place) -> Option<Vec<Self::Action>>;
}

impl Warehouse for Sokoban {
    fn level(&self) -> &Sokoban {
        self
    }

    fn oriented(&self, orientation: Orientation) -> Self {
        Self {
            orientation,
            ..self.clone()
        }
    }

    fn box_routes(&self, position: &Position, place: Place) -> Option<BoxRoutes> {
        let maze: Maze = Maze::new(self, position.keeper);
        BoxRoutes::new(maze, position, self.grid.cell(place), false)
    }

    fn send_box(&self, routes: &BoxRoutes, place: Place) -> Option<Vec<Dir>> {
        Some(walk_out(
            &routes.maze,
            &routes.start,
            &routes.way_to(place)?,
        ))
    }
}
