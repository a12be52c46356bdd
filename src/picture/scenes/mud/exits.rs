//! What tells one exit from another: doors, gates, stairs, loops, arrows and tolls.

use glam::{Vec2, vec2};

use super::corridor::{is_corridor, way_back};
use super::geometry::{PITCH, is_stair, side_of};
use super::inks::{CREAM, RED_INK, item_colour};
use super::landscape::Landscape;
use super::lettering::draw_tag;
use super::sight::{Passage, Sight};
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::Colour;
use crate::picture::trail::Step;
use crate::search::Place;
use crate::worlds::mud::{Direction, ItemId, Way};

const TOLL: Colour = Colour::hex(0xf7c9a8);

/// From the middle of a room to where the marks of an exit stand, clear of its name.
pub fn threshold(dir: Direction) -> Vec2 {
    let side: Vec2 = side_of(dir);
    match dir {
        Direction::U | Direction::D => vec2(0.62 * side.x, -0.3),
        Direction::N => vec2(0.0, -0.8),
        Direction::S => vec2(0.0, 1.12),
        _ => side * vec2(1.12, 0.92),
    }
}

pub fn arrow(dir: Direction) -> char {
    ['↑', '↓', '→', '←', '↑', '↓', '↗', '↖', '↘', '↙'][dir as usize]
}

pub fn draw_exit(sight: &Sight, picture: &mut Picture, room: Place, way: &Way) {
    let centre: Vec2 = sight.centre(room);
    let is_shared: bool = is_shared(sight, room, way);
    if is_shared && way.room < room && sight.knows(way.room) {
        return;
    }
    let structure: Option<(Art, f32)> = structure(sight, room, way);
    let side: Vec2 = side_of(way.dir);
    let is_door: bool = structure.is_some_and(|(art, _)| art == Art::Archway);
    let at: Vec2 = if is_shared || is_door {
        let drop: f32 = if side.x != 0.0 {
            -0.1
        } else if is_door {
            0.0
        } else {
            0.1
        };
        centre + side * PITCH / 2.0 + vec2(0.0, drop)
    } else {
        centre + threshold(way.dir)
    };
    if let Some((art, size)) = structure {
        picture.add(Layer::Things, art, at).sized(size);
    }
    if way.room == room {
        let (offset, size): (Vec2, f32) = if is_stair(way.dir) {
            (vec2(0.0, -0.4), 0.4)
        } else {
            (Vec2::ZERO, 0.52)
        };
        picture
            .add(Layer::Actors, Art::Loop, at + offset)
            .sized(size);
    }
    if let Some(key) = way.key {
        draw_lock(sight, picture, key, at + vec2(0.0, 0.08));
    }
    if way.cost != 1 {
        draw_toll(picture, way, at, is_shared);
    }
}

/// Whether the exit and its way back are alike and side by side, so that one mark serves both.
fn is_shared(sight: &Sight, room: Place, way: &Way) -> bool {
    let next: Vec2 = sight.centre(room) + side_of(way.dir) * PITCH;
    let is_alike =
        |back: Way| (back.dir.opposite(), back.key, back.cost) == (way.dir, way.key, way.cost);
    is_corridor(sight.mud, room, way)
        && sight.centre(way.room).distance(next) < 0.5
        && way_back(sight.mud, room, way).is_some_and(is_alike)
}

fn structure(sight: &Sight, room: Place, way: &Way) -> Option<(Art, f32)> {
    let is_indoors = |room: Place| sight.landscape(room) == Some(Landscape::Indoors);
    let has_door = || {
        is_corridor(sight.mud, room, way)
            && way_back(sight.mud, room, way).is_some()
            && (is_indoors(room) || (is_indoors(way.room) && is_shared(sight, room, way)))
    };
    match way.dir {
        Direction::U => Some((Art::Stairs, 0.62)),
        Direction::D => Some((Art::StairsDown, 0.62)),
        _ if way.key.is_some() => Some((Art::Gate, 0.6)),
        _ => has_door().then_some((Art::Archway, 0.4)),
    }
}

/// A padlock of its key's colour, and the key in its place once that is carried.
fn draw_lock(sight: &Sight, picture: &mut Picture, key: ItemId, at: Vec2) {
    let is_carried: bool = sight.state.carried.contains(&key);
    let art: Art = if is_carried { Art::Key } else { Art::Lock };
    picture
        .add(Layer::Top, art, at)
        .sized(0.38)
        .tinted(item_colour(sight.mud, key));
}

/// A cost that holds only one way has an arrow, and stands on that way's side of the road.
fn draw_toll(picture: &mut Picture, way: &Way, at: Vec2, is_shared: bool) {
    let side: Vec2 = side_of(way.dir);
    let aside: Vec2 = match way.dir {
        Direction::U | Direction::D => vec2(0.0, -0.44),
        Direction::N => vec2(0.5, -0.1),
        Direction::S => vec2(-0.5, 0.0),
        _ if is_shared => vec2(0.0, -0.42),
        Direction::E => vec2(0.18, -0.42),
        Direction::W => vec2(-0.18, 0.34),
        _ if way.key.is_some() => side * vec2(0.6, -0.08),
        _ => side * vec2(0.18, -0.08),
    };
    let text: String = if is_shared {
        way.cost.to_string()
    } else {
        format!("{}{}", way.cost, arrow(way.dir))
    };
    draw_tag(picture, text, at + aside, TOLL);
}

/// Red arrowheads on a way with no return: where it sets out, and on a long one where it arrives.
pub fn draw_arrows(picture: &mut Picture, passage: &Passage) {
    let length: f32 = passage.trail.length();
    let distances: &[f32] = if passage.is_long() {
        &[1.5, length - 1.2]
    } else {
        &[length / 2.0 + 0.02, length / 2.0 + 0.2]
    };
    for &distance in distances {
        let step: Step = passage.trail.step_at(distance);
        for (size, colour) in [(0.48, CREAM), (0.36, RED_INK)] {
            picture
                .add(Layer::Things, Art::Chevron, step.at)
                .sized(size)
                .turned(step.heading.to_angle())
                .tinted(colour);
        }
    }
}
