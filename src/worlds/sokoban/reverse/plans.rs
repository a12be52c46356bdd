//! From pulls to the keeper's steps, and between plans that go backward and forward.
//!
//! A pull is kept as a [`Push`]: which box moves, and which way.

use super::{BackStep, Pulling, can_climb};
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::Position;
use crate::worlds::sokoban::maze::{Maze, Placement, Push, Square, Walker, walk_out};
use crate::worlds::sokoban::positions::PositionKey;
use crate::worlds::{Ending, Puzzle};

/// A position of reverse play that is to be won, as the searches see it.
pub struct Retreat<'a> {
    pub maze: &'a Maze,
    pub start: Placement,
    pub can_climb: bool,
    /// Where the level starts the keeper.
    pub home: Square,
}

/// A state of a search in reverse play.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stage {
    pub position: PositionKey,
    pub can_climb: bool,
}

impl<'a> Retreat<'a> {
    /// `None` if something is walled off, so that the level cannot be won.
    pub fn new(world: &Pulling, maze: &'a Maze, from: &Position) -> Option<Self> {
        Some(Self {
            maze,
            start: world.locate(maze, from)?,
            can_climb: can_climb(from),
            home: maze.square(world.home())?,
        })
    }

    /// The position that a forward plan starts from.
    pub fn level_start(&self) -> Placement {
        Placement {
            keeper: self.home,
            boxes: self.maze.goals.clone(),
        }
    }

    pub fn is_won(&self, stage: Stage, boxes: &[Square]) -> bool {
        if boxes != self.maze.goals {
            return false;
        }
        let mut walker: Walker = Walker::new(self.maze);
        walker.set_boxes(boxes, true);
        walker.spread(self.maze, stage.position.keeper, |square| {
            square == self.home
        });
        stage.can_climb || walker.steps_to(self.home).is_some()
    }

    /// The keeper's steps for some pulls, if he can get to each.
    pub fn steps_for(&self, pulls: &[Push]) -> Option<Vec<BackStep>> {
        pull_out(self.maze, &self.start, self.can_climb, pulls)
    }

    /// The forward plan that does what these steps undo. They must win.
    pub fn forward_plan(&self, steps: &[BackStep]) -> Option<Vec<Dir>> {
        let mut keeper: Square = self.start.keeper;
        let mut pushes: Vec<Push> = Vec::new();
        for &step in steps {
            if let BackStep::Pull(dir) = step {
                pushes.push(Push {
                    from: keeper,
                    dir: dir.opposite(),
                });
            }
            keeper = self.maze.next(keeper, step.dir())?;
        }
        pushes.reverse();
        Some(walk_out(self.maze, &self.level_start(), &pushes))
    }

    /// The pulls that undo a forward plan from the level's start.
    pub fn pulls_undoing(&self, plan: &[Dir]) -> Option<Vec<Push>> {
        let mut walker: Walker = Walker::new(self.maze);
        walker.set_boxes(&self.maze.goals, true);
        let mut keeper: Square = self.home;
        let mut pulls: Vec<Push> = Vec::new();
        for &dir in plan {
            keeper = self.maze.next(keeper, dir)?;
            if walker.has_box[keeper as usize] {
                let ahead: Square = self.maze.next(keeper, dir)?;
                walker.has_box.swap(keeper as usize, ahead as usize);
                pulls.push(Push {
                    from: ahead,
                    dir: dir.opposite(),
                });
            }
        }
        pulls.reverse();
        Some(pulls)
    }
}

/// A shortest walk round the boxes or, if there is none and the keeper `can_climb`, over them.
pub fn walk(
    maze: &Maze,
    walker: &mut Walker,
    [from, to]: [Square; 2],
    can_climb: bool,
) -> Option<Vec<BackStep>> {
    let mut way: Option<Vec<Dir>> = walker.walk(maze, from, to);
    if way.is_none() && can_climb {
        way = Walker::new(maze).walk(maze, from, to);
    }
    Some(way?.into_iter().map(BackStep::Walk).collect())
}

pub fn pull_out(
    maze: &Maze,
    start: &Placement,
    can_climb: bool,
    pulls: &[Push],
) -> Option<Vec<BackStep>> {
    let mut walker: Walker = Walker::new(maze);
    walker.set_boxes(&start.boxes, true);
    let mut keeper: Square = start.keeper;
    let mut steps: Vec<BackStep> = Vec::new();
    for &Push { from, dir } in pulls {
        let ahead: Square = maze.next(from, dir)?;
        let can_climb: bool = can_climb && steps.is_empty();
        steps.extend(walk(maze, &mut walker, [keeper, ahead], can_climb)?);
        steps.push(BackStep::Pull(dir));
        walker.has_box.swap(from as usize, ahead as usize);
        keeper = maze.next(ahead, dir)?;
    }
    Some(steps)
}

impl Pulling {
    /// The solution of the forward level that a win in reverse stands for: the same box moves in
    /// the other order, with shortest walks between them. `None` unless the steps win.
    pub fn forward_solution(&self, steps: &[BackStep]) -> Option<Vec<Dir>> {
        let start: Position = self.start();
        let end: Position = self.replay(&start, steps).ok()?;
        if self.ending(&end) != Some(Ending::Won) {
            return None;
        }
        let maze: Maze = self.maze();
        let plan: Vec<Dir> = Retreat::new(self, &maze, &start)?.forward_plan(steps)?;
        // The boxes may have been pulled back onto the goals on the way, and that wins sooner.
        let text: String = self.forward.write_plan(&self.forward.start(), &plan);
        self.forward.winning_plan(&text)
    }
}
