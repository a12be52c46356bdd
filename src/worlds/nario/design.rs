//! Editing Nario levels.

use super::{FLAG, MOST_SIDE, Nario, Tile, generator};
use crate::search::Budget;
use crate::worlds::grid::{Cell, Grid};
use crate::worlds::{Design, Difficulty, Fault, Puzzle, Random, Symmetry, Tiled};

/// A board that is filled with one mistake needs no mark on every square.
const MOST_MARKED: usize = 100;

impl Nario {
    /// Puts the flag at the top left and one Nario on the bottom row, in the column of the last
    /// one.
    pub(super) fn normalized(mut grid: Grid<Tile>) -> Self {
        let column = grid
            .cells_where(|tile| tile == Tile::Start)
            .last()
            .map(|cell| cell.col);
        let marked: Vec<Cell> = grid
            .cells_where(|tile| matches!(tile, Tile::Start | Tile::Flag))
            .collect();
        for cell in marked {
            grid[cell] = Tile::Free;
        }
        if let Some(start) = column.map(|col| Cell::new(grid.height() - 1, col)) {
            grid[start] = Tile::Start;
        }
        grid[FLAG] = Tile::Flag;
        Self::new(grid)
    }
}

impl Design for Nario {
    fn blank() -> Self {
        Self::normalized(Grid::from_fn(12, 9, |cell| {
            if cell == Cell::new(8, 6) {
                Tile::Start
            } else {
                Tile::Free
            }
        }))
    }

    fn generate_within(
        random: &mut Random,
        difficulty: Difficulty,
        budget: &Budget,
    ) -> Option<Self> {
        generator::generate(random, difficulty, budget)
    }

    fn difficulty(&self, moves: usize, _: u64) -> Difficulty {
        Difficulty::of(moves as u64, [30, 56])
    }

    fn warnings(&self) -> Vec<Fault> {
        let mut cut_off: Vec<Cell> = Vec::new();
        if self.faults().is_empty() {
            cut_off = self.cut_off_lanterns(self.start().footing);
        }
        let blocked: Vec<Cell> = self.blocked_chutes().take(MOST_MARKED).collect();
        let warning = |(text, cells): (&str, Vec<Cell>)| {
            let places = cells.iter().map(|&cell| self.grid.place(cell));
            (!cells.is_empty()).then(|| Fault::new(text, places))
        };
        [
            ("a lantern is on no way to the flag", cut_off),
            ("a chute has no room below it", blocked),
        ]
        .into_iter()
        .filter_map(warning)
        .collect()
    }
}

impl Tiled for Nario {
    type Tile = Tile;

    const BRUSHES: &[(&str, Tile)] = &[
        ("Block", Tile::Obstacle),
        ("Nario", Tile::Start),
        ("Air", Tile::Free),
        ("Brambles", Tile::Brambles),
        ("Lantern", Tile::Lantern),
        ("Ledge", Tile::Ledge),
        ("Chute", Tile::Chute),
    ];
    const EMPTY: Tile = Tile::Free;
    const SIDES: std::ops::RangeInclusive<i32> = 1..=MOST_SIDE as i32;

    fn grid(&self) -> &Grid<Tile> {
        &self.grid
    }

    fn with_grid(&self, grid: Grid<Tile>) -> Self {
        Self::normalized(grid)
    }

    fn paint_cell(&self, grid: &mut Grid<Tile>, cell: Cell, brush: Tile) {
        let bottom = Cell::new(grid.height() - 1, cell.col);
        if brush != Tile::Start {
            grid[cell] = brush;
            return;
        }
        for old in (0..grid.width()).map(|col| Cell::new(bottom.row, col)) {
            if grid[old] == Tile::Start {
                grid[old] = Tile::Free;
            }
        }
        grid[bottom] = Tile::Start;
    }

    fn transformed_plan(&self, plan: &[Self::Action], symmetry: Symmetry) -> Vec<Self::Action> {
        plan.iter().map(|&dir| symmetry.carry(dir)).collect()
    }

    /// The mirror stands on the flag's column, which the wrap-around makes as good as any.
    fn transformed(&self, _: Symmetry) -> Self {
        let width: i32 = self.grid.width();
        let height: i32 = self.grid.height();
        Self::new(Grid::from_fn(width, height, |cell| {
            self.grid[Cell::new(cell.row, (width - cell.col) % width)]
        }))
    }
}
