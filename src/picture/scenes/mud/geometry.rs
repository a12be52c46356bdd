//! Where the squares of a map are, and how much of each belongs to its room.

use glam::{Vec2, vec2};

use crate::picture::area::Area;
use crate::search::Place;
use crate::worlds::Mud;
use crate::worlds::mud::layout::Sheet;
use crate::worlds::mud::{Direction, Spot};

/// From one room's square to the next.
pub const PITCH: Vec2 = vec2(2.6, 2.1);
/// A room's picture and its name keep within this. What is left over is a lane for corridors.
pub const HALF_ROOM: Vec2 = vec2(1.05, 0.86);

pub fn spot_centre(spot: Spot) -> Vec2 {
    vec2(spot.x as f32, spot.y as f32) * PITCH
}

pub fn spot_at(point: Vec2, floor: i32) -> Spot {
    let square: Vec2 = (point / PITCH).round();
    Spot {
        x: square.x as i32,
        y: square.y as i32,
        floor,
    }
}

/// The squares of an area, row by row.
pub fn spots_in(area: Area, floor: i32) -> impl Iterator<Item = Spot> {
    let first: Spot = spot_at(area.min, floor);
    let last: Spot = spot_at(area.max, floor);
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Spot { x, y, floor }))
}

/// The rooms of an area, from the back of the picture to the front.
pub fn rooms_in(mud: &Mud, sheet: Sheet, area: Area) -> impl Iterator<Item = Place> {
    spots_in(area, sheet.floor).filter_map(move |spot| mud.layout().room_at(sheet, spot.x, spot.y))
}

pub fn room_centre(mud: &Mud, room: Place) -> Vec2 {
    spot_centre(mud.layout().spot(room))
}

/// The side of a room that an exit leaves by, in squares. Stairs are in its back corners.
pub fn side_of(dir: Direction) -> Vec2 {
    match dir {
        Direction::U => vec2(1.0, -1.0),
        Direction::D => vec2(-1.0, -1.0),
        _ => vec2(dir.offset().x as f32, dir.offset().y as f32),
    }
}

pub fn is_stair(dir: Direction) -> bool {
    dir.offset().floor != 0
}
