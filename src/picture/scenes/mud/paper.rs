//! The parchment, and what the mapmaker drew where he knew nothing.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use rustc_hash::FxHashSet;

use super::dice::Dice;
use super::geometry::{PITCH, spot_centre, spots_in};
use super::inks::SEPIA;
use super::sight::Sight;
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::{Colour, WHITE};
use crate::worlds::Puzzle;
use crate::worlds::mud::Spot;

const PARCHMENT: Colour = Colour::hex(0xe3cd9d);
/// The sheets of the floors under the ground.
const SOOTY_PARCHMENT: Colour = Colour::hex(0xb7a283);
/// The squares between one compass rose and the next.
const ORNAMENT_SPACING: (i32, i32) = (7, 5);

pub fn draw_parchment(picture: &mut Picture) {
    let window: Area = picture.window;
    let is_underground: bool = picture.sheet.floor < 0;
    let colour: Colour = if is_underground {
        SOOTY_PARCHMENT
    } else {
        PARCHMENT
    };
    picture
        .add(Layer::Backdrop, Art::Square, window.centre())
        .stretched(window.size() + 1.0)
        .tinted(colour);
    rule_lines(picture);
    darken_edges(picture);
}

/// Latitude and longitude, down every second lane.
fn rule_lines(picture: &mut Picture) {
    let window: Area = picture.window;
    for axis in 0..2 {
        let spacing: f32 = 2.0 * PITCH[axis];
        let first: i32 = (window.min[axis] / spacing).floor() as i32;
        let last: i32 = (window.max[axis] / spacing).floor() as i32;
        for line in first..=last {
            let (mut from, mut to): (Vec2, Vec2) = (window.min, window.max);
            from[axis] = (line as f32 + 0.25) * spacing;
            to[axis] = from[axis];
            picture.line(Layer::Backdrop, from, to, 0.018, SEPIA.faded(0.16));
        }
    }
}

fn darken_edges(picture: &mut Picture) {
    let window: Area = picture.window;
    let depth: f32 = 0.3 * window.size().min_element();
    let outward: [Vec2; 4] = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
    for (quarters, side) in (0u8..).zip(outward) {
        let at: Vec2 = window.centre() + side * (window.size() - depth) / 2.0;
        let length: f32 = side.perp().dot(window.size()).abs();
        picture
            .add(Layer::Backdrop, Art::Shade, at)
            .stretched(vec2(length, depth))
            .turned(f32::from(quarters) * FRAC_PI_2)
            .tinted(WHITE.faded(0.55));
    }
}

/// The marks of age. They depend on nothing but where they are.
pub fn draw_stains(picture: &mut Picture) {
    for spot in spots_in(picture.window, picture.sheet.floor) {
        let mut dice: Dice = Dice::of(spot);
        if dice.flip() {
            let tint: Colour = dice.pick(&[0x9c6a2c, 0x9c6a2c, 0xfff3d0].map(Colour::hex));
            picture
                .add(Layer::Ground, Art::Glow, spot_centre(spot))
                .stretched(2.7 + 0.3 * dice.nudge())
                .tinted(tint.faded(0.16));
        }
    }
}

/// A compass rose, a serpent and waves, on squares where nothing else is shown.
pub fn draw_ornaments(sight: &Sight, picture: &mut Picture, taken: &FxHashSet<Spot>) {
    let Some(start) = sight.mud.realm().rooms.get(sight.mud.start().room as usize) else {
        return;
    };
    let origin: Spot = sight.mud.layout().spot(sight.mud.start().room);
    let mut level_dice: Dice = Dice::of_room(start);
    let rose: (i32, i32) = (level_dice.pick(&[-1, 1]), level_dice.pick(&[-1, 1]));
    for spot in spots_in(picture.window.grown(1.0), sight.sheet.floor) {
        let at: Vec2 = spot_centre(spot);
        if taken.contains(&spot) || sight.known_room_at(at).is_some() {
            continue;
        }
        let mut dice: Dice = Dice::of(spot);
        let across: i32 = (spot.x - origin.x - rose.0).rem_euclid(ORNAMENT_SPACING.0);
        let down: i32 = (spot.y - origin.y - rose.1).rem_euclid(ORNAMENT_SPACING.1);
        let (art, size, tint): (Art, f32, Colour) = match (across, down) {
            (0, 0) => (Art::Compass, 1.7, WHITE.faded(0.85)),
            (4, 2) => (Art::Serpent, 1.7, WHITE.faded(0.8)),
            _ if dice.below(3) == 0 => (Art::Waves, 0.7, SEPIA.faded(0.4)),
            _ => continue,
        };
        let play: f32 = if art == Art::Waves { 0.5 } else { 0.0 };
        picture
            .add(Layer::Backdrop, art, at + play * dice.nudge())
            .sized(size)
            .tinted(tint);
    }
}
