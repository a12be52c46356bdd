//! A warm warehouse.

use super::*;
use crate::picture::palette::{SUCCESS, WHITE};
use crate::picture::{Colour, Layer, Life};
use crate::worlds::Sokoban;
use crate::worlds::sokoban::Tile;

const LIT_EDGE: Colour = Colour::hex(0xc0ab93);
const DARK_EDGE: Colour = Colour::hex(0x86725f);

impl Drawable for Sokoban {
    grid_geometry!();

    fn draw(&self, view: &View<Self>, picture: &mut Picture) {
        let (grid, inside) = (&self.grid, self.inside());
        let is_wall = |cell| grid.get(cell) == Some(Tile::Wall);
        let extent = self.extent(picture.sheet);
        picture
            .add(Layer::Ground, Art::Glow, extent.centre())
            .stretched(extent.size() * 1.9)
            .tinted(Colour::hex(0xffc98a).faded(0.06));
        let is_open = inside
            .cells_where(|inside| inside)
            .any(|cell| cell.beside().iter().any(|&near| !grid.contains(near)));
        let is_unfinished = grid.cells_where(Tile::has_keeper).next().is_none();
        if is_open {
            // The edge acts as a wall, so it gets a kerb.
            picture
                .add(Layer::Ground, Art::Square, extent.centre())
                .stretched(extent.grown(-0.33).size())
                .tinted(DARK_EDGE);
        }
        for cell in cells_in(grid, picture.window) {
            let at = centre_of(cell);
            if is_wall(cell) {
                draw_wall(picture, at, Dir::ALL.map(|dir| !is_wall(cell.step(dir))));
            } else if inside[cell] || is_open || is_unfinished || grid[cell] != Tile::Floor {
                let tint = if (cell.row + cell.col) % 2 == 0 {
                    WHITE
                } else {
                    Colour::hex(0xf0f0f0)
                };
                picture.add(Layer::Ground, Art::Floor, at).tinted(tint);
                if is_wall(cell.step(Dir::Up)) || cell.row == 0 {
                    picture.add(Layer::Ground, Art::Shade, at);
                }
            }
            if grid[cell].has_goal() {
                picture.add(Layer::Things, Art::Goal, at);
            }
        }
        let (position, last) = match view.attempt {
            Some(attempt) => (attempt.state().clone(), attempt.made().last()),
            None => (self.start(), None),
        };
        let life = |life| {
            if view.attempt.is_some() {
                life
            } else {
                Life::Still
            }
        };
        let near = picture.window.grown(2.0);
        for (key, &cell) in (0..)
            .step_by(3)
            .zip(position.boxes.iter())
            .filter(|(_, cell)| near.contains(centre_of(**cell)))
        {
            let (at, lit) = (centre_of(cell), f32::from(grid[cell].has_goal()));
            picture
                .add(Layer::Things, Art::Glow, at)
                .sized(2.0)
                .tinted(SUCCESS.faded(0.4 * lit))
                .living(life(Life::Eases(key)));
            picture
                .add(Layer::Actors, Art::Crate, at)
                .living(life(Life::Eases(key + 1)));
            picture
                .add(Layer::Actors, Art::CrateLit, at)
                .tinted(WHITE.faded(lit))
                .living(life(Life::Eases(key + 2)));
        }
        let is_pushing = view.attempt.is_some_and(|attempt| {
            attempt.state_at(attempt.cursor().saturating_sub(1)).pushes < position.pushes
        });
        let facing = last.map_or(Dir::Down, |last| last.action);
        let art = match facing {
            Dir::Up => Art::KeeperUp,
            Dir::Down => Art::KeeperDown,
            _ if is_pushing => Art::KeeperPush,
            _ => Art::KeeperSide,
        };
        if view.attempt.is_some() || grid[position.keeper].has_keeper() {
            let at = centre_of(position.keeper)
                + Vec2::from(facing) * if is_pushing { 0.17 } else { 0.0 };
            picture
                .add(Layer::Actors, art, at - vec2(0.0, 0.04))
                .mirrored(facing == Dir::Left)
                .living(life(Life::Hero));
        }
    }
}

/// A wall shows an edge only where it has no neighbour, so walls join up.
fn draw_wall(picture: &mut Picture, at: Vec2, [top, right, bottom, left]: [bool; 4]) {
    picture.add(Layer::Ground, Art::WallTop, at);
    for (is_open, offset, size, colour) in [
        (right, vec2(0.48, 0.0), vec2(0.04, 1.0), DARK_EDGE),
        (left, vec2(-0.48, 0.0), vec2(0.04, 1.0), LIT_EDGE),
        (top, vec2(0.0, -0.47), vec2(1.0, 0.06), LIT_EDGE),
    ] {
        if is_open {
            picture
                .add(Layer::Ground, Art::Square, at + offset)
                .stretched(size)
                .tinted(colour);
        }
    }
    if bottom {
        picture.add(Layer::Ground, Art::WallFront, at);
    }
}
