//! Dead squares, lost positions, hints and the mouse, in reverse play.

use std::sync::Arc;

use super::{BackStep, Pulling, can_climb, plans, pulls};
use crate::search::Place;
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::insight::survey_of;
use crate::worlds::sokoban::maze::{Maze, Placement, Square, Walker};
use crate::worlds::sokoban::{BoxRoutes, Position, Sokoban, Warehouse};
use crate::worlds::{Fault, Heuristic, Insight, Orientation, Puzzle, Survey};

impl Insight for Pulling {
    fn survey(&self, heuristic: Heuristic) -> Survey {
        survey_of(&self.forward, &self.maze(), heuristic)
    }

    fn obvious_loss(&self, position: &Position) -> Option<Fault> {
        let maze: Maze = self.maze();
        let Some(Placement { keeper, boxes }) = self.locate(&maze, position) else {
            return self.forward.obvious_loss(&self.forward.start());
        };
        if let Some(&square) = boxes.iter().find(|&&square| maze.is_dead(square)) {
            let text: &str = "a box can never be pulled to a starting square";
            return Some(Fault::new(text, [maze.place(square)]));
        }
        let mut walker: Walker = Walker::new(&maze);
        walker.set_boxes(&boxes, true);
        let is_stuck: bool =
            pulls::options(&maze, &mut walker, &boxes, keeper, can_climb(position)).is_empty();
        (is_stuck && self.ending(position).is_none())
            .then(|| Fault::new("the keeper has no room to pull", [maze.place(keeper)]))
    }

    fn walk_to(&self, position: &Position, place: Place) -> Option<Vec<BackStep>> {
        let maze: Maze = self.maze();
        let placement: Placement = maze.placement(position)?;
        let to: Square = maze
            .square(self.forward.grid.cell(place))
            .filter(|to| !placement.boxes.contains(to))?;
        let mut walker: Walker = Walker::new(&maze);
        walker.set_boxes(&placement.boxes, true);
        plans::walk(
            &maze,
            &mut walker,
            [placement.keeper, to],
            can_climb(position),
        )
    }

    fn hint_length(&self, _: &Position, plan: &[BackStep]) -> usize {
        plan.iter()
            .position(|step| matches!(step, BackStep::Pull(_)))
            .map_or(plan.len(), |index| index + 1)
    }

    fn hint_in_words(&self, _: &Position, steps: &[BackStep]) -> String {
        let words = |step: &BackStep| {
            let dir: Dir = self.forward.orientation.shown_dir(step.dir());
            format!("Pull a box {}, backing onto the marked square.", dir.word())
        };
        steps.last().map(words).unwrap_or_default()
    }
}

impl Warehouse for Pulling {
    fn level(&self) -> &Sokoban {
        &self.forward
    }

    fn oriented(&self, orientation: Orientation) -> Self {
        Self {
            forward: Arc::new(self.forward.oriented(orientation)),
        }
    }

    fn box_routes(&self, position: &Position, place: Place) -> Option<BoxRoutes> {
        let cell = self.forward.grid.cell(place);
        BoxRoutes::new(self.maze(), position, cell, can_climb(position))
    }

    fn send_box(&self, routes: &BoxRoutes, place: Place) -> Option<Vec<BackStep>> {
        let pulls: Vec<_> = routes.way_to(place)?;
        plans::pull_out(&routes.maze, &routes.start, routes.can_climb, &pulls)
    }
}
