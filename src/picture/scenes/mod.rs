//! One scene a world.

pub mod mud;
mod nario;
mod sokoban;
mod wumpus;

use super::{Area, Art, Picture, Sheet, Vec2, vec2};
use crate::play::Attempt;
use crate::search::Place;
use crate::worlds::Puzzle;
use crate::worlds::grid::{Cell, Dir, Grid};

pub struct View<'a, W: Puzzle> {
    /// Without one, the level is drawn as its designer sees it, and may be unfinished.
    pub attempt: Option<&'a Attempt<W>>,
    /// Show what the player has yet to discover, where that spoils nothing.
    pub is_revealed: bool,
}

pub trait Drawable: Puzzle {
    /// A place filled and a place framed, and their size.
    const MARKS: [Art; 2] = [Art::Tile, Art::Frame];
    const MARK_SIZE: f32 = 1.0;
    const EXPLORED_OPACITY: f32 = 0.15;
    /// How far a path keeps from the middle of a place.
    const CLEARANCE: Vec2 = Vec2::ZERO;
    const DOTS_A_SQUARE: f32 = 4.0;
    /// Where a place's heuristic value is written.
    const VALUE_OFFSET: Vec2 = Vec2::ZERO;
    /// The fewest pixels a square at which to play; a larger level scrolls.
    const LEAST_SCALE: f32 = 14.0;
    const MOST_SCALE: f32 = 150.0;

    fn extent(&self, sheet: Sheet) -> Area;
    fn centre(&self, place: Place) -> Vec2;
    fn place_at(&self, sheet: Sheet, point: Vec2) -> Option<Place>;
    /// The places that the picture can see.
    fn places_in(&self, picture: &Picture) -> Vec<Place>;
    fn draw(&self, view: &View<Self>, picture: &mut Picture);

    /// Only a MUD has more than one sheet.
    fn sheet_of(&self, _place: Place) -> Sheet {
        Sheet::default()
    }
}

pub fn centre_of(cell: Cell) -> Vec2 {
    vec2(cell.col as f32 + 0.5, cell.row as f32 + 0.5)
}

pub fn cell_at(point: Vec2) -> Cell {
    Cell::new(point.y.floor() as i32, point.x.floor() as i32)
}

impl From<Dir> for Vec2 {
    fn from(dir: Dir) -> Self {
        vec2(dir.offset().1 as f32, dir.offset().0 as f32)
    }
}

fn cells_in<T: Copy>(grid: &Grid<T>, window: Area) -> impl Iterator<Item = Cell> + use<T> {
    let (first, last) = (cell_at(window.min), cell_at(window.max));
    let cols = first.col.max(0)..=last.col.min(grid.width() - 1);
    (first.row.max(0)..=last.row.min(grid.height() - 1))
        .flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
}

/// The geometry of a [`Drawable`] whose level has a `grid`.
macro_rules! grid_geometry {
    () => {
        fn extent(&self, _: Sheet) -> Area {
            Area {
                min: Vec2::ZERO,
                max: vec2(self.grid.width() as f32, self.grid.height() as f32),
            }
            .grown(0.45)
        }

        fn centre(&self, place: Place) -> Vec2 {
            centre_of(self.grid.cell(place))
        }

        fn place_at(&self, _: Sheet, point: Vec2) -> Option<Place> {
            Some(cell_at(point))
                .filter(|&cell| self.grid.contains(cell))
                .map(|cell| self.grid.place(cell))
        }

        fn places_in(&self, picture: &Picture) -> Vec<Place> {
            cells_in(&self.grid, picture.window)
                .map(|cell| self.grid.place(cell))
                .collect()
        }
    };
}
use grid_geometry;
