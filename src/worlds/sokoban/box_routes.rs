//! Everywhere that one box can be pushed while the others stand still, for the mouse.

use rustc_hash::FxHashSet;

use super::maze::{Maze, Placement, Push, Square, Walker, walk_out};
use super::positions::{PositionKey, Positions};
use super::{Position, Sokoban};
use crate::search::Place;
use crate::worlds::Heuristic;
use crate::worlds::grid::Dir;

/// The squares that one box can be pushed to, and the way to each.
pub struct BoxRoutes {
    maze: Maze,
    start: Placement,
    /// In order of pushes: the box, the push that brought it, and the entry that it came from.
    reached: Vec<(Square, Option<(Push, usize)>)>,
}

impl Sokoban {
    pub(super) fn maze_and_placement(&self, position: &Position) -> Option<(Maze, Placement)> {
        let maze = Maze::new(self, position.keeper);
        let boxes = position
            .boxes
            .iter()
            .filter_map(|&cell| maze.square(cell))
            .collect();
        let placement = Placement {
            keeper: maze.square(position.keeper)?,
            boxes,
        };
        Some((maze, placement))
    }

    pub fn box_routes(&self, position: &Position, place: Place) -> Option<BoxRoutes> {
        let (maze, start) = self.maze_and_placement(position)?;
        let origin = maze
            .square(self.grid.cell(place))
            .filter(|square| start.boxes.contains(square))?;
        let mut walker: Walker = Walker::new(&maze);
        let mut reached: Vec<(Square, Option<(Push, usize)>)> = vec![(origin, None)];
        let mut seen: FxHashSet<(Square, Dir)> = FxHashSet::default();
        walker.set_boxes(&start.boxes, true);
        walker.set_boxes(&[origin], false);
        let mut head = 0;
        while let Some(&(from, last)) = reached.get(head) {
            let sides = Dir::ALL.map(|dir| {
                maze.next(from, dir)
                    .filter(|&side| !walker.has_box[side as usize])
            });
            let mut unmet = sides.iter().flatten().count();
            walker.set_boxes(&[from], true);
            let keeper: Square = last.map_or(start.keeper, |(push, _)| push.from);
            walker.spread(&maze, keeper, |square| {
                unmet -= usize::from(sides.contains(&Some(square)));
                unmet == 0
            });
            walker.set_boxes(&[from], false);
            for dir in Dir::ALL {
                let behind: Option<Square> = sides[dir.opposite() as usize];
                let can_push: bool = behind.is_some_and(|behind| walker.steps_to(behind).is_some());
                if can_push && let Some(to) = sides[dir as usize] {
                    let is_new: bool = seen.insert((to, dir));
                    if is_new {
                        reached.push((to, Some((Push { from, dir }, head))));
                    }
                }
            }
            head += 1;
        }
        Some(BoxRoutes {
            maze,
            start,
            reached,
        })
    }
}

impl BoxRoutes {
    pub fn origin(&self) -> Place {
        self.maze.place(self.reached[0].0)
    }

    pub fn places(&self) -> Vec<Place> {
        let mut places: Vec<Place> = self
            .reached
            .iter()
            .map(|entry| self.maze.place(entry.0))
            .filter(|&place| place != self.origin())
            .collect();
        places.sort_unstable();
        places.dedup();
        places
    }

    /// Those of [`BoxRoutes::places`] where leaving the box is proved to lose, in the same order.
    pub fn losing_places(&self) -> Vec<Place> {
        if self.start.boxes.len() != self.maze.goals.len() {
            return self.places();
        }
        let origin: Square = self.reached[0].0;
        let mut start: Placement = self.start.clone();
        start.boxes.sort_unstable();
        let index: usize = start.boxes.partition_point(|&square| square < origin);
        let mut positions: Positions = Positions::new(&self.maze, &start, Heuristic::Matching);
        let before: PositionKey = positions.start;
        let mut losing: Vec<Place> = Vec::new();
        for &(square, _) in self.reached.iter().filter(|entry| entry.0 != origin) {
            let after: PositionKey = PositionKey {
                boxes: positions.after(before.boxes, index, square),
                ..before
            };
            if positions.estimate(after).is_err() {
                losing.push(self.maze.place(square));
            }
        }
        losing.sort_unstable();
        losing.dedup();
        losing
    }

    /// The moves that take the box to a place in the fewest pushes.
    pub fn plan(&self, place: Place) -> Option<Vec<Dir>> {
        let (_, last) = self
            .reached
            .iter()
            .find(|entry| self.maze.place(entry.0) == place)?;
        let mut pushes: Vec<Push> =
            std::iter::successors(*last, |&(_, before)| self.reached[before].1)
                .map(|(push, _)| push)
                .collect();
        pushes.reverse();
        Some(walk_out(&self.maze, &self.start, &pushes))
    }
}
