//! A warm warehouse, in one of its settings.

use glam::{Vec2, vec2};

use super::grid::{cell_at, cells_in, cells_within, centre_of};
use super::sokoban_decor::Decor;
use super::sokoban_props::{draw_on_walls, draw_outside};
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::drawable::{Drawable, View};
use crate::picture::figure::{Layer, Life, PieceKind};
use crate::picture::overlay::rulers;
use crate::picture::palette::{Colour, SUCCESS, WHITE};
use crate::search::{Detail, Glimpse, Place};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::mud::layout::Sheet;
use crate::worlds::sokoban::{Position, Tile};
use crate::worlds::{Puzzle, Sokoban};

/// In squares. It lets the glow show round even a small building.
const AIR_MARGIN: f32 = 6.0;

impl Drawable for Sokoban {
    fn extent(&self, _: Sheet) -> Area {
        let (width, height) = self.orientation.shown_size(&self.grid);
        let board: Area = Area {
            min: Vec2::ZERO,
            max: vec2(width as f32, height as f32),
        };
        board.grown(0.45)
    }

    fn centre(&self, place: Place) -> Vec2 {
        shown_centre(self, self.grid.cell(place))
    }

    fn place_at(&self, _: Sheet, point: Vec2) -> Option<Place> {
        let cell: Cell = self.orientation.level_cell(&self.grid, cell_at(point));
        self.grid.contains(cell).then(|| self.grid.place(cell))
    }

    fn places_in(&self, picture: &Picture) -> Vec<Place> {
        cells_within(self.orientation.shown_size(&self.grid), picture.window)
            .map(|shown| self.orientation.level_cell(&self.grid, shown))
            .map(|cell| self.grid.place(cell))
            .collect()
    }

    fn draw_ground(&self, picture: &mut Picture) {
        draw_warehouse(self, Tile::has_goal, picture);
    }

    fn draw_pieces(&self, view: &View<Self>, picture: &mut Picture) {
        let position: Position = match view.attempt {
            Some(attempt) => attempt.state().clone(),
            None => self.start(),
        };
        draw_crates(self, view, &position, Tile::has_goal, picture);
        let is_pushing: bool = view.attempt.is_some_and(|attempt| {
            attempt.state_at(attempt.cursor().saturating_sub(1)).pushes < position.pushes
        });
        let facing: Option<Dir> = view
            .attempt
            .and_then(|attempt| attempt.made().last())
            .map(|last| last.action);
        if view.attempt.is_some() || self.grid[position.keeper].has_keeper() {
            draw_keeper(self, view, position.keeper, facing, is_pushing, picture);
        }
    }

    fn shows_positions(&self) -> bool {
        true
    }

    fn draw_coordinates(&self, picture: &mut Picture) {
        let named = |shown: Cell| self.orientation.level_cell(&self.grid, shown);
        rulers(picture, self.orientation.shown_size(&self.grid), named);
    }

    fn draw_position(&self, glimpse: &Glimpse, picture: &mut Picture) {
        draw_glimpse(self, glimpse, Tile::has_goal, picture);
    }
}

pub(super) fn draw_glimpse(
    level: &Sokoban,
    glimpse: &Glimpse,
    is_target: fn(Tile) -> bool,
    picture: &mut Picture,
) {
    let keeper: Cell = level.grid.cell(glimpse.place);
    let mut boxes: Vec<Cell> = glimpse
        .pieces
        .iter()
        .map(|&it| level.grid.cell(it))
        .collect();
    // A search knows nothing of boxes that are walled off.
    if boxes.len() < level.grid.cells_where(Tile::has_box).count() {
        let inside: Grid<bool> = level.inside();
        boxes.extend(
            level
                .grid
                .cells_where(Tile::has_box)
                .filter(|&cell| !inside[cell]),
        );
    }
    let near: Area = picture.window.grown(2.0);
    for cell in boxes {
        let at: Vec2 = shown_centre(level, cell);
        if near.contains(at) {
            draw_crate(picture, at, is_target(level.grid[cell]), [Life::Still; 3]);
        }
    }
    let facing: Option<Dir> = Dir::faced_in(&glimpse.detail);
    let has_hold: bool = matches!(glimpse.detail, Detail::Facing { has_hold: true, .. });
    draw_keeper(
        level,
        &View::<Sokoban>::STILL,
        keeper,
        facing,
        has_hold,
        picture,
    );
}

pub(super) fn shown_centre(level: &Sokoban, cell: Cell) -> Vec2 {
    centre_of(level.orientation.shown_cell(&level.grid, cell))
}

