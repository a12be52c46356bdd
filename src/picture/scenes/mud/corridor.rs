//! The course that an exit takes across the map.
//!
//! Rooms keep to the middle of their squares, so a lane runs between every two rows and every two
//! columns. A corridor goes straight if nothing is in the way, and otherwise by the fewest bends.
//! The lanes always offer a way, so none ever crosses a room, wherever the rooms were put.

use glam::{Vec2, vec2};

use super::dice::Dice;
use super::geometry::{PITCH, is_stair, side_of};
use crate::picture::trail::Trail;
use crate::search::Place;
use crate::worlds::Mud;
use crate::worlds::mud::layout::Sheet;
use crate::worlds::mud::{Direction, Spot, Way};

/// The most squares that a corridor is drawn across. A longer one cannot be followed by eye.
pub const REACH: f32 = 10.0;
/// Where a corridor turns into a lane: on its own room's side, so that two can pass.
const TURNING: f32 = 0.465;
const BEND_RADIUS: f32 = 0.3;
/// How far a straight road wanders.
const WANDER: f32 = 0.075;

/// One end of a corridor, in squares.
#[derive(Clone, Copy)]
struct End {
    square: Vec2,
    side: Vec2,
}

impl End {
    fn of(mud: &Mud, room: Place, dir: Direction) -> Self {
        Self {
            square: square_of(mud, room),
            side: side_of(dir),
        }
    }

    fn turning(self) -> Vec2 {
        self.square + TURNING * self.side
    }
}

fn square_of(mud: &Mud, room: Place) -> Vec2 {
    let spot: Spot = mud.layout().spot(room);
    vec2(spot.x as f32, spot.y as f32)
}

/// Whether the exit is drawn all the way to another room.
pub fn is_corridor(mud: &Mud, room: Place, way: &Way) -> bool {
    let span: Vec2 = square_of(mud, way.room) - square_of(mud, room);
    way.room != room
        && !is_stair(way.dir)
        && mud.layout().sheet(way.room) == mud.layout().sheet(room)
        && span.abs().max_element() <= REACH
}

/// The exit that comes back along the same corridor, which need not point the opposite way.
pub fn way_back(mud: &Mud, room: Place, way: &Way) -> Option<Way> {
    let between = |from: Place, to: Place| {
        let ways = mud.graph().ways_from(from).iter().copied();
        ways.filter(move |way| way.room == to && !is_stair(way.dir))
    };
    let opposite = |from: Place, way: &Way| {
        between(way.room, from).find(|back| back.dir == way.dir.opposite())
    };
    let crooked =
        |from: Place, to: Place| between(from, to).filter(move |way| opposite(from, way).is_none());
    opposite(room, way).or_else(|| {
        let rank: usize = crooked(room, way.room).position(|other| other.dir == way.dir)?;
        crooked(way.room, room).nth(rank)
    })
}

/// From the middle of a room to the middle of another on its sheet. The way back is the same line.
pub fn course(mud: &Mud, room: Place, way: &Way) -> Trail {
    let back: Option<Way> = way_back(mud, room, way);
    if let Some(back) = back.filter(|_| way.room < room) {
        return course(mud, way.room, &back).reversed();
    }
    let arrival: Direction = back.map_or_else(|| free_side(mud, room, way), |back| back.dir);
    let from: End = End::of(mud, room, way.dir);
    let to: End = End::of(mud, way.room, arrival);
    let ground: Ground = Ground {
        mud,
        sheet: mud.layout().sheet(room),
    };
    if ground.is_straight(from, to) {
        return wandering(from, to);
    }
    let corners: Vec<Vec2> = ground.corners(from, to);
    let corners: Vec<Vec2> = corners.iter().map(|&corner| corner * PITCH).collect();
    Trail::rounded(&corners, BEND_RADIUS)
}

