//! Reverse play by single steps, as the textbook agents search it.

use super::BackStep;
use super::plans::{Retreat, Stage};
use crate::search::{DeadEnd, Glimpse, Moves, Problem};
use crate::worlds::Heuristic;
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::maze::{Maze, Square};
use crate::worlds::sokoban::positions::{PositionKey, Positions};

/// The search problem in which each move is one step of the keeper, with a box or without.
pub struct Steps<'a> {
    retreat: &'a Retreat<'a>,
    positions: Positions<'a>,
}

impl<'a> Steps<'a> {
    pub fn new(retreat: &'a Retreat<'a>, heuristic: Heuristic) -> Self {
        Self {
            retreat,
            positions: Positions::new(retreat.maze, &retreat.start, heuristic),
        }
    }
}

impl Problem for Steps<'_> {
    type State = Stage;
    type Action = BackStep;

    const CHECK_EVERY: u64 = 16;

    fn start(&mut self) -> Stage {
        Stage {
            position: self.positions.start,
            can_climb: self.retreat.can_climb,
        }
    }

    fn is_goal(&self, stage: Stage) -> bool {
        let boxes: &[Square] = self.positions.boxes(stage.position.boxes);
        self.retreat.is_won(stage, boxes)
    }

    fn successors(&mut self, stage: Stage, moves: &mut Moves<Self>) {
        let maze: &Maze = self.retreat.maze;
        let PositionKey {
            boxes,
            keeper: from,
        } = stage.position;
        for dir in Dir::ALL {
            let Some(keeper) = maze.next(from, dir) else {
                continue;
            };
            let index_of = |square: Square| self.positions.boxes(boxes).binary_search(&square).ok();
            let is_clear: bool = index_of(from).is_none() && index_of(keeper).is_none();
            let behind: Option<usize> = maze.next(from, dir.opposite()).and_then(index_of);
            if is_clear || stage.can_climb {
                let position: PositionKey = PositionKey { boxes, keeper };
                moves.push((BackStep::Walk(dir), Stage { position, ..stage }, 1));
            }
            if is_clear && let Some(index) = behind {
                let pulled: Stage = Stage {
                    position: PositionKey {
                        boxes: self.positions.after(boxes, index, from),
                        keeper,
                    },
                    can_climb: false,
                };
                moves.push((BackStep::Pull(dir), pulled, 1));
            }
        }
    }

    fn estimate(&mut self, stage: Stage) -> Result<f32, DeadEnd> {
        self.positions.estimate(stage.position)
    }

    fn dead_end(&self, stage: Stage) -> Option<DeadEnd> {
        self.positions.estimate(stage.position).err()
    }

    fn glimpse(&self, stage: Stage) -> Glimpse {
        self.positions.glimpse(stage.position)
    }

    fn glimpse_after(&self, parent: Stage, stage: Stage) -> Glimpse {
        self.positions
            .glimpse_after(parent.position, stage.position)
    }

    fn extra_work(&self) -> usize {
        self.positions.extra_work()
    }

    fn bytes(&self) -> usize {
        self.positions.bytes()
    }
}
