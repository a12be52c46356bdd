//! A warm warehouse.

use glam::{Vec2, vec2};

use super::grid::{cells_in, centre_of, grid_geometry};
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::drawable::{Drawable, View};
use crate::picture::figure::{Layer, Life, PieceKind};
use crate::picture::palette::{Colour, SUCCESS, WHITE};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::sokoban::{Position, Tile};
use crate::worlds::{Puzzle, Sokoban};

const LIT_EDGE: Colour = Colour::hex(0xc0ab93);
const DARK_EDGE: Colour = Colour::hex(0x86725f);

impl Drawable for Sokoban {
    grid_geometry!();

    fn draw_ground(&self, picture: &mut Picture) {
        let grid: &Grid<Tile> = &self.grid;
        let inside: Grid<bool> = self.inside();
        let is_wall = |cell| grid.get(cell) == Some(Tile::Wall);
        let extent: Area = self.extent(picture.sheet);
        picture
            .add(Layer::Backdrop, Art::Glow, extent.centre())
            .stretched(extent.size() * 1.9)
            .tinted(Colour::hex(0xffc98a).faded(0.06));
        let is_open: bool = inside
            .cells_where(|inside| inside)
            .any(|cell| cell.beside().iter().any(|&near| !grid.contains(near)));
        let is_unfinished: bool = grid.cells_where(Tile::has_keeper).next().is_none();
        if is_open {
            // The edge acts as a wall, so it gets a kerb.
            picture
                .add(Layer::Backdrop, Art::Square, extent.centre())
                .stretched(extent.grown(-0.33).size())
                .tinted(DARK_EDGE);
        }
        for cell in cells_in(grid, picture.window) {
            let at: Vec2 = centre_of(cell);
            if is_wall(cell) {
                draw_wall(picture, at, Dir::ALL.map(|dir| !is_wall(cell.step(dir))));
            } else if inside[cell] || is_open || is_unfinished || grid[cell] != Tile::Floor {
                draw_floor(picture, cell, is_wall(cell.step(Dir::Up)) || cell.row == 0);
            }
            if grid[cell].has_goal() {
                picture.add(Layer::Things, Art::Goal, at);
            }
        }
    }

    fn draw_pieces(&self, view: &View<Self>, picture: &mut Picture) {
        let position: Position = match view.attempt {
            Some(attempt) => attempt.state().clone(),
            None => self.start(),
        };
        let near: Area = picture.window.grown(2.0);
        for (key, &cell) in (0..).step_by(3).zip(position.boxes.iter()) {
            if near.contains(centre_of(cell)) {
                let lives: [Life; 3] = [0, 1, 2].map(|part| view.in_play(Life::Eases(key + part)));
                draw_crate(picture, centre_of(cell), self.grid[cell].has_goal(), lives);
            }
        }
        if view.attempt.is_some() || self.grid[position.keeper].has_keeper() {
            draw_keeper(picture, view, &position);
        }
    }
}

fn draw_crate(picture: &mut Picture, at: Vec2, is_on_goal: bool, [glow, body, light]: [Life; 3]) {
    let lit: f32 = f32::from(is_on_goal);
    picture
        .add(Layer::Things, Art::Glow, at)
        .sized(2.0)
        .tinted(SUCCESS.faded(0.4 * lit))
        .living(glow);
    picture
        .add(Layer::Actors, Art::Crate, at)
        .living(body)
        .standing_for(PieceKind::Crate);
    picture
        .add(Layer::Actors, Art::CrateLit, at)
        .tinted(WHITE.faded(lit))
        .living(light);
}

fn draw_keeper(picture: &mut Picture, view: &View<Sokoban>, position: &Position) {
    let is_pushing: bool = view.attempt.is_some_and(|attempt| {
        attempt.state_at(attempt.cursor().saturating_sub(1)).pushes < position.pushes
    });
    let facing: Dir = view
        .attempt
        .and_then(|attempt| attempt.made().last())
        .map_or(Dir::Down, |last| last.action);
    let art: Art = match facing {
        Dir::Up => Art::KeeperUp,
        Dir::Down => Art::KeeperDown,
        _ if is_pushing => Art::KeeperPush,
        _ => Art::KeeperSide,
    };
    let lean: f32 = if is_pushing { 0.17 } else { 0.0 };
    let at: Vec2 = centre_of(position.keeper) + Vec2::from(facing) * lean;
    picture
        .add(Layer::Actors, art, at - vec2(0.0, 0.04))
        .mirrored(facing == Dir::Left)
        .living(view.in_play(Life::Hero))
        .standing_for(PieceKind::Hero);
}

fn draw_floor(picture: &mut Picture, cell: Cell, is_shaded: bool) {
    let tint: Colour = if (cell.row + cell.col) % 2 == 0 {
        WHITE
    } else {
        Colour::hex(0xf0f0f0)
    };
    picture
        .add(Layer::Ground, Art::Floor, centre_of(cell))
        .tinted(tint);
    if is_shaded {
        picture.add(Layer::Ground, Art::Shade, centre_of(cell));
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
