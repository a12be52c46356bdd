//! Sets of squares, a bit a square. A room keeps a rim of walls, so no step leaves the set.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use rand::RngExt;

use crate::worlds::Random;
use crate::worlds::grid::Cell;

/// The squares of a board of [`Mask::SIDE`] a side, in reading order.
pub trait Mask:
    Copy
    + Eq
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const SIDE: i32;
    const NONE: Self;
    const STEPS: [i32; 4] = [1, Self::SIDE, -1, -Self::SIDE];

    fn of(cell: Cell) -> Self;
    fn count(self) -> u32;
    fn first(self) -> Self;
    /// Each square moved this far in reading order, which is a few rows at most.
    fn moved(self, by: i32) -> Self;

    fn has(self, cell: Cell) -> bool {
        let lines = 0..Self::SIDE;
        lines.contains(&cell.row) && lines.contains(&cell.col) && self.meets(Self::of(cell))
    }

    fn meets(self, other: Self) -> bool {
        self & other != Self::NONE
    }

    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first: Self = self.first();
            self = self ^ first;
            (first != Self::NONE).then_some(first)
        })
    }

    fn pick(self, random: &mut Random) -> Self {
        let index: u32 = random.random_range(0..self.count().max(1));
        self.each().nth(index as usize).unwrap_or(Self::NONE)
    }

    fn beside(self) -> Self {
        self.moved(1) | self.moved(-1) | self.moved(Self::SIDE) | self.moved(-Self::SIDE)
    }

    fn flood(mut self, open: Self) -> Self {
        loop {
            let grown: Self = self | self.beside() & open;
            if grown == self {
                return self;
            }
            self = grown;
        }
    }
}

/// The quicker of the two, for rooms that fit it.
impl Mask for u128 {
    const SIDE: i32 = 11;
    const NONE: Self = 0;

    fn of(cell: Cell) -> Self {
        1 << (cell.row * Self::SIDE + cell.col)
    }

    fn count(self) -> u32 {
        self.count_ones()
    }

    fn first(self) -> Self {
        self & self.wrapping_neg()
    }

    #[inline]
    fn moved(self, by: i32) -> Self {
        if by >= 0 { self << by } else { self >> -by }
    }
}

/// The top and bottom halves of a larger board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wide(u128, u128);

impl Mask for Wide {
    const SIDE: i32 = 16;
    const NONE: Self = Wide(0, 0);

    fn of(cell: Cell) -> Self {
        match cell.row * Self::SIDE + cell.col {
            bit @ ..128 => Wide(1 << bit, 0),
            bit => Wide(0, 1 << (bit - 128)),
        }
    }

    fn count(self) -> u32 {
        self.0.count_ones() + self.1.count_ones()
    }

    fn first(self) -> Self {
        if self.0 != 0 {
            Wide(self.0.first(), 0)
        } else {
            Wide(0, self.1.first())
        }
    }

    #[inline]
    fn moved(self, by: i32) -> Self {
        let Wide(top, bottom) = self;
        match by {
            0 => self,
            1.. => Wide(top << by, bottom << by | top >> (128 - by)),
            _ => Wide(top >> -by | bottom << (128 + by), bottom >> -by),
        }
    }
}

macro_rules! half_by_half {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Wide {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Wide(self.0.$method(other.0), self.1.$method(other.1))
            }
        }
    )*};
}
half_by_half!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Wide {
    type Output = Self;

    fn not(self) -> Self {
        Wide(!self.0, !self.1)
    }
}
