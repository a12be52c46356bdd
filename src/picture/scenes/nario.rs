//! A tower at dusk.

use std::f32::consts::PI;

use super::*;
use crate::picture::palette::{PLAYER, WHITE};
use crate::picture::{Colour, Layer, Life};
use crate::worlds::Nario;
use crate::worlds::nario::Tile;

impl Drawable for Nario {
    const EXPLORED_OPACITY: f32 = 0.4;

    grid_geometry!();

    fn draw(&self, view: &View<Self>, picture: &mut Picture) {
        let (grid, size) = (
            &self.grid,
            vec2(self.grid.width() as f32, self.grid.height() as f32),
        );
        picture.wrap = Some(size.x);
        draw_dusk(picture);

        // The ground under the bottom row is scenery, and is drawn like any other block.
        let is_block =
            |cell: Cell| cell.row >= grid.height() || grid.get(cell) == Some(Tile::Obstacle);
        let (first, last) = (cell_at(picture.window.min), cell_at(picture.window.max));
        let ground = (grid.height().max(first.row)..=last.row)
            .flat_map(|row| (first.col..=last.col).map(move |col| Cell::new(row, col)));
        for cell in cells_in(grid, picture.window).chain(ground) {
            let at = centre_of(cell);
            if is_block(cell) {
                picture
                    .add(Layer::Ground, Art::Block, at)
                    .tinted(if grid.contains(cell) {
                        WHITE
                    } else {
                        Colour::hex(0x9a94ad)
                    });
                if !is_block(cell.step(Dir::Up)) {
                    picture.add(Layer::Ground, Art::Turf, at);
                }
                continue;
            }
            if is_block(cell.step(Dir::Up)) {
                picture
                    .add(Layer::Ground, Art::Shade, at)
                    .tinted(WHITE.faded(0.7));
            }
            for (edge, dir, turn) in [(0, Dir::Left, PI), (grid.width() - 1, Dir::Right, 0.0)] {
                if cell.col == edge && self.step(cell, dir).is_some() {
                    picture.arrowhead(
                        Layer::Ground,
                        at + Vec2::from(dir) * 0.7,
                        0.34,
                        turn,
                        PLAYER,
                    );
                }
            }
            match grid[cell] {
                Tile::Flag => {
                    picture
                        .add(Layer::Things, Art::Glow, at)
                        .sized(2.2)
                        .tinted(PLAYER.faded(0.25));
                    picture.add(Layer::Things, Art::Flag, at);
                }
                Tile::Start if view.attempt.is_none() => {
                    _ = picture.add(Layer::Actors, Art::NarioStand, at)
                }
                _ => {}
            }
        }
        if let Some(attempt) = view.attempt {
            let facing = attempt
                .made()
                .iter()
                .rev()
                .map(|made| made.action)
                .find(|&dir| dir != Dir::Up);
            let at = centre_of(*attempt.state()) + vec2(0.0, 0.05);
            picture
                .add(Layer::Actors, Art::NarioStand, at)
                .mirrored(facing != Some(Dir::Right))
                .living(Life::Hero);
        }
    }
}

/// The backdrop is far away, so it keeps still in the window.
fn draw_dusk(picture: &mut Picture) {
    let (window, size) = (picture.window, picture.window.size());
    let unit = size.min_element();
    picture
        .add(Layer::Ground, Art::Sky, window.centre())
        .stretched(size);
    for star in (1..40u8).map(f32::from) {
        let share = vec2(
            (star * 0.754_877).fract(),
            0.55 * (star * star * 0.569_84).fract(),
        );
        picture
            .add(Layer::Ground, Art::Dot, window.min + share * size)
            .sized(unit * 0.005)
            .tinted(WHITE.faded(0.6 - share.y));
    }
    // Near the middle it keeps clear of the arrows at the tower's edges.
    let moon = window.min + size * vec2(0.63, 0.11);
    picture
        .add(Layer::Ground, Art::Glow, moon)
        .sized(unit * 0.42)
        .tinted(WHITE.faded(0.1));
    picture
        .add(Layer::Ground, Art::Moon, moon)
        .sized(unit * 0.13);
    for third in [1.0, 3.0, 5.0] {
        picture
            .add(
                Layer::Ground,
                Art::Hills,
                window.min + size * vec2(third / 6.0, 0.8),
            )
            .stretched(size * vec2(1.0 / 3.0, 0.4));
    }
}
