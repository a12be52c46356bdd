//! Sokoban by single steps, as the textbook agents search it.

use super::maze::{Maze, Placement};
use super::positions::{PositionKey, Positions};
use crate::search::{DeadEnd, Glimpse, Moves, Problem};
use crate::worlds::Heuristic;
use crate::worlds::grid::Dir;

/// The search problem in which each move is one step of the keeper.
pub struct Steps<'a>(Positions<'a>);

impl<'a> Steps<'a> {
    pub fn new(maze: &'a Maze, start: &Placement, heuristic: Heuristic) -> Self {
        Self(Positions::new(maze, start, heuristic))
    }
}

impl Problem for Steps<'_> {
    type State = PositionKey;
    type Action = Dir;

    const CHECK_EVERY: u64 = 16;

    fn start(&mut self) -> PositionKey {
        self.0.start
    }

    fn is_goal(&self, state: PositionKey) -> bool {
        self.0.is_solved(state)
    }

    fn successors(&mut self, state: PositionKey, moves: &mut Moves<Self>) {
        let maze = self.0.maze;
        for dir in Dir::ALL {
            let Some(keeper) = maze.next(state.keeper, dir) else {
                continue;
            };
            let standing = self.0.boxes(state.boxes);
            let boxes = match (standing.binary_search(&keeper), maze.next(keeper, dir)) {
                (Err(_), _) => state.boxes,
                (Ok(index), Some(to)) if standing.binary_search(&to).is_err() => {
                    self.0.after(state.boxes, index, to)
                }
                _ => continue,
            };
            moves.push((dir, PositionKey { boxes, keeper }, 1));
        }
    }

    fn estimate(&mut self, state: PositionKey) -> Result<f32, DeadEnd> {
        self.0.estimate(state)
    }

    fn dead_end(&self, state: PositionKey) -> Option<DeadEnd> {
        self.0.estimate(state).err()
    }

    fn glimpse(&self, state: PositionKey) -> Glimpse {
        self.0.glimpse(state)
    }

    fn glimpse_after(&self, parent: PositionKey, state: PositionKey) -> Glimpse {
        self.0.glimpse_after(parent, state)
    }

    fn extra_work(&self) -> usize {
        self.0.extra_work()
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}
