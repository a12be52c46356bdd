//! Squares, directions and rectangular boards, for the three worlds that have them.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::search::{Detail, Place};

/// One of the four directions on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// Clockwise.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

    pub fn turned(self, quarters_clockwise: usize) -> Dir {
        Dir::ALL[(self as usize + quarters_clockwise) % 4]
    }

    pub fn opposite(self) -> Dir {
        self.turned(2)
    }

    /// Rows down and columns right.
    pub fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub fn letter(self) -> char {
        ['u', 'r', 'd', 'l'][self as usize]
    }

    pub fn word(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// For a glimpse of someone who faces this way.
    pub fn faced(self, has_hold: bool) -> Detail {
        Detail::Facing {
            quarters: self as u8,
            has_hold,
        }
    }

    pub fn faced_in(detail: &Detail) -> Option<Dir> {
        match detail {
            Detail::Facing { quarters, .. } => Some(Dir::Up.turned(usize::from(*quarters))),
            _ => None,
        }
    }

    pub fn from_letter(letter: char) -> Option<Dir> {
        Dir::ALL
            .into_iter()
            .find(|dir| dir.letter() == letter.to_ascii_lowercase())
    }
}

/// A square, which may lie off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

impl Cell {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    #[must_use]
    pub fn step(self, dir: Dir) -> Cell {
        let (rows, cols) = dir.offset();
        Cell::new(self.row + rows, self.col + cols)
    }

    /// The direction of a square that is next to this one.
    pub fn way_to(self, near: Cell) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == near)
    }

    pub fn beside(self) -> [Cell; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// The eight squares that share an edge or a corner.
    pub fn around(self) -> impl Iterator<Item = Cell> {
        Dir::ALL
            .into_iter()
            .flat_map(move |dir| [self.step(dir), self.step(dir).step(dir.turned(1))])
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "[{}][{}]", self.row, self.col)
    }
}

/// A rectangle of tiles, with row 0 at the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    tiles: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn from_fn(width: i32, height: i32, tile: impl FnMut(Cell) -> T) -> Self {
        let cells = (0..height).flat_map(|row| (0..width).map(move |col| Cell::new(row, col)));
        let mut tiles = Vec::with_capacity((width * height) as usize);
        tiles.extend(cells.map(tile));
        Self {
            width,
            height,
            tiles,
        }
    }

    /// Short rows are filled out with `padding`.
    pub fn from_rows(rows: &[Vec<T>], padding: T) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0) as i32;
        let tile = |cell: Cell| {
            rows[cell.row as usize]
                .get(cell.col as usize)
                .copied()
                .unwrap_or(padding)
        };
        Self::from_fn(width, rows.len() as i32, tile)
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn area(&self) -> usize {
        self.tiles.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.height).contains(&cell.row) && (0..self.width).contains(&cell.col)
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.contains(cell).then(|| self[cell])
    }

    pub fn place(&self, cell: Cell) -> Place {
        (cell.row * self.width + cell.col) as Place
    }

    pub fn cell(&self, place: Place) -> Cell {
        Cell::new(place as i32 / self.width, place as i32 % self.width)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Cell::new(row, col)))
    }

    pub fn cells_where(&self, wanted: impl Fn(T) -> bool) -> impl Iterator<Item = Cell> {
        (0..)
            .zip(&self.tiles)
            .filter(move |(_, tile)| wanted(**tile))
            .map(|(place, _)| self.cell(place))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.tiles.chunks(self.width.max(1) as usize)
    }

    pub fn text_rows(&self, mark: impl Fn(T) -> char) -> Vec<String> {
        self.rows()
            .map(|row| row.iter().map(|&tile| mark(tile)).collect())
            .collect()
    }

    /// The squares joined to `from` by squares that are `open`.
    pub fn flood(
        &self,
        from: impl IntoIterator<Item = Cell>,
        open: impl Fn(Cell) -> bool,
    ) -> Grid<bool> {
        let mut reached = Grid {
            width: self.width,
            height: self.height,
            tiles: vec![false; self.area()],
        };
        let mut waiting: Vec<Cell> = from.into_iter().collect();
        while let Some(cell) = waiting.pop() {
            if reached.get(cell) == Some(false) && open(cell) {
                reached[cell] = true;
                waiting.extend(cell.beside());
            }
        }
        reached
    }

    /// With lines added on one side or, for a negative number, taken off.
    #[must_use]
    pub fn extended(&self, side: Dir, lines: i32, padding: T) -> Self {
        let by = |dir| if dir == side { lines } else { 0 };
        let last = Cell::new(
            self.height - 1 + by(Dir::Down),
            self.width - 1 + by(Dir::Right),
        );
        self.window((Cell::new(-by(Dir::Up), -by(Dir::Left)), last), padding)
    }

    /// A quarter turn clockwise.
    #[must_use]
    pub fn rotated(&self) -> Self {
        Self::from_fn(self.height, self.width, |cell| {
            self[Cell::new(self.height - 1 - cell.col, cell.row)]
        })
    }

    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |cell| {
            self[Cell::new(cell.row, self.width - 1 - cell.col)]
        })
    }

    /// The part between two corners, both included; `padding` where that is off the board.
    #[must_use]
    pub fn window(&self, (first, last): (Cell, Cell), padding: T) -> Self {
        Self::from_fn(last.col - first.col + 1, last.row - first.row + 1, |cell| {
            self.get(Cell::new(cell.row + first.row, cell.col + first.col))
                .unwrap_or(padding)
        })
    }
}

/// The top left and bottom right corners of the smallest rectangle that holds the cells.
pub fn bounds(cells: impl IntoIterator<Item = Cell>) -> Option<(Cell, Cell)> {
    cells
        .into_iter()
        .map(|cell| (cell, cell))
        .reduce(|(first, last), (cell, _)| {
            (
                Cell::new(first.row.min(cell.row), first.col.min(cell.col)),
                Cell::new(last.row.max(cell.row), last.col.max(cell.col)),
            )
        })
}

pub fn rectangle((first, last): (Cell, Cell)) -> impl Iterator<Item = Cell> {
    (first.row..=last.row)
        .flat_map(move |row| (first.col..=last.col).map(move |col| Cell::new(row, col)))
}

/// The squares from one to another, each sharing an edge with the last, so that a wall has no gaps.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let rows: i32 = to.row - from.row;
    let cols: i32 = to.col - from.col;
    let drift =
        move |cell: &Cell| ((cell.row - from.row) * cols - (cell.col - from.col) * rows).abs();
    std::iter::successors(Some(from), move |&at| {
        let steps = [
            Cell::new(at.row + (to.row - at.row).signum(), at.col),
            Cell::new(at.row, at.col + (to.col - at.col).signum()),
        ];
        steps
            .into_iter()
            .filter(|&next| next != at)
            .min_by_key(drift)
    })
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.tiles[(cell.row * self.width + cell.col) as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.tiles[(cell.row * self.width + cell.col) as usize]
    }
}
