//! The geometry that the worlds on a grid share.

use glam::{Vec2, vec2};

use crate::picture::area::Area;
use crate::worlds::grid::{Cell, Dir, Grid};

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

pub fn cells_in<T: Copy>(grid: &Grid<T>, window: Area) -> impl Iterator<Item = Cell> + use<T> {
    cells_within((grid.width(), grid.height()), window)
}

/// The squares of a board of this width and height that a window can see.
pub fn cells_within((width, height): (i32, i32), window: Area) -> impl Iterator<Item = Cell> {
    let first: Cell = cell_at(window.min);
    let last: Cell = cell_at(window.max);
    let last_col: i32 = last.col.min(width - 1);
    (first.row.max(0)..=last.row.min(height - 1))
        .flat_map(move |row| (first.col.max(0)..=last_col).map(move |col| Cell::new(row, col)))
}

/// The geometry of a `Drawable` whose level has a `grid`.
macro_rules! grid_geometry {
    () => {
        fn extent(&self, _: $crate::worlds::mud::layout::Sheet) -> $crate::picture::area::Area {
            $crate::picture::area::Area {
                min: glam::Vec2::ZERO,
                max: glam::vec2(self.grid.width() as f32, self.grid.height() as f32),
            }
            .grown(0.45)
        }

        fn centre(&self, place: $crate::search::Place) -> glam::Vec2 {
            super::grid::centre_of(self.grid.cell(place))
        }

        fn place_at(
            &self,
            _: $crate::worlds::mud::layout::Sheet,
            point: glam::Vec2,
        ) -> Option<$crate::search::Place> {
            Some(super::grid::cell_at(point))
                .filter(|&cell| self.grid.contains(cell))
                .map(|cell| self.grid.place(cell))
        }

        fn places_in(&self, picture: &Picture) -> Vec<$crate::search::Place> {
            super::grid::cells_in(&self.grid, picture.window)
                .map(|cell| self.grid.place(cell))
                .collect()
        }
    };
}
pub(super) use grid_geometry;
