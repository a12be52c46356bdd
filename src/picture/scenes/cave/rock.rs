//! The solid rock. Its cracks run between the squares, so that they can be counted in the dark.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};

use super::lot::{Lot, Purpose};
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::{Colour, WHITE};
use crate::picture::scenes::grid::{cells_within, centre_of};
use crate::worlds::grid::Cell;

const CRAGS_A_SQUARE: i32 = 4;
const FAR_CRAG: Colour = Colour::hex(0xb4b4bc);
/// Crystals and the like, which barely show in the dark.
const GROWTH: Colour = Colour::hex(0x7884b4);
const GROWTH_CHANCE: f32 = 0.3;

/// Every square of a cave of this width and height.
pub fn squares((width, height): (i32, i32)) -> impl Iterator<Item = Cell> {
    let whole: Area = Area {
        min: Vec2::ZERO,
        max: vec2(width as f32, height as f32),
    };
    cells_within((width, height), whole)
}

pub fn draw(picture: &mut Picture, size: (i32, i32)) {
    for cell in squares(size) {
        draw_square(picture, cell);
    }
    for cell in squares(size).filter(|cell| cell.row > 0 && cell.col > 0) {
        draw_corner(picture, cell);
    }
    draw_crags(picture, size);
}

fn draw_square(picture: &mut Picture, cell: Cell) {
    let mut lot: Lot = Lot::new(cell, Purpose::Rock);
    let at: Vec2 = centre_of(cell);
    picture
        .add(Layer::Backdrop, Art::Rock, at)
        .sized(1.02)
        .turned(lot.pick([0.0, FRAC_PI_2, PI, -FRAC_PI_2]))
        .mirrored(lot.chance(0.5));
    for (line, outward, turn) in [
        (cell.row, Vec2::NEG_Y, 0.0),
        (cell.col, Vec2::NEG_X, FRAC_PI_2),
    ] {
        if line > 0 {
            picture
                .add(Layer::Ground, Art::Crack, at + outward / 2.0)
                .stretched(vec2(1.0, lot.between(0.55, 0.95)))
                .turned(turn + lot.pick([0.0, PI]))
                .mirrored(lot.chance(0.5));
        }
    }
}

/// What lies where four squares meet, at the top left of this one.
fn draw_corner(picture: &mut Picture, cell: Cell) {
    let mut lot: Lot = Lot::new(cell, Purpose::Corner);
    let at: Vec2 = centre_of(cell) - 0.5;
    picture
        .add(Layer::Ground, Art::Crag, at)
        .sized(lot.between(0.14, 0.26))
        .mirrored(lot.chance(0.5));
    if lot.chance(GROWTH_CHANCE) {
        let art: Art = lot.pick([
            Art::Crystals,
            Art::Crystals,
            Art::Toadstools,
            Art::Stalagmites,
        ]);
        picture
            .add(Layer::Ground, art, at - vec2(0.0, 0.07))
            .sized(lot.between(0.22, 0.3))
            .mirrored(lot.chance(0.5))
            .tinted(GROWTH);
    }
}

/// Two ragged rings of boulders round the cave.
fn draw_crags(picture: &mut Picture, (width, height): (i32, i32)) {
    let far: Vec2 = vec2(width as f32, height as f32);
    let sides: [(Vec2, Vec2, Vec2, i32); 4] = [
        (Vec2::ZERO, Vec2::X, Vec2::NEG_Y, width),
        (Vec2::ZERO, Vec2::Y, Vec2::NEG_X, height),
        (far.with_y(0.0), Vec2::Y, Vec2::X, height),
        (far.with_x(0.0), Vec2::X, Vec2::Y, width),
    ];
    for (ring, distance, tint) in [(0, 0.17, FAR_CRAG), (1, 0.05, WHITE)] {
        for (side, (first, along, outward, length)) in (0..).zip(sides) {
            for step in 0..=length * CRAGS_A_SQUARE {
                let mut lot: Lot = Lot::new(Cell::new(2 * side + ring, step), Purpose::Crag);
                let along: Vec2 = along * step as f32 / CRAGS_A_SQUARE as f32;
                let outward: Vec2 = outward * (distance + lot.between(-0.04, 0.06));
                picture
                    .add(Layer::Ground, Art::Crag, first + along + outward)
                    .sized(lot.between(0.26, 0.48))
                    .mirrored(lot.chance(0.5))
                    .tinted(tint);
            }
        }
    }
}
