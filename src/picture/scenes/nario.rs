//! A tower at dusk.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::grid::{cell_at, cells_in, centre_of, grid_geometry};
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::drawable::{Drawable, View};
use crate::picture::figure::{Gait, Layer, Life, PieceKind};
use crate::picture::palette::{Colour, PLAYER, WHITE};
use crate::worlds::Nario;
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::nario::Tile;

const SCENERY: Colour = Colour::hex(0x9a94ad);
const GAIT: Gait = Gait {
    running: Art::NarioRun,
    rising: Art::NarioHop,
};

impl Drawable for Nario {
    const EXPLORED_OPACITY: f32 = 0.4;

    grid_geometry!();

    fn draw_ground(&self, picture: &mut Picture) {
        let grid: &Grid<Tile> = &self.grid;
        // The earth under the bottom row is scenery, and is drawn like any other block.
        let is_block =
            |cell: Cell| cell.row >= grid.height() || grid.get(cell) == Some(Tile::Obstacle);
        for cell in cells_in(grid, picture.window).chain(earth(grid.height(), picture.window)) {
            let at: Vec2 = centre_of(cell);
            let is_covered: bool = is_block(cell.step(Dir::Up));
            if is_block(cell) {
                let tint: Colour = if grid.contains(cell) { WHITE } else { SCENERY };
                picture.add(Layer::Ground, Art::Block, at).tinted(tint);
                if !is_covered {
                    picture.add(Layer::Ground, Art::Turf, at);
                }
                continue;
            }
            if is_covered {
                picture
                    .add(Layer::Ground, Art::Shade, at)
                    .tinted(WHITE.faded(0.7));
            }
            for (edge, dir, turn) in [(0, Dir::Left, PI), (grid.width() - 1, Dir::Right, 0.0)] {
                if cell.col == edge && self.step(cell, dir).is_some() {
                    let beyond: Vec2 = at + Vec2::from(dir) * 0.7;
                    picture.arrowhead(Layer::Ground, beyond, 0.34, turn, PLAYER);
                }
            }
            if grid[cell] == Tile::Flag {
                picture
                    .add(Layer::Things, Art::Glow, at)
                    .sized(2.2)
                    .tinted(PLAYER.faded(0.25));
                picture.add(Layer::Things, Art::Flag, at);
            }
        }
    }

    fn draw_pieces(&self, view: &View<Self>, picture: &mut Picture) {
        picture.wrap = Some(self.grid.width() as f32);
        draw_dusk(picture);
        let Some(attempt) = view.attempt else {
            for cell in cells_in(&self.grid, picture.window) {
                if self.grid[cell] == Tile::Start {
                    picture
                        .add(Layer::Actors, Art::NarioStand, centre_of(cell))
                        .standing_for(PieceKind::Hero);
                }
            }
            return;
        };
        let facing: Option<Dir> = attempt
            .made()
            .iter()
            .map(|made| made.action)
            .rfind(|&dir| dir != Dir::Up);
        let at: Vec2 = centre_of(*attempt.state()) + vec2(0.0, 0.05);
        picture
            .add(Layer::Actors, Art::NarioStand, at)
            .mirrored(facing != Some(Dir::Right))
            .living(Life::Hero)
            .moving_with(GAIT)
            .standing_for(PieceKind::Hero);
    }
}

/// The cells in the window from the row `top` down.
fn earth(top: i32, window: Area) -> impl Iterator<Item = Cell> {
    let first: Cell = cell_at(window.min);
    let last: Cell = cell_at(window.max);
    (top.max(first.row)..=last.row)
        .flat_map(move |row| (first.col..=last.col).map(move |col| Cell::new(row, col)))
}

/// The sky is far away, so it keeps still in the window.
fn draw_dusk(picture: &mut Picture) {
    let window: Area = picture.window;
    let size: Vec2 = window.size();
    let unit: f32 = size.min_element();
    picture
        .add(Layer::Backdrop, Art::Sky, window.centre())
        .stretched(size);
    for star in (1..40u8).map(f32::from) {
        let share: Vec2 = vec2(
            (star * 0.754_877).fract(),
            0.55 * (star * star * 0.569_84).fract(),
        );
        picture
            .add(Layer::Backdrop, Art::Dot, window.min + share * size)
            .sized(unit * 0.005)
            .tinted(WHITE.faded(0.6 - share.y));
    }
    // Near the middle it keeps clear of the arrows at the tower's edges.
    let moon: Vec2 = window.min + size * vec2(0.63, 0.11);
    picture
        .add(Layer::Backdrop, Art::Glow, moon)
        .sized(unit * 0.42)
        .tinted(WHITE.faded(0.1));
    picture
        .add(Layer::Backdrop, Art::Moon, moon)
        .sized(unit * 0.13);
    for third in [1.0, 3.0, 5.0] {
        let at: Vec2 = window.min + size * vec2(third / 6.0, 0.8);
        picture
            .add(Layer::Backdrop, Art::Hills, at)
            .stretched(size * vec2(1.0 / 3.0, 0.4));
    }
}
