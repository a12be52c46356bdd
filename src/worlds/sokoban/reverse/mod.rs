//! Reverse play: the boxes begin on the goals, and are pulled back to where the level starts them.

mod coaching;
mod plans;
mod pulls;
mod steps;
mod strong;

use std::sync::Arc;

use super::maze::{Maze, Placement};
use super::{Position, Sokoban, Tile, lurd};
use crate::search::{Budget, Glimpse, Observer, Place, Priority, Report};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::{
    Agent, AgentReport, Choice, Ending, Fault, Heuristic, Level, Listed, MoveError, PlanError,
    Puzzle, Tally, WorldKind,
};

/// A Sokoban level, played from its end to its start. A [`Position`]'s `pushes` are the pulls.
#[derive(Clone, Debug, PartialEq)]
pub struct Pulling {
    pub forward: Arc<Sokoban>,
}

/// One step of the keeper in reverse play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackStep {
    Walk(Dir),
    /// The box behind him follows.
    Pull(Dir),
}

impl BackStep {
    pub fn dir(self) -> Dir {
        match self {
            BackStep::Walk(dir) | BackStep::Pull(dir) => dir,
        }
    }
}

/// A solution may end with the keeper anywhere, so until the first pull he can step over boxes.
fn can_climb(position: &Position) -> bool {
    position.pushes == 0
}

impl Pulling {
    /// A pull if one can be made this way, and otherwise a walk.
    pub fn pull_or_walk(&self, position: &Position, dir: Dir) -> BackStep {
        match self.apply(position, BackStep::Pull(dir)) {
            Ok(_) => BackStep::Pull(dir),
            Err(_) => BackStep::Walk(dir),
        }
    }

    /// Where the level starts the keeper.
    pub fn home(&self) -> Cell {
        let mut keepers = self.forward.grid.cells_where(Tile::has_keeper);
        keepers.next().unwrap_or_default()
    }

    fn maze(&self) -> Maze {
        Maze::for_pulling(&self.forward, self.home())
    }

    /// Whether some box or goal that the keeper can never reach lacks its partner.
    fn is_walled_off(&self, maze: &Maze) -> bool {
        let grid: &Grid<Tile> = &self.forward.grid;
        grid.cells_where(|tile| tile.has_box() != tile.has_goal())
            .any(|cell| maze.square(cell).is_none())
    }

    /// `None` if the level can never be won because something is walled off.
    fn locate(&self, maze: &Maze, position: &Position) -> Option<Placement> {
        let mut placement: Placement = maze.placement(position)?;
        placement.boxes.sort_unstable();
        (!self.is_walled_off(maze)).then_some(placement)
    }
}

/// It is no world of its own: packs, files and races hold the forward level.
impl Listed for Pulling {
    const KIND: WorldKind = WorldKind::Sokoban;

    fn into_level(self: Arc<Self>) -> Level {
        self.forward.clone().into_level()
    }

    fn of_level(_: &Level) -> Option<&Arc<Self>> {
        None
    }
}

impl Puzzle for Pulling {
    type State = Position;
    type Action = BackStep;

    const NAME: &str = "Sokoban in reverse";
    const AUTO: &str = "The strong solver: finds a way from the level's start to this position, \
        and plays it backward.";
    const HEURISTICS: &[Heuristic] = Sokoban::HEURISTICS;
    const IS_REVERSED: bool = true;

    fn faults(&self) -> Vec<Fault> {
        self.forward.faults()
    }

    fn canonical_text(&self) -> String {
        self.forward.canonical_text()
    }

    fn start(&self) -> Position {
        let grid: &Grid<Tile> = &self.forward.grid;
        let home: Cell = self.home();
        // His own square may be a goal, and so under a box.
        let keeper: Option<Cell> = self
            .forward
            .inside()
            .cells_where(|is_inside| is_inside)
            .filter(|&cell| !grid[cell].has_goal())
            .min_by_key(|cell| cell.row.abs_diff(home.row) + cell.col.abs_diff(home.col));
        Position {
            keeper: keeper.unwrap_or(home),
            boxes: grid.cells_where(Tile::has_goal).collect(),
            pushes: 0,
        }
    }

