//! A cave's card: the way in from close by, and what grows on the rock round it.

use glam::{Vec2, vec2};

use super::lot::Lot;
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::Colour;
use crate::picture::scenes::grid::centre_of;
use crate::worlds::grid::Cell;

const SIZE: Vec2 = vec2(2.3, 1.5);
/// From the middle of the start to the middle of the card.
const MIDDLE: Vec2 = vec2(0.45, -0.2);
const GLOWS: [Colour; 5] = [
    Colour::hex(0x9a6cff),
    Colour::hex(0x3f9cff),
    Colour::hex(0x2fd6b0),
    Colour::hex(0xff5f9e),
    Colour::hex(0x6f7bf7),
];
/// Where something grows, from the middle of the start, and its size. The farthest come first.
const BEDS: [(Vec2, f32); 5] = [
    (vec2(0.62, -0.66), 0.36),
    (vec2(1.36, -0.58), 0.42),
    (vec2(1.14, -0.14), 0.78),
    (vec2(1.42, 0.24), 0.4),
    (vec2(0.86, 0.32), 0.3),
];

pub fn area(start: Cell) -> Area {
    Area::around(centre_of(start) + MIDDLE, SIZE)
}

/// Every way in is alike, so the seed tells one card from the next. It stands for nothing.
pub fn draw_growth(picture: &mut Picture, start: Cell, seed: u32) {
    let mut lot: Lot = Lot::seeded(seed);
    picture
        .add(Layer::Marks, Art::Glow, centre_of(start) + vec2(1.2, -0.25))
        .sized(2.6)
        .tinted(lot.pick(GLOWS).faded(0.6));
    let chief: Art = lot.pick([Art::Crystals, Art::Toadstools, Art::Stalagmites]);
    for (bed, size) in BEDS {
        let other: Art = lot.pick([Art::Crystals, Art::Toadstools, Art::Stalagmites]);
        let art: Art = if lot.chance(0.6) { chief } else { other };
        let shift: Vec2 = vec2(lot.between(-0.1, 0.1), lot.between(-0.06, 0.06));
        picture
            .add(Layer::Things, art, centre_of(start) + bed + shift)
            .sized(size * lot.between(0.8, 1.15))
            .mirrored(lot.chance(0.5));
    }
}
