//! The numbers of a board's rows and columns, along its edges.

use glam::{Vec2, vec2};

use super::captions::{tag, type_size};
use crate::picture::area::Area;
use crate::picture::composition::Picture;
use crate::picture::palette::TEXT;
use crate::worlds::grid::Cell;

/// Down the left and along the foot of a board of this width and height, or of as much of it as is
/// in the window. `named` gives the square of the level that is shown at a square of the screen.
pub fn rulers(picture: &mut Picture, (width, height): (i32, i32), named: impl Fn(Cell) -> Cell) {
    let window: Area = picture.window;
    let size: f32 = 0.72 * type_size(picture);
    let left: f32 = (-1.7 * size).max(window.min.x + 1.6 * size);
    let foot: f32 = (height as f32 + 0.9 * size).min(window.max.y - 0.8 * size);
    // On a board that is turned, the numbers down the side are those of columns.
    let is_turned: bool = named(Cell::new(0, 0)).row == named(Cell::new(1, 0)).row;
    let mut write = |cell: Cell, is_row: bool, every: f32, at: Vec2| {
        let number: i32 = if is_row { cell.row } else { cell.col };
        let text: String = match (is_turned, is_row) {
            (false, _) => format!("[{number}]"),
            (true, true) => format!("r{number}"),
            (true, false) => format!("c{number}"),
        };
        if number % (every.ceil() as i32).max(1) == 0 && window.contains(at) {
            tag(picture, text, at, size, TEXT.faded(0.8));
        }
    };
    for row in 0..height {
        let at: Vec2 = vec2(left, row as f32 + 0.5);
        write(named(Cell::new(row, 0)), !is_turned, 1.6 * size, at);
    }
    for col in 0..width {
        let at: Vec2 = vec2(col as f32 + 0.5, foot);
        write(named(Cell::new(0, col)), is_turned, 3.4 * size, at);
    }
}
