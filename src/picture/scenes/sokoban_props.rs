//! Lamps and props. They keep to the walls and to the outside, and each goes by its own square and
//! those beside it, so that an edit disturbs none that is farther off.

use glam::{Vec2, vec2};

use super::grid::{cells_in, cells_within, centre_of};
use super::sokoban_decor::Decor;
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::WHITE;
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::sokoban::Tile;

/// How far a pool of light or a tree can reach into view from a square that is out of it.
const REACH: f32 = 2.0;
/// How many squares of the outside are drawn round the board.
const GROUNDS: i32 = 4;
/// A longer board is shown so small that a lamp could pass for a goal, so its walls are left bare.
const LONGEST_FITTED: i32 = 32;

/// A number that looks random, and is always the same for a square.
fn lot(cell: Cell) -> u32 {
    let seed: u32 = (cell.row as u32).wrapping_mul(0x9e37_79b1) ^ cell.col as u32;
    let mixed: u32 = (seed ^ seed >> 15).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 13).wrapping_mul(0xc2b2_ae35) >> 8
}

pub fn draw_on_walls(grid: &Grid<Tile>, decor: &Decor, picture: &mut Picture) {
    if grid.width().max(grid.height()) > LONGEST_FITTED {
        return;
    }
    let is_wall = |cell| grid.get(cell) == Some(Tile::Wall);
    for cell in cells_in(grid, picture.window.grown(REACH)).filter(|&cell| is_wall(cell)) {
        let at: Vec2 = centre_of(cell);
        let has_front: bool = !is_wall(cell.step(Dir::Down));
        match (cell.col + cell.row) % 3 {
            0 if has_front => draw_lamp(decor, at, picture),
            1 if has_front && lot(cell).is_multiple_of(2) => {
                picture.add(Layer::Ground, decor.fixture, at);
            }
            _ => {}
        }
        // No two are within a few squares of each other.
        if (4 * cell.col + 7 * cell.row) % 23 == 16 {
            let drop: f32 = if has_front { 0.02 } else { 0.22 };
            picture
                .add(Layer::Ground, decor.ornament, at + vec2(0.0, drop))
                .mirrored(lot(cell).is_multiple_of(2));
        }
    }
}

/// Light spills onto other squares, which may be drawn later, so it goes in a higher layer.
fn draw_lamp(decor: &Decor, wall: Vec2, picture: &mut Picture) {
    picture
        .add(Layer::Marks, Art::Glow, wall + vec2(0.0, 0.75))
        .stretched(vec2(3.0, 2.6))
        .tinted(decor.lamplight.faded(0.2));
    picture
        .add(Layer::Marks, Art::Glow, wall + vec2(0.0, 0.28))
        .sized(1.1)
        .tinted(decor.lamplight.faded(0.5));
    picture.add(Layer::Marks, decor.lamp, wall);
}

/// `is_built` tells the squares that hold a wall or a floor.
pub fn draw_outside(
    grid: &Grid<Tile>,
    is_built: impl Fn(Cell) -> bool,
    decor: &Decor,
    picture: &mut Picture,
) {
    let size: (i32, i32) = (grid.width() + 2 * GROUNDS, grid.height() + 2 * GROUNDS);
    let near: Area = picture.window.grown(REACH);
    let shifted: Area = Area {
        min: near.min + GROUNDS as f32,
        max: near.max + GROUNDS as f32,
    };
    let mooring: Cell = Cell::new(grid.height() * 2 / 3, -2);
    for cell in cells_within(size, shifted) {
        let cell: Cell = Cell::new(cell.row - GROUNDS, cell.col - GROUNDS);
        if is_built(cell) {
            continue;
        }
        match decor.landmark {
            Some(art) if cell == mooring => {
                let at: Vec2 = centre_of(cell) + vec2(0.45, 0.0);
                picture.add(Layer::Marks, art, at).sized(1.8);
            }
            _ => draw_open_ground(cell, distance_from(grid, cell), decor, picture),
        }
    }
}

/// In squares. It is 0 on the board.
fn distance_from(grid: &Grid<Tile>, cell: Cell) -> i32 {
    let across: i32 = (-cell.col).max(cell.col + 1 - grid.width());
    let down: i32 = (-cell.row).max(cell.row + 1 - grid.height());
    across.max(down).max(0)
}

/// It fades into the dark with distance.
fn draw_open_ground(cell: Cell, distance: i32, decor: &Decor, picture: &mut Picture) {
    let lot: u32 = lot(cell);
    let share = |shift: u32| (lot >> shift & 15) as f32 / 15.0;
    let stray: Vec2 = vec2(share(4), share(8)) - 0.5;
    let opacity: f32 = 0.6_f32.powi((distance - 1).max(0));
    // Only every other square may have one, so that they never crowd.
    if (cell.row + cell.col) % 2 == 0 && share(0) < 0.45 {
        // Off the board, it has room to be larger than its square.
        let room: f32 = if distance > 1 { 0.5 } else { 0.0 };
        picture
            .add(Layer::Ground, decor.scenery, centre_of(cell) + room * stray)
            .sized(0.85 + (0.15 + room) * share(12))
            .mirrored(share(16) < 0.5)
            .tinted(WHITE.faded(opacity));
    } else if share(12) < 0.7 {
        picture
            .add(Layer::Ground, Art::Dot, centre_of(cell) + 0.8 * stray)
            .sized(0.03 + 0.04 * share(16))
            .tinted(decor.specks.faded(opacity));
    }
}