/// The walls and the floor, with a ring on each square that wants a box.
pub(super) fn draw_warehouse(level: &Sokoban, is_target: fn(Tile) -> bool, picture: &mut Picture) {
    // The board is turned before it is drawn, so that the light still falls from above.
    let shown: Sokoban = Sokoban::new(level.orientation.shown_grid(&level.grid));
    let grid: &Grid<Tile> = &shown.grid;
    let decor: &Decor = Decor::of(level.setting);
    let inside: Grid<bool> = shown.inside();
    let is_wall = |cell| grid.get(cell) == Some(Tile::Wall);
    let extent: Area = shown.extent(picture.sheet);
    picture
        .add(Layer::Backdrop, Art::Glow, extent.centre())
        .stretched(extent.size() * 1.9 + AIR_MARGIN)
        .tinted(decor.air);
    let is_open: bool = inside
        .cells_where(|inside| inside)
        .any(|cell| cell.beside().iter().any(|&near| !grid.contains(near)));
    let is_unfinished: bool = grid.cells_where(Tile::has_keeper).next().is_none();
    if is_open {
        // The edge acts as a wall, so it gets a kerb.
        picture
            .add(Layer::Backdrop, Art::Square, extent.centre())
            .stretched(extent.grown(-0.33).size())
            .tinted(decor.dark_edge);
    }
    let is_built = |cell| {
        grid.get(cell)
            .is_some_and(|tile| inside[cell] || is_open || is_unfinished || tile != Tile::Floor)
    };
    draw_outside(grid, is_built, decor, picture);
    for cell in cells_in(grid, picture.window) {
        let at: Vec2 = centre_of(cell);
        if is_wall(cell) {
            let open_sides: [bool; 4] = Dir::ALL.map(|dir| !is_wall(cell.step(dir)));
            draw_wall(picture, decor, at, open_sides);
        } else if is_built(cell) {
            let is_shaded: bool = is_wall(cell.step(Dir::Up)) || cell.row == 0;
            draw_floor(picture, decor, cell, is_shaded);
        }
        if is_target(grid[cell]) {
            picture.add(Layer::Things, Art::Goal, at);
        }
    }
    draw_on_walls(grid, decor, picture);
}

pub(super) fn draw_crates<W: Puzzle>(
    level: &Sokoban,
    view: &View<W>,
    position: &Position,
    is_target: fn(Tile) -> bool,
    picture: &mut Picture,
) {
    let near: Area = picture.window.grown(2.0);
    for (key, &cell) in (0..).step_by(3).zip(position.boxes.iter()) {
        let at: Vec2 = shown_centre(level, cell);
        if near.contains(at) {
            let lives: [Life; 3] = [0, 1, 2].map(|part| view.in_play(Life::Eases(key + part)));
            draw_crate(picture, at, is_target(level.grid[cell]), lives);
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

/// Until he has moved, he faces the player.
pub(super) fn draw_keeper<W: Puzzle>(
    level: &Sokoban,
    view: &View<W>,
    cell: Cell,
    facing: Option<Dir>,
    has_hold: bool,
    picture: &mut Picture,
) {
    let facing: Dir = facing.map_or(Dir::Down, |dir| level.orientation.shown_dir(dir));
    let art: Art = match facing {
        Dir::Up => Art::KeeperUp,
        Dir::Down => Art::KeeperDown,
        _ if has_hold => Art::KeeperPush,
        _ => Art::KeeperSide,
    };
    let lean: f32 = if has_hold { 0.17 } else { 0.0 };
    let at: Vec2 = shown_centre(level, cell) + Vec2::from(facing) * lean;
    picture
        .add(Layer::Actors, art, at - vec2(0.0, 0.04))
        .mirrored(facing == Dir::Left)
        .living(view.in_play(Life::Hero))
        .standing_for(PieceKind::Hero);
}

fn draw_floor(picture: &mut Picture, decor: &Decor, cell: Cell, is_shaded: bool) {
    let tint: Colour = if (cell.row + cell.col) % 2 == 0 {
        WHITE
    } else {
        Colour::hex(0xf0f0f0)
    };
    picture
        .add(Layer::Ground, decor.floor, centre_of(cell))
        .tinted(tint);
    if is_shaded {
        picture.add(Layer::Ground, Art::Shade, centre_of(cell));
    }
}

/// A wall shows an edge only where it has no neighbour, so walls join up.
fn draw_wall(
    picture: &mut Picture,
    decor: &Decor,
    at: Vec2,
    [top, right, bottom, left]: [bool; 4],
) {
    picture.add(Layer::Ground, decor.wall_top, at);
    for (is_open, offset, size, colour) in [
        (right, vec2(0.48, 0.0), vec2(0.04, 1.0), decor.dark_edge),
        (left, vec2(-0.48, 0.0), vec2(0.04, 1.0), decor.lit_edge),
        (top, vec2(0.0, -0.47), vec2(1.0, 0.06), decor.lit_edge),
    ] {
        if is_open {
            picture
                .add(Layer::Ground, Art::Square, at + offset)
                .stretched(size)
                .tinted(colour);
        }
    }
    if bottom {
        picture.add(Layer::Ground, decor.wall_front, at);
    }
}
