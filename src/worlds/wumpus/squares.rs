//! Sets of a cave's squares.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use crate::worlds::grid::Cell;

/// One word a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Squares([u16; 16]);

impl Squares {
    pub fn all(side: i32) -> Self {
        Self(std::array::from_fn(|row| {
            if (row as i32) < side {
                ((1u32 << side) - 1) as u16
            } else {
                0
            }
        }))
    }

    pub fn of(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..16).contains(&cell.col)
            && self
                .0
                .get(cell.row as usize)
                .is_some_and(|row| row >> cell.col & 1 == 1)
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The square, if there is exactly one.
    pub fn only(&self) -> Option<Cell> {
        let mut cells = self.iter();
        let first: Option<Cell> = cells.next();
        let second: Option<Cell> = cells.next();
        if second.is_none() { first } else { None }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        let mut row = 0;
        std::iter::from_fn(move || {
            row += self.0[row..].iter().position(|&bits| bits != 0)?;
            let col = self.0[row].trailing_zeros();
            self.0[row] &= self.0[row] - 1;
            Some(Cell::new(row as i32, col as i32))
        })
    }

    /// The squares that share an edge with any of these. Some may lie past the cave's far walls.
    pub fn beside(&self) -> Self {
        let row = |index: usize| self.0.get(index).copied().unwrap_or(0);
        Self(std::array::from_fn(|index| {
            row(index) << 1 | row(index) >> 1 | row(index + 1) | row(index.wrapping_sub(1))
        }))
    }
}

impl FromIterator<Cell> for Squares {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut squares = Self::default();
        for cell in cells {
            squares.0[cell.row as usize] |= 1 << cell.col;
        }
        squares
    }
}

macro_rules! operator {
    ($trait:ident $method:ident $combine:expr) => {
        impl $trait for Squares {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|row| {
                    $combine(self.0[row], other.0[row])
                }))
            }
        }
    };
}
operator!(BitAnd bitand u16::bitand);
operator!(BitOr bitor u16::bitor);
operator!(Sub sub |ours: u16, theirs: u16| ours & !theirs);
