//! Sokoban by single steps, as the textbook agents search it.

use super::maze::{Layout, Maze};
use super::positions::{Positions, State};
use crate::search::{DeadEnd, Glimpse, Moves, Problem};
use crate::worlds::Heuristic;
use crate::worlds::grid::Dir;

pub struct Steps<'a>(Positions<'a>);

impl<'a> Steps<'a> {
    pub fn new(maze: &'a Maze, start: &Layout, heuristic: Heuristic) -> Self {
        Self(Positions::new(maze, start, heuristic))
    }
}

impl Problem for Steps<'_> {
    type State = State;
    type Action = Dir;

    const CHECK_EVERY: u64 = 16;

    fn start(&mut self) -> State {
        self.0.start
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_solved(state)
    }

    fn successors(&mut self, state: State, moves: &mut Moves<Self>) {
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
            moves.push((dir, State { boxes, keeper }, 1));
        }
    }

    fn estimate(&mut self, state: State) -> Result<f32, DeadEnd> {
        self.0.estimate(state)
    }

    fn dead_end(&self, state: State) -> Option<DeadEnd> {
        self.0.estimate(state).err()
    }

    fn glimpse(&self, state: State) -> Glimpse {
        self.0.glimpse(state)
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}
