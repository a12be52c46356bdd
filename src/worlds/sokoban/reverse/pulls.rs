//! Reverse play from pull to pull, with walking free.

use super::BackStep;
use super::plans::{Retreat, Stage};
use crate::search::{self, DeadEnd, Glimpse, Meter, Moves, Observer, Priority, Problem, Report};
use crate::worlds::Heuristic;
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::maze::{Maze, Push, Square, Walker};
use crate::worlds::sokoban::positions::{PositionKey, Positions};

/// The search problem in which each move is one pull.
pub struct Pulls<'a> {
    retreat: &'a Retreat<'a>,
    positions: Positions<'a>,
    /// It holds no boxes between calls.
    walker: Walker,
    meter: Meter,
}

pub fn solve(
    retreat: &Retreat,
    priority: Priority,
    meter: Meter,
    observer: &mut impl Observer,
) -> Report<BackStep> {
    let mut problem: Pulls = Pulls::new(retreat, meter.clone());
    search::best_first(&mut problem, priority, meter, observer)
        .optimal_if(priority == Priority::Sum)
        .map_plan(|pulls| {
            let steps: Option<Vec<BackStep>> = retreat.steps_for(&pulls);
            steps.expect("the search makes only pulls that the keeper can reach")
        })
}

/// Each pull that the keeper can get to, with its box's index and the two squares ahead of that box.
/// The walker must hold the boxes.
pub fn options(
    maze: &Maze,
    walker: &mut Walker,
    boxes: &[Square],
    keeper: Square,
    can_climb: bool,
) -> Vec<(usize, Push, [Square; 2])> {
    walker.spread(maze, keeper, |_| false);
    let mut options: Vec<(usize, Push, [Square; 2])> = Vec::new();
    for (index, &from) in boxes.iter().enumerate() {
        for dir in Dir::ALL {
            let free_after = |square: Square| {
                maze.next(square, dir)
                    .filter(|&next| !walker.has_box[next as usize])
            };
            if let Some(ahead) = free_after(from)
                && let Some(beyond) = free_after(ahead)
                && (can_climb || walker.steps_to(ahead).is_some())
            {
                options.push((index, Push { from, dir }, [ahead, beyond]));
            }
        }
    }
    options
}

impl<'a> Pulls<'a> {
    pub fn new(retreat: &'a Retreat<'a>, meter: Meter) -> Self {
        Self {
            retreat,
            positions: Positions::new(retreat.maze, &retreat.start, Heuristic::Matching),
            walker: Walker::new(retreat.maze),
            meter,
        }
    }

    pub fn boxes(&self, stage: Stage) -> &[Square] {
        self.positions.boxes(stage.position.boxes)
    }

    /// The squares that the keeper can walk to.
    pub fn region(&mut self, stage: Stage) -> &[Square] {
        let boxes: &[Square] = self.positions.boxes(stage.position.boxes);
        self.walker.set_boxes(boxes, true);
        self.walker
            .spread(self.retreat.maze, stage.position.keeper, |_| false);
        self.walker.set_boxes(boxes, false);
        self.walker.reached()
    }
}

impl Problem for Pulls<'_> {
    type State = Stage;
    type Action = Push;

    const CHECK_EVERY: u64 = 1;

    fn start(&mut self) -> Stage {
        Stage {
            position: self.positions.start,
            can_climb: self.retreat.can_climb,
        }
    }

    fn is_goal(&self, stage: Stage) -> bool {
        self.retreat.is_won(stage, self.boxes(stage))
    }

    fn successors(&mut self, stage: Stage, moves: &mut Moves<Self>) {
        let PositionKey { boxes: set, keeper } = stage.position;
        let boxes: &[Square] = self.positions.boxes(set);
        self.walker.set_boxes(boxes, true);
        let options: Vec<(usize, Push, [Square; 2])> = options(
            self.retreat.maze,
            &mut self.walker,
            boxes,
            keeper,
            stage.can_climb,
        );
        self.walker.set_boxes(boxes, false);
        for (count, (index, pull, [ahead, beyond])) in options.into_iter().enumerate() {
            // One expansion of a vast board can outlast the budget.
            if count % 64 == 63 && self.meter.check_holding(self.bytes()).is_err() {
                break;
            }
            let mut child: Stage = Stage {
                position: PositionKey {
                    boxes: self.positions.after(set, index, ahead),
                    keeper: beyond,
                },
                can_climb: false,
            };
            if self.dead_end(child).is_none() {
                // The keeper's first square in reading order stands for all that he can reach.
                let first: Option<Square> = self.region(child).iter().copied().min();
                child.position.keeper = first.unwrap_or(beyond);
            }
            moves.push((pull, child, 1));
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

    fn bytes(&self) -> usize {
        self.positions.bytes()
    }
}