/// A way with no return arrives where it cannot be taken for an exit of the room that it reaches.
fn free_side(mud: &Mud, room: Place, way: &Way) -> Direction {
    let taken: &[Way] = mud.graph().ways_from(way.room);
    let source: Vec2 = square_of(mud, room) + TURNING * side_of(way.dir);
    let toward: Vec2 = source - square_of(mud, way.room);
    let facing = |dir: &Direction| side_of(*dir).normalize().dot(toward);
    Direction::ALL
        .into_iter()
        .filter(|&dir| !is_stair(dir) && taken.iter().all(|way| way.dir != dir))
        .max_by(|one, other| facing(one).total_cmp(&facing(other)))
        .unwrap_or(way.dir.opposite())
}

/// No road is ruled: it strays a little to each side in every square that it crosses.
fn wandering(from: End, to: End) -> Trail {
    let mut dice: Dice = Dice::of((from.square + to.square).as_ivec2().to_array());
    let aside: Vec2 = from.side.perp().normalize() * WANDER * dice.sway();
    let squares: usize = (to.square - from.square).abs().max_element() as usize;
    let point = |quarter: usize| {
        let square: Vec2 = from.square + from.side * quarter as f32 / 4.0;
        square * PITCH + aside * [0.0, 1.0, 0.0, -1.0][quarter % 4]
    };
    Trail((0..=4 * squares).map(point).collect())
}

/// The sheet that a corridor must find its way over.
struct Ground<'a> {
    mud: &'a Mud,
    sheet: Sheet,
}

impl Ground<'_> {
    fn has_room(&self, square: Vec2) -> bool {
        let (x, y): (i32, i32) = square.as_ivec2().into();
        self.mud.layout().room_at(self.sheet, x, y).is_some()
    }

    fn is_straight(&self, from: End, to: End) -> bool {
        let span: Vec2 = to.square - from.square;
        let squares: f32 = span.abs().max_element();
        let is_taken = |step: u8| self.has_room(from.square + from.side * f32::from(step));
        from.side == -to.side
            && span == from.side * squares
            && squares <= REACH
            && !(1..squares as u8).any(is_taken)
    }

    /// For a stretch along a row, a column or a lane.
    fn is_clear(&self, one: Vec2, other: Vec2) -> bool {
        let first: Vec2 = one.min(other).ceil();
        let span: Vec2 = one.max(other).floor() - first;
        let is_in_lane: bool = span.min_element() < 0.0;
        let squares: f32 = span.max_element();
        let is_taken = |step: u8| self.has_room(first + span.min(Vec2::ONE) * f32::from(step));
        is_in_lane || (squares <= REACH && !(0..=squares as u8).any(is_taken))
    }

    fn corners(&self, from: End, to: End) -> Vec<Vec2> {
        let (start, end): (Vec2, Vec2) = (from.turning(), to.turning());
        let lane: Vec2 = from.square + 0.5 * (to.square - from.square - 0.25).signum();
        // Whichever sides the two ends are on, one of these keeps wholly to the lanes.
        let choices: [[Vec2; 2]; 4] = [
            [vec2(end.x, start.y); 2],
            [vec2(start.x, end.y); 2],
            [start.with_y(lane.y), end.with_y(lane.y)],
            [start.with_x(lane.x), end.with_x(lane.x)],
        ];
        let is_open = |&[one, other]: &[Vec2; 2]| {
            self.is_clear(start, one) && self.is_clear(one, other) && self.is_clear(other, end)
        };
        let [one, other]: [Vec2; 2] = choices.into_iter().find(is_open).unwrap_or(choices[3]);
        without_straights(&[from.square, start, one, other, end, to.square])
    }
}

/// Leaves out each point at which the line does not turn.
fn without_straights(points: &[Vec2]) -> Vec<Vec2> {
    let mut corners: Vec<Vec2> = Vec::new();
    for &point in points {
        if let [.., before, last] = corners[..]
            && (last - before).perp_dot(point - last) == 0.0
        {
            corners.pop();
        }
        corners.push(point);
    }
    corners
}
