//! Dead squares, lost positions, hints, and walks for the mouse.

use super::maze::{FAR, Maze, Placement, Square, Walker};
use super::positions::{Deadlock, deadlock_at};
use super::{Position, Sokoban};
use crate::search::Place;
use crate::worlds::grid::Dir;
use crate::worlds::{Fault, Heuristic, Insight, Puzzle, Survey};

impl Insight for Sokoban {
    /// A square's value is the pushes from it to the nearest goal, of which both heuristics are
    /// sums.
    fn survey(&self, heuristic: Heuristic) -> Survey {
        survey_of(self, &Maze::new(self, self.start().keeper), heuristic)
    }

    fn obvious_loss(&self, position: &Position) -> Option<Fault> {
        let maze = Maze::new(self, position.keeper);
        let Some(placement) = maze.locate(self, position) else {
            let is_stranded = |&cell: &_| {
                maze.square(cell).is_none()
                    && self.grid[cell].has_box() != self.grid[cell].has_goal()
            };
            let stranded = self
                .grid
                .cells()
                .filter(is_stranded)
                .map(|cell| self.grid.place(cell));
            return Some(Fault::new(
                "a box or a goal is walled off from the keeper",
                stranded,
            ));
        };
        if let Some((deadlock, boxes)) = placement
            .boxes
            .iter()
            .find_map(|&square| deadlock_at(&maze, &placement.boxes, square))
        {
            return Some(Fault::new(
                deadlock.describe(),
                boxes.into_iter().map(|square| maze.place(square)),
            ));
        }
        let deadlock = super::solver::detector(&maze)?
            .inspect(placement.keeper, &placement.boxes)
            .err()?;
        let mut walker = Walker::new(&maze);
        walker.set_boxes(&placement.boxes, true);
        walker.spread(&maze, placement.keeper, |_| false);
        let is_shut_in =
            |square: Square| !walker.has_box[square as usize] && walker.steps_to(square).is_none();
        let is_at_fault = |&&square: &&Square| match deadlock {
            Deadlock::Corral => Dir::ALL
                .into_iter()
                .filter_map(|dir| maze.next(square, dir))
                .any(is_shut_in),
            _ => !maze.is_goal(square),
        };
        Some(Fault::new(
            deadlock.describe(),
            placement
                .boxes
                .iter()
                .filter(is_at_fault)
                .map(|&square| maze.place(square)),
        ))
    }

    fn walk_to(&self, position: &Position, place: Place) -> Option<Vec<Dir>> {
        let maze: Maze = Maze::new(self, position.keeper);
        let placement: Placement = maze.placement(position)?;
        let mut walker = Walker::new(&maze);
        walker.set_boxes(&placement.boxes, true);
        let to = maze
            .square(self.grid.cell(place))
            .filter(|&to| !walker.has_box[to as usize])?;
        walker.walk(&maze, placement.keeper, to)
    }

    fn hint_in_words(&self, _: &Position, moves: &[Dir]) -> String {
        moves
            .last()
            .map(|&dir| self.orientation.shown_dir(dir))
            .map(|dir| format!("Push the marked box {}.", dir.word()))
            .unwrap_or_default()
    }

    fn hint_length(&self, position: &Position, plan: &[Dir]) -> usize {
        let mut keeper = position.keeper;
        for (moves, &dir) in (1..).zip(plan) {
            keeper = keeper.step(dir);
            if position.boxes.contains(&keeper) {
                return moves;
            }
        }
        plan.len()
    }
}

pub fn survey_of(level: &Sokoban, maze: &Maze, heuristic: Heuristic) -> Survey {
    let pushes = || {
        level.grid.cells().map(|cell| {
            maze.square(cell)
                .map(|square| maze.nearest_goal[square as usize])
        })
    };
    let estimate = |pushes: u16| {
        if heuristic == Heuristic::Zero {
            0.0
        } else {
            f32::from(pushes)
        }
    };
    let estimates = pushes()
        .map(|pushes| pushes.filter(|&pushes| pushes != FAR).map(estimate))
        .collect();
    Survey {
        estimates,
        distances: Vec::new(),
        is_dead: pushes().map(|pushes| pushes == Some(FAR)).collect(),
    }
}
