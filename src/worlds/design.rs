//! What the editor and the generator need of a world.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Dir, Grid};
use super::{Agent, Choice, Fault, Insight, Level, Outcome, Puzzle, Random, WorldKind, with_kind};
use crate::search::{Budget, Unobserved};

/// How hard a level is, by its world's own measure.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    clap::ValueEnum,
    Serialize,
    Deserialize,
)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    pub fn word(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// Where a measure falls among the least that is medium and the least that is hard.
    pub(super) fn of(measure: u64, [medium, hard]: [u64; 2]) -> Self {
        Self::ALL[usize::from(measure >= medium) + usize::from(measure >= hard)]
    }
}

/// What the solver makes of a level that is being designed.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict<A> {
    Solvable {
        plan: Vec<A>,
        is_optimal: bool,
        difficulty: Difficulty,
    },
    /// This plan wins, but nothing that the explorer can know would lead to it.
    OnlyByLuck(Vec<A>),
    Impossible,
    Unknown,
}

impl<A> Verdict<A> {
    pub fn plan(&self) -> Option<&[A]> {
        match self {
            Verdict::Solvable { plan, .. } | Verdict::OnlyByLuck(plan) => Some(plan),
            Verdict::Impossible | Verdict::Unknown => None,
        }
    }

    /// What the plan spends on `world`, the level that was judged.
    pub fn par(&self, world: &impl Puzzle<Action = A>) -> Option<u32> {
        if let Verdict::Solvable { plan, .. } = self {
            Some(world.spent_on(&world.start(), plan) as u32)
        } else {
            None
        }
    }
}

/// A world whose levels can be edited, judged and generated.
pub trait Design: Insight {
    /// The agents that judge a level: each is slower than the last, and tells more.
    const JUDGES: &[Agent] = &[Agent::Auto];

    fn blank() -> Self;
    /// A level that can be won, or `None` once the budget is cancelled. It depends on nothing but
    /// `random` and the difficulty.
    fn generate_within(
        random: &mut Random,
        difficulty: Difficulty,
        budget: &Budget,
    ) -> Option<Self>;
    fn difficulty(&self, moves: usize, expanded: u64) -> Difficulty;

    #[cfg(test)]
    fn generate(random: &mut Random, difficulty: Difficulty) -> Self {
        Self::generate_within(random, difficulty, &Budget::untimed()).unwrap()
    }

    /// What is likely a mistake, though it does not make the level invalid.
    fn warnings(&self) -> Vec<Fault> {
        Vec::new()
    }

    fn judge(&self, agent: Agent, budget: &Budget) -> Verdict<Self::Action> {
        let report = self.solve(
            &self.start(),
            Choice::of::<Self>(agent),
            budget,
            &mut Unobserved,
        );
        match report.status {
            Outcome::Solved => {
                let difficulty = self.difficulty(report.plan.len(), report.expanded);
                Verdict::Solvable {
                    plan: report.plan,
                    is_optimal: report.optimal,
                    difficulty,
                }
            }
            Outcome::Unsolvable => Verdict::Impossible,
            _ => Verdict::Unknown,
        }
    }
}

impl WorldKind {
    pub fn blank(self) -> Level {
        with_kind!(self, W => W::blank().into())
    }
}

/// A way to turn or flip a level that leaves it as hard as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Rotate,
    Mirror,
}

impl Symmetry {
    /// Where a direction points on a grid that is rotated, or mirrored left to right.
    pub(super) fn carry(self, dir: Dir) -> Dir {
        match (self, dir) {
            (Symmetry::Rotate, _) => dir.turned(1),
            (Symmetry::Mirror, Dir::Left | Dir::Right) => dir.opposite(),
            (Symmetry::Mirror, Dir::Up | Dir::Down) => dir,
        }
    }
}

/// A world whose levels are painted square by square.
pub trait Tiled: Design {
    type Tile: Copy + PartialEq + Send + Sync;

    /// What each brush lays down. [`Tiled::EMPTY`] is among them, and is the eraser.
    const BRUSHES: &[(&str, Self::Tile)];
    const EMPTY: Self::Tile;
    /// Those that the rules allow.
    const SYMMETRIES: &[Symmetry] = &[Symmetry::Mirror];
    const SIDES: std::ops::RangeInclusive<i32>;

    fn grid(&self) -> &Grid<Self::Tile>;
    /// The same level on another grid, with whatever the rules fix put back in its place.
    fn with_grid(&self, grid: Grid<Self::Tile>) -> Self;
    /// Lays a brush's tile on a square of the grid, mixing it with what is there as the rules
    /// allow.
    fn paint_cell(&self, grid: &mut Grid<Self::Tile>, cell: Cell, brush: Self::Tile);
    /// For one of [`Tiled::SYMMETRIES`].
    fn transformed(&self, symmetry: Symmetry) -> Self;
    /// What does on the transformed level what `plan` does on this one.
    fn transformed_plan(&self, plan: &[Self::Action], symmetry: Symmetry) -> Vec<Self::Action>;

    /// The same for a plan in text, which need not win. `None` if it cannot be read.
    fn transformed_text(&self, text: &str, symmetry: Symmetry) -> Option<String> {
        let plan = self.transformed_plan(&Self::read_plan(text).ok()?, symmetry);
        // An unfinished level has no start, and the blank one spells moves as well as any.
        let level: Self = Some(self.transformed(symmetry))
            .filter(|level| level.faults().is_empty())
            .unwrap_or_else(Self::blank);
        Some(level.write_plan(&level.start(), &plan))
    }

    /// Squares off the board are ignored.
    fn painted(&self, cells: impl IntoIterator<Item = Cell>, brush: Self::Tile) -> Self {
        let mut grid = self.grid().clone();
        for cell in cells.into_iter().filter(|&cell| self.grid().contains(cell)) {
            self.paint_cell(&mut grid, cell, brush);
        }
        self.with_grid(grid)
    }

    fn filled(&self, from: Cell, brush: Self::Tile) -> Self {
        let grid = self.grid();
        let area: Grid<bool> = grid.flood([from], |cell| Some(grid[cell]) == grid.get(from));
        self.painted(area.cells_where(|is_in| is_in), brush)
    }

    fn stamped(&self, piece: &Grid<Self::Tile>, corner: Cell) -> Self {
        let tile = |cell: Cell| {
            piece
                .get(Cell::new(cell.row - corner.row, cell.col - corner.col))
                .unwrap_or(self.grid()[cell])
        };
        self.with_grid(Grid::from_fn(
            self.grid().width(),
            self.grid().height(),
            tile,
        ))
    }

    /// Adds lines on one side or, with a negative number, takes them off.
    fn resized(&self, side: Dir, lines: i32) -> Option<Self> {
        let grid = self.grid().extended(side, lines, Self::EMPTY);
        let changed = if matches!(side, Dir::Up | Dir::Down) {
            grid.height()
        } else {
            grid.width()
        };
        Self::SIDES.contains(&changed).then(|| self.with_grid(grid))
    }
}
