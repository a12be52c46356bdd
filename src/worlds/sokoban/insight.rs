//! Dead squares, lost positions, and the walks and pushes that the mouse asks for.

use rustc_hash::FxHashMap;

use super::maze::{FAR, Layout, Maze, Push, Square, Walker, walk_out};
use super::positions::{Deadlock, deadlock_at};
use super::{Position, Sokoban};
use crate::search::Place;
use crate::worlds::grid::Dir;
use crate::worlds::{Fault, Heuristic, Insight, Survey, World};

impl Insight for Sokoban {
    /// A square's value is the pushes from it to the nearest goal, of which both heuristics are sums.
    fn survey(&self, heuristic: Heuristic) -> Survey {
        let maze = Maze::new(self, self.start().keeper);
        let pushes = || {
            self.grid.cells().map(|cell| maze.square(cell).map(|square| maze.nearest_goal[square as usize]))
        };
        let estimate = |pushes: u16| if heuristic == Heuristic::Zero { 0.0 } else { f32::from(pushes) };
        let estimates = pushes().map(|pushes| pushes.filter(|&pushes| pushes != FAR).map(estimate)).collect();
        Survey {
            estimates,
            distances: Vec::new(),
            is_dead: pushes().map(|pushes| pushes == Some(FAR)).collect(),
        }
    }

    fn doom(&self, position: &Position) -> Option<Fault> {
        let maze = Maze::new(self, position.keeper);
        let Some(layout) = maze.locate(self, position) else {
            let is_stranded = |&cell: &_| {
                maze.square(cell).is_none() && self.grid[cell].has_box() != self.grid[cell].has_goal()
            };
            let stranded = self.grid.cells().filter(is_stranded).map(|cell| self.grid.place(cell));
            return Some(Fault::new("a box or a goal is walled off from the keeper", stranded));
        };
        if let Some((deadlock, boxes)) =
            layout.boxes.iter().find_map(|&square| deadlock_at(&maze, &layout.boxes, square))
        {
            return Some(Fault::new(deadlock.describe(), boxes.into_iter().map(|square| maze.place(square))));
        }
        let deadlock = super::solver::lookout(&maze)?.inspect(layout.keeper, &layout.boxes).err()?;
        let mut walker = Walker::new(&maze);
        walker.set_boxes(&layout.boxes, true);
        walker.spread(&maze, layout.keeper, |_| false);
        let is_shut_in =
            |square: Square| !walker.has_box[square as usize] && walker.steps_to(square).is_none();
        let is_at_fault = |&&square: &&Square| match deadlock {
            Deadlock::Corral => Dir::ALL.into_iter().filter_map(|dir| maze.next(square, dir)).any(is_shut_in),
            _ => !maze.is_goal(square),
        };
        Some(Fault::new(
            deadlock.describe(),
            layout.boxes.iter().filter(is_at_fault).map(|&square| maze.place(square)),
        ))
    }

    fn walk_to(&self, position: &Position, place: Place) -> Option<Vec<Dir>> {
        let (maze, layout) = self.standing(position)?;
        let mut walker = Walker::new(&maze);
        walker.set_boxes(&layout.boxes, true);
        let to = maze.square(self.grid.cell(place)).filter(|&to| !walker.has_box[to as usize])?;
        walker.walk(&maze, layout.keeper, to)
    }

    fn hint_in_words(&self, _: &Position, moves: &[Dir]) -> String {
        moves.last().map(|dir| format!("Push the marked box {}.", dir.word())).unwrap_or_default()
    }

    fn hint_length(&self, position: &Position, plan: &[Dir]) -> usize {
        let mut keeper = position.keeper;
        let is_push = |&dir: &Dir| {
            keeper = keeper.step(dir);
            position.boxes.contains(&keeper)
        };
        plan.iter().position(is_push).map_or(plan.len(), |index| index + 1)
    }
}

/// Everywhere that one box can be pushed while the others stand still.
pub struct BoxRoutes {
    maze: Maze,
    start: Layout,
    /// In order of pushes: the box, the push that brought it, and the entry that it came from.
    reached: Vec<(Square, Option<(Push, usize)>)>,
}

impl Sokoban {
    fn standing(&self, position: &Position) -> Option<(Maze, Layout)> {
        let maze = Maze::new(self, position.keeper);
        let boxes = position.boxes.iter().filter_map(|&cell| maze.square(cell)).collect();
        let layout = Layout { keeper: maze.square(position.keeper)?, boxes };
        Some((maze, layout))
    }

    pub fn box_routes(&self, position: &Position, place: Place) -> Option<BoxRoutes> {
        let (maze, start) = self.standing(position)?;
        let origin = maze.square(self.grid.cell(place)).filter(|square| start.boxes.contains(square))?;
        let (mut walker, mut reached, mut seen) =
            (Walker::new(&maze), vec![(origin, None::<(Push, usize)>)], FxHashMap::default());
        walker.set_boxes(&start.boxes, true);
        walker.set_boxes(&[origin], false);
        let mut head = 0;
        while let Some(&(from, last)) = reached.get(head) {
            let sides =
                Dir::ALL.map(|dir| maze.next(from, dir).filter(|&side| !walker.has_box[side as usize]));
            let mut unmet = sides.iter().flatten().count();
            walker.set_boxes(&[from], true);
            walker.spread(&maze, last.map_or(start.keeper, |(push, _)| push.from), |square| {
                unmet -= usize::from(sides.contains(&Some(square)));
                unmet == 0
            });
            walker.set_boxes(&[from], false);
            for dir in Dir::ALL {
                if let Some(to) = sides[dir as usize]
                    && sides[dir.opposite() as usize].and_then(|behind| walker.steps_to(behind)).is_some()
                    && seen.insert((to, dir), ()).is_none()
                {
                    reached.push((to, Some((Push { from, dir }, head))));
                }
            }
            head += 1;
        }
        Some(BoxRoutes { maze, start, reached })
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

    /// The moves that take the box to a place in the fewest pushes.
    pub fn plan(&self, place: Place) -> Option<Vec<Dir>> {
        let (_, last) = self.reached.iter().find(|entry| self.maze.place(entry.0) == place)?;
        let mut pushes: Vec<Push> = std::iter::successors(*last, |&(_, before)| self.reached[before].1)
            .map(|(push, _)| push)
            .collect();
        pushes.reverse();
        Some(walk_out(&self.maze, &self.start, &pushes))
    }
}
