//! Sokoban by single steps, as the textbook agents search it.

use super::maze::{Maze, Placement, Square};
use super::positions::{PositionKey, Positions};
use crate::search::{DeadEnd, Glimpse, Moves, Problem};
use crate::worlds::Heuristic;
use crate::worlds::grid::Dir;

/// The search problem in which each move is one step of the keeper.
pub struct Steps<'a> {
    positions: Positions<'a>,
    is_walled_off: bool,
}

impl<'a> Steps<'a> {
    pub fn new(maze: &'a Maze, start: &Placement, heuristic: Heuristic) -> Self {
        Self {
            positions: Positions::new(maze, start, heuristic),
            is_walled_off: false,
        }
    }

    /// For a level that [`Maze::locate`] refuses: the keeper can move, but never win.
    pub fn walled_off(maze: &'a Maze, start: &Placement) -> Self {
        Self {
            is_walled_off: true,
            ..Self::new(maze, start, Heuristic::Zero)
        }
    }

    /// Sorted.
    pub fn boxes(&self, state: PositionKey) -> &[Square] {
        self.positions.boxes(state.boxes)
    }

    fn guess(&self, state: PositionKey) -> Result<f32, DeadEnd> {
        if self.is_walled_off && self.positions.maze.prunes {
            return Err("a box or a goal is walled off from the keeper");
        }
        self.positions.estimate(state)
    }
}

impl Problem for Steps<'_> {
    type State = PositionKey;
    type Action = Dir;

    const CHECK_EVERY: u64 = 16;

    fn start(&mut self) -> PositionKey {
        self.positions.start
    }

    fn is_goal(&self, state: PositionKey) -> bool {
        !self.is_walled_off && self.positions.is_solved(state)
    }

    fn successors(&mut self, state: PositionKey, moves: &mut Moves<Self>) {
        let maze = self.positions.maze;
        for dir in Dir::ALL {
            let Some(keeper) = maze.next(state.keeper, dir) else {
                continue;
            };
            let standing = self.positions.boxes(state.boxes);
            let boxes = match (standing.binary_search(&keeper), maze.next(keeper, dir)) {
                (Err(_), _) => state.boxes,
                (Ok(index), Some(to)) if standing.binary_search(&to).is_err() => {
                    self.positions.after(state.boxes, index, to)
                }
                _ => continue,
            };
            moves.push((dir, PositionKey { boxes, keeper }, 1));
        }
    }

    fn estimate(&mut self, state: PositionKey) -> Result<f32, DeadEnd> {
        self.guess(state)
    }

    fn dead_end(&self, state: PositionKey) -> Option<DeadEnd> {
        self.guess(state).err()
    }

    fn glimpse(&self, state: PositionKey) -> Glimpse {
        self.positions.glimpse(state)
    }

    fn glimpse_after(&self, parent: PositionKey, state: PositionKey) -> Glimpse {
        self.positions.glimpse_after(parent, state)
    }

    fn extra_work(&self) -> usize {
        self.positions.extra_work()
    }

    fn bytes(&self) -> usize {
        self.positions.bytes()
    }
}
