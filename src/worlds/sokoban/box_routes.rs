//! Everywhere that one box can be pushed or pulled while the others stand still, for the mouse.

use rustc_hash::FxHashSet;

use super::Position;
use super::maze::{Maze, Placement, Push, Square, Walker};
use super::positions::{PositionKey, Positions};
use crate::search::Place;
use crate::worlds::Heuristic;
use crate::worlds::grid::{Cell, Dir};

/// The squares that one box can be moved to, and the way to each.
pub struct BoxRoutes {
    pub(super) maze: Maze,
    pub(super) start: Placement,
    /// The keeper may step over boxes on the way to his first pull.
    pub(super) can_climb: bool,
    /// In order of pushes: the box, the push that brought it, and the entry that it came from.
    reached: Vec<(Square, Option<(Push, usize)>)>,
}

impl BoxRoutes {
    /// `None` unless a box that the keeper could get to stands on `cell`.
    pub(super) fn new(
        maze: Maze,
        position: &Position,
        cell: Cell,
        can_climb: bool,
    ) -> Option<Self> {
        let start: Placement = maze.placement(position)?;
        let origin: Square = maze
            .square(cell)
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
            let keeper: Square = last
                .and_then(|(push, _)| maze.footing(push))
                .map_or(start.keeper, |[_, after]| after);
            walker.spread(&maze, keeper, |square| {
                unmet -= usize::from(sides.contains(&Some(square)));
                unmet == 0
            });
            walker.set_boxes(&[from], false);
            for dir in Dir::ALL {
                let Some([stand, after]) = maze.footing(Push { from, dir }) else {
                    continue;
                };
                let is_in_reach: bool =
                    walker.steps_to(stand).is_some() || (can_climb && last.is_none());
                let has_room: bool =
                    !walker.has_box[stand as usize] && !walker.has_box[after as usize];
                if is_in_reach
                    && has_room
                    && let Some(to) = sides[dir as usize]
                {
                    let is_new: bool = seen.insert((to, dir));
                    if is_new {
                        reached.push((to, Some((Push { from, dir }, head))));
                    }
                }
            }
            head += 1;
        }
        Some(Self {
            maze,
            start,
            can_climb,
            reached,
        })
    }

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

    /// The fewest pushes or pulls that take the box to a place.
    pub(super) fn way_to(&self, place: Place) -> Option<Vec<Push>> {
        let (_, last) = self
            .reached
            .iter()
            .find(|entry| self.maze.place(entry.0) == place)?;
        let mut pushes: Vec<Push> =
            std::iter::successors(*last, |&(_, before)| self.reached[before].1)
                .map(|(push, _)| push)
                .collect();
        pushes.reverse();
        Some(pushes)
    }
}