    fn apply(&self, position: &Position, step: BackStep) -> Result<Position, MoveError> {
        let keeper: Cell = position.keeper.step(step.dir());
        if !self.forward.is_open(keeper) {
            return Err(MoveError::Wall);
        }
        let is_climbing: bool = can_climb(position) && matches!(step, BackStep::Walk(_));
        let is_in_the_way = |&cell: &Cell| cell == keeper || cell == position.keeper;
        if !is_climbing && position.boxes.iter().any(is_in_the_way) {
            return Err(MoveError::BoxInTheWay);
        }
        let mut next: Position = Position {
            keeper,
            ..position.clone()
        };
        if let BackStep::Pull(dir) = step {
            let behind: Cell = position.keeper.step(dir.opposite());
            let pulled: Option<usize> = position.boxes.iter().position(|&cell| cell == behind);
            let pulled: usize = pulled.ok_or(MoveError::NothingToPull)?;
            Arc::make_mut(&mut next.boxes)[pulled] = position.keeper;
            next.pushes += 1;
        }
        Ok(next)
    }

    fn ending(&self, position: &Position) -> Option<Ending> {
        let grid: &Grid<Tile> = &self.forward.grid;
        if !position.boxes.iter().all(|&cell| grid[cell].has_box()) {
            return None;
        }
        let is_free = |cell: Cell| self.forward.is_open(cell) && !grid[cell].has_box();
        let is_home: bool =
            can_climb(position) || grid.flood([self.home()], is_free)[position.keeper];
        is_home.then_some(Ending::Won)
    }

    fn glimpse(&self, position: &Position) -> Glimpse {
        self.forward.glimpse(position)
    }

    fn tally(&self, position: &Position) -> Option<Tally> {
        self.forward.tally(position)
    }

    fn name_of(&self, place: Place) -> String {
        self.forward.name_of(place)
    }

    /// As LURD, but the case matters, since a step away from a box need not pull it.
    fn read_plan(text: &str) -> Result<Vec<BackStep>, PlanError> {
        lurd::read_with(text, |dir, is_capital| {
            if is_capital {
                BackStep::Pull(dir)
            } else {
                BackStep::Walk(dir)
            }
        })
    }

    fn write_plan(&self, _: &Position, plan: &[BackStep]) -> String {
        let letter = |step: &BackStep| match step {
            BackStep::Walk(dir) => dir.letter(),
            BackStep::Pull(dir) => dir.letter().to_ascii_uppercase(),
        };
        plan.iter().map(letter).collect()
    }

    fn improve(&self, from: &Position, plan: Vec<BackStep>, budget: &Budget) -> Vec<BackStep> {
        let shorter: Option<Vec<BackStep>> = strong::improve(self, from, &plan, budget);
        shorter.filter(|it| it.len() < plan.len()).unwrap_or(plan)
    }

    fn tidy(&self, from: &Position, plan: Vec<BackStep>, budget: &Budget) -> Vec<BackStep> {
        let mut moment: Budget = budget.clone();
        moment.time = super::TIDY_TIME;
        self.improve(from, plan, &moment)
    }

    fn agents(&self) -> Vec<Agent> {
        [&Agent::GENERAL[..], &[Agent::FewestPushes]].concat()
    }

    fn solve(
        &self,
        from: &Position,
        choice: Choice,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<BackStep> {
        let meter: crate::search::Meter = budget.start();
        let maze: Maze = self.maze().pruning(choice.is_pruning());
        let Some(task) = plans::Retreat::new(self, &maze, from) else {
            return meter.report(Ok(None)).into();
        };
        let report: Report<BackStep> = match choice.agent {
            Agent::Auto => strong::solve(&self.forward, &task, meter, observer),
            Agent::FewestPushes => pulls::solve(&task, Priority::Sum, meter, observer),
            _ => choice.run(
                &mut steps::Steps::new(&task, choice.heuristic),
                meter,
                observer,
            ),
        };
        report.into()
    }
}
