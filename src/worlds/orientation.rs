//! The eight ways to look at a board.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Dir, Grid};

/// How a board is shown: mirrored left to right or not, and then turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Orientation {
    is_mirrored: bool,
    /// Clockwise.
    quarter_turns: u8,
}

impl Orientation {
    /// What is on the screen, a quarter turn clockwise.
    #[must_use]
    pub fn turned(self) -> Self {
        Self {
            quarter_turns: (self.turns() + 1) % 4,
            ..self
        }
    }

    /// What is on the screen, with its left and right exchanged.
    #[must_use]
    pub fn mirrored(self) -> Self {
        Self {
            is_mirrored: !self.is_mirrored,
            quarter_turns: (4 - self.turns()) % 4,
        }
    }

    /// The settings may have been edited by hand.
    fn turns(self) -> u8 {
        self.quarter_turns % 4
    }

    /// The orientation that undoes this one. A reflection undoes itself.
    fn inverse(self) -> Self {
        if self.is_mirrored {
            return self;
        }
        Self {
            quarter_turns: (4 - self.turns()) % 4,
            ..self
        }
    }

    /// Where a direction of the level points on the screen.
    pub fn shown_dir(self, dir: Dir) -> Dir {
        let is_flipped: bool = self.is_mirrored && matches!(dir, Dir::Left | Dir::Right);
        let dir: Dir = if is_flipped { dir.opposite() } else { dir };
        dir.turned(self.turns().into())
    }

    /// The direction of the level that points this way on the screen.
    pub fn level_dir(self, shown: Dir) -> Dir {
        self.inverse().shown_dir(shown)
    }

    /// The width and the height on the screen.
    pub fn shown_size<T: Copy>(self, grid: &Grid<T>) -> (i32, i32) {
        if self.turns().is_multiple_of(2) {
            (grid.width(), grid.height())
        } else {
            (grid.height(), grid.width())
        }
    }

    /// Where a square of the grid is on the screen.
    pub fn shown_cell<T: Copy>(self, grid: &Grid<T>, cell: Cell) -> Cell {
        self.carry(cell, (grid.width(), grid.height()))
    }

    /// The square of the grid that is shown here. Off the board it is off the grid.
    pub fn level_cell<T: Copy>(self, grid: &Grid<T>, shown: Cell) -> Cell {
        self.inverse().carry(shown, self.shown_size(grid))
    }

    pub fn shown_grid<T: Copy>(self, grid: &Grid<T>) -> Grid<T> {
        let (width, height) = self.shown_size(grid);
        Grid::from_fn(width, height, |shown| grid[self.level_cell(grid, shown)])
    }

    fn carry(self, Cell { row, col }: Cell, (width, height): (i32, i32)) -> Cell {
        let col: i32 = if self.is_mirrored {
            width - 1 - col
        } else {
            col
        };
        match self.turns() {
            0 => Cell::new(row, col),
            1 => Cell::new(col, height - 1 - row),
            2 => Cell::new(height - 1 - row, width - 1 - col),
            _ => Cell::new(width - 1 - col, row),
        }
    }
}
