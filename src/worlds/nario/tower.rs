//! A tower's squares, and what a step does on each.

use crate::search::{Cost, Detail, Glimpse};
use crate::worlds::grid::{Cell, Dir, Grid};

pub const MOST_SIDE: usize = 2000;
pub const MOST_LANTERNS: usize = u16::BITS as usize;
pub const MOST_LEDGES: usize = u32::BITS as usize;
pub const BRAMBLES_COST: Cost = 3;
pub const FLAG: Cell = Cell::new(0, 0);

/// What a square of a Nario board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Free,
    Obstacle,
    Flag,
    Start,
    Brambles,
    Lantern,
    Ledge,
    Chute,
}

/// Where Nario is, and what he has changed on his way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Footing {
    pub at: Cell,
    /// A bit for each of [`Nario::lanterns`] that is still to be lit.
    pub dark: u16,
    /// A bit for each of [`Nario::ledges`] that he has left.
    pub crumbled: u32,
}

/// A Nario level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nario {
    /// An edit makes a new level, so that the rest stays true to this.
    pub grid: Grid<Tile>,
    /// In reading order, as far as the first that is past its limit.
    lanterns: Vec<Cell>,
    ledges: Vec<Cell>,
    pub(super) has_brambles: bool,
    pub(super) has_chutes: bool,
}

impl Nario {
    pub fn new(grid: Grid<Tile>) -> Self {
        let first = |most: usize, wanted: Tile| -> Vec<Cell> {
            grid.cells_where(|tile| tile == wanted).take(most).collect()
        };
        Self {
            lanterns: first(MOST_LANTERNS + 1, Tile::Lantern),
            ledges: first(MOST_LEDGES + 1, Tile::Ledge),
            has_brambles: !first(1, Tile::Brambles).is_empty(),
            has_chutes: !first(1, Tile::Chute).is_empty(),
            grid,
        }
    }

    pub fn lanterns(&self) -> &[Cell] {
        &self.lanterns
    }

    pub fn ledges(&self) -> &[Cell] {
        &self.ledges
    }

    /// Whether no move changes the tower, so that his square is all there is to a position.
    pub(super) fn is_unchanging(&self) -> bool {
        self.lanterns.is_empty() && self.ledges.is_empty()
    }

    pub(super) fn is_plain(&self) -> bool {
        self.is_unchanging() && !self.has_brambles && !self.has_chutes
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.grid[cell] != Tile::Obstacle
    }

    /// Where a move leads while every ledge stands, unless it is blocked.
    #[inline]
    pub fn step(&self, from: Cell, dir: Dir) -> Option<Cell> {
        let last: i32 = self.grid.width() - 1;
        let to: Cell = match dir {
            Dir::Up if from.row > 0 => from.step(dir),
            Dir::Down if self.grid[from] == Tile::Chute && from.row + 1 < self.grid.height() => {
                from.step(dir)
            }
            Dir::Up | Dir::Down => return None,
            Dir::Left => Cell::new(from.row, if from.col == 0 { last } else { from.col - 1 }),
            Dir::Right => Cell::new(from.row, if from.col == last { 0 } else { from.col + 1 }),
        };
        (to != from && self.is_free(to)).then_some(to)
    }

    /// The square from which a move in this direction leads to `to`, while every ledge stands.
    #[inline]
    pub(super) fn step_back(&self, to: Cell, dir: Dir) -> Option<Cell> {
        let from: Cell = to.step(dir.opposite());
        match dir {
            Dir::Left | Dir::Right => self.step(to, dir.opposite()),
            Dir::Up => (self.grid.get(from)? != Tile::Obstacle).then_some(from),
            Dir::Down => (self.grid.get(from)? == Tile::Chute).then_some(from),
        }
    }

    #[inline]
    pub fn cost_onto(&self, cell: Cell) -> Cost {
        match self.grid[cell] {
            Tile::Brambles => BRAMBLES_COST,
            _ => 1,
        }
    }

    /// A square's bit in [`Footing::dark`], or 0.
    #[inline]
    pub fn lantern_bit(&self, cell: Cell) -> u16 {
        self.bit_among(&self.lanterns, Tile::Lantern, cell) as u16
    }

    /// A square's bit in [`Footing::crumbled`], or 0.
    #[inline]
    pub fn ledge_bit(&self, cell: Cell) -> u32 {
        self.bit_among(&self.ledges, Tile::Ledge, cell) as u32
    }

    #[inline]
    fn bit_among(&self, cells: &[Cell], tile: Tile, cell: Cell) -> u64 {
        if self.grid[cell] != tile {
            return 0;
        }
        cells.binary_search(&cell).map_or(0, |index| 1 << index)
    }

    /// The lanterns that are still to be lit.
    pub fn dark_lanterns(&self, dark: u16) -> impl Iterator<Item = Cell> {
        let bits = (0..MOST_LANTERNS).map(move |index| dark >> index & 1 == 1);
        bits.zip(&self.lanterns)
            .filter_map(|(is_dark, &lantern)| is_dark.then_some(lantern))
    }

    /// Whether he could stand on a square, once these ledges have crumbled.
    #[inline]
    pub(super) fn is_open(&self, cell: Cell, crumbled: u32) -> bool {
        self.is_free(cell) && self.ledge_bit(cell) & crumbled == 0
    }

    /// What comes of leaving his square for another.
    #[inline]
    pub(super) fn moved(&self, from: Footing, to: Cell) -> Footing {
        Footing {
            at: to,
            dark: from.dark & !self.lantern_bit(to),
            crumbled: from.crumbled | self.ledge_bit(from.at),
        }
    }

    pub(super) fn glimpse_of(&self, footing: Footing) -> Glimpse {
        Glimpse::at(self.grid.place(footing.at)).with(Detail::Progress {
            to_do: footing.dark,
            used_up: footing.crumbled,
        })
    }

    pub fn footing_in(&self, glimpse: &Glimpse) -> Footing {
        let (dark, crumbled): (u16, u32) = glimpse.progress();
        Footing {
            at: self.grid.cell(glimpse.place),
            dark,
            crumbled,
        }
    }

    /// What comes of a move, unless it is blocked.
    #[inline]
    pub fn stride(&self, from: Footing, dir: Dir) -> Option<Footing> {
        let to: Cell = self.step(from.at, dir)?;
        self.is_open(to, from.crumbled)
            .then(|| self.moved(from, to))
    }
}

impl Footing {
    pub fn has_won(self) -> bool {
        self.at == FLAG && self.dark == 0
    }
}
