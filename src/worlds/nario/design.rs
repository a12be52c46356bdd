//! Editing and generating Nario levels.

use rand::RngExt;

use super::{FLAG, MOST_SIDE, Nario, Tile};
use crate::search::Budget;
use crate::worlds::grid::{Cell, Grid};
use crate::worlds::{Agent, Design, Difficulty, Fault, Puzzle, Random, Symmetry, Tiled};

/// A board that is filled with one mistake needs no mark on every square.
const MOST_MARKED: usize = 100;

impl Nario {
    /// Puts the flag at the top left and one Nario on the bottom row, in the column of the last
    /// one.
    fn normalized(mut grid: Grid<Tile>) -> Self {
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

    /// Floors with a few gaps, and corridors with a few walls across them.
    fn tower(random: &mut Random, width: i32, height: i32, walls: u32) -> Self {
        let mut grid = Grid::from_fn(width, height, |cell| {
            if cell.row % 2 == 1 {
                Tile::Obstacle
            } else {
                Tile::Free
            }
        });
        for row in 0..height {
            let (count, tile) = if row % 2 == 1 {
                (walls + 1, Tile::Free)
            } else {
                (walls, Tile::Obstacle)
            };
            for _ in 0..count {
                grid[Cell::new(row, random.random_range(0..width))] = tile;
            }
        }
        grid[Cell::new(height - 1, random.random_range(0..width))] = Tile::Start;
        Self::normalized(grid)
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

    /// Builds towers at random, and keeps the one with the longest climb.
    fn generate(random: &mut Random, difficulty: Difficulty) -> Self {
        let (width, height, walls, tries) =
            [(10, 7, 1, 10), (16, 11, 2, 60), (24, 17, 3, 400)][difficulty as usize];
        loop {
            let towers = (0..tries).map(|_| Self::tower(random, width, height, walls));
            let climbs = towers.filter_map(|tower| {
                Some((
                    tower.judge(Agent::Auto, &Budget::seconds(60)).par(&tower)?,
                    tower,
                ))
            });
            if let Some((_, tower)) = climbs.max_by_key(|(moves, _)| *moves) {
                return tower;
            }
        }
    }

    fn difficulty(&self, moves: usize, _: u64) -> Difficulty {
        Difficulty::of(moves as u64, [28, 56])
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

    /// The mirror stands on the flag's column, which the wrap-around makes as good as any.
    fn transformed(&self, _: Symmetry) -> Self {
        let width: i32 = self.grid.width();
        let height: i32 = self.grid.height();
        Self::new(Grid::from_fn(width, height, |cell| {
            self.grid[Cell::new(cell.row, (width - cell.col) % width)]
        }))
    }
}
