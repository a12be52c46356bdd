//! Corridors as roads, tracks and dotted ways.

use glam::{Vec2, vec2};

use super::inks::{CREAM, RED_INK};
use super::landscape::Landscape;
use super::sight::{Passage, Sight};
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::Colour;
use crate::picture::trail::Trail;

const ROAD_WIDTH: f32 = 0.27;
/// Narrow enough for two to share a lane.
const TRACK_WIDTH: f32 = 0.16;
/// The share of its drawing's height that a road fills.
const ROAD_SHARE: f32 = 40.0 / 128.0;
/// How far a road goes before the fog makes it a guess.
const KNOWN_STRETCH: f32 = 0.95;

/// What a way is made of. Over water and through the air it is only a dotted line.
pub fn surface(landscape: Landscape) -> Option<Colour> {
    match landscape {
        Landscape::Indoors => Some(0xebcf9c),
        Landscape::Street => Some(0xe9e0cc),
        Landscape::Field | Landscape::Forest | Landscape::Hills | Landscape::Mountain => {
            Some(0xf0d9a0)
        }
        Landscape::Desert => Some(0xfaecc4),
        Landscape::Pier => Some(0xc99a5e),
        Landscape::Cave => Some(0xc9ad86),
        Landscape::Water | Landscape::Air => None,
    }
    .map(Colour::hex)
}

pub fn draw_roads(sight: &Sight, picture: &mut Picture) {
    // Those that bend go last, so that where two cross, one is plainly a bridge.
    for is_straight in [true, false] {
        for passage in &sight.passages {
            if runs_straight(passage) == is_straight {
                draw_passage(sight, picture, passage, is_straight);
            }
        }
    }
}

fn runs_straight(passage: &Passage) -> bool {
    let points: &[Vec2] = &passage.trail.0;
    let span: f32 = points[0].distance(points[points.len() - 1]);
    passage.trail.length() < 1.02 * span
}

fn draw_passage(sight: &Sight, picture: &mut Picture, passage: &Passage, is_straight: bool) {
    let width: f32 = if is_straight { ROAD_WIDTH } else { TRACK_WIDTH };
    let near: Landscape = Landscape::of(sight.mud, sight.mud.room(passage.from));
    let Some(far) = sight.landscape(passage.to) else {
        let [known, guessed]: [Trail; 2] = passage.trail.split_at(KNOWN_STRETCH);
        draw_way(picture, &known, near, width);
        draw_dashes(picture, &guessed, RED_INK);
        return;
    };
    if !sight.is_detailed && is_straight {
        let ends: Trail = Trail(vec![sight.centre(passage.from), sight.centre(passage.to)]);
        return draw_solid(picture, &ends, CREAM, width);
    }
    let halves: [Trail; 2] = passage.trail.split_at(passage.trail.length() / 2.0);
    for (half, landscape) in halves.iter().zip([near, far]) {
        draw_way(picture, half, landscape, width);
    }
}

/// A short way out of a room, to a sign or a loop.
pub fn draw_stub(picture: &mut Picture, from: Vec2, to: Vec2, landscape: Landscape) {
    draw_way(picture, &Trail(vec![from, to]), landscape, TRACK_WIDTH);
}

fn draw_way(picture: &mut Picture, trail: &Trail, landscape: Landscape, width: f32) {
    match surface(landscape) {
        Some(colour) => draw_solid(picture, trail, colour, width),
        None => draw_dashes(picture, trail, CREAM),
    }
}

fn draw_solid(picture: &mut Picture, trail: &Trail, colour: Colour, width: f32) {
    let window: Area = picture.window.grown(width);
    for (from, to) in trail.stretches() {
        let span: Vec2 = to - from;
        let bounds: Area = Area::around(from.midpoint(to), span.abs() + width);
        if span.length() > 0.01 && bounds.overlap(window).is_some() {
            picture
                .add(Layer::Ground, Art::Track, bounds.centre())
                .stretched(vec2(span.length() + 0.04, width / ROAD_SHARE))
                .turned(span.to_angle())
                .tinted(colour);
        }
    }
}

fn draw_dashes(picture: &mut Picture, trail: &Trail, colour: Colour) {
    for step in trail.steps(0.24) {
        if picture.window.grown(0.2).contains(step.at) {
            picture
                .add(Layer::Ground, Art::Tile, step.at)
                .stretched(vec2(0.16, 0.08))
                .turned(step.heading.to_angle())
                .tinted(colour);
        }
    }
}
