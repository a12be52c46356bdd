//! Signposts, for the ways that leave the sheet or go too far across it to be drawn.

use glam::{Vec2, vec2};
use rustc_hash::FxHashSet;

use super::corridor::is_corridor;
use super::exits::{arrow, threshold};
use super::geometry::{HALF_ROOM, PITCH, is_stair, side_of, spot_at};
use super::landscape::Landscape;
use super::lettering::Scroll;
use super::roads::draw_stub;
use super::sight::Sight;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::Colour;
use crate::search::Place;
use crate::worlds::Mud;
use crate::worlds::mud::{Direction, Room, Spot, Way};

const SIGNBOARD: Colour = Colour::hex(0xbfdcea);

impl Mud {
    /// A zone's own name, or its number if it has none.
    pub fn zone_title(&self, zone: i64) -> String {
        let name: Option<&str> = self.realm().zone_name(zone);
        let name: Option<&str> = name.filter(|name| !name.trim().is_empty());
        name.map_or_else(|| format!("Zone {zone}"), str::to_owned)
    }
}

/// The ways out of a room that are no corridors. A sign takes the next square if that is free.
pub fn draw_signs(sight: &Sight, picture: &mut Picture, place: Place, taken: &mut FxHashSet<Spot>) {
    let room: &Room = sight.mud.room(place);
    let centre: Vec2 = sight.centre(place);
    let mut crowded: Vec<(String, String)> = Vec::new();
    for way in sight.mud.graph().ways_from(place) {
        if is_corridor(sight.mud, place, way) {
            continue;
        }
        let mut words: Option<String> = destination(sight, room, way);
        if !is_stair(way.dir) {
            let next: Vec2 = centre + side_of(way.dir) * PITCH;
            let mut end: Vec2 = centre + threshold(way.dir);
            if let Some(words) = words.take_if(|_| claim(sight, next, taken)) {
                let scroll: Scroll = Scroll::of(&format!("To {words}"));
                end = draw_board(picture, scroll, next, way.dir);
            }
            draw_stub(picture, centre, end, Landscape::of(sight.mud, room));
            if way.room != place {
                picture
                    .add(Layer::Things, Art::Signpost, end + vec2(0.0, -0.14))
                    .sized(0.56)
                    .mirrored(side_of(way.dir).x < 0.0);
            }
        }
        let Some(words) = words else { continue };
        let pointer: String = pointer(way.dir);
        match crowded.iter_mut().find(|(_, other)| *other == words) {
            Some((pointers, _)) => *pointers += &format!(" {pointer}"),
            None => crowded.push((pointer, words)),
        }
    }
    if !crowded.is_empty() {
        let line = |(pointers, words): &(String, String)| format!("{pointers} {words}");
        let lines: Vec<String> = crowded.iter().map(line).collect();
        let scroll: Scroll = Scroll::small(&lines.join(", "));
        let at: Vec2 = centre + vec2(0.0, scroll.height() / 2.0 - HALF_ROOM.y - 0.1);
        scroll.draw(picture, at, SIGNBOARD);
    }
}

fn pointer(dir: Direction) -> String {
    match dir {
        Direction::U => "Up:".to_owned(),
        Direction::D => "Down:".to_owned(),
        _ => arrow(dir).to_string(),
    }
}

/// Another zone is named at once, and a far room of this one when it is known.
fn destination(sight: &Sight, from: &Room, way: &Way) -> Option<String> {
    let to: &Room = sight.mud.room(way.room);
    if to.zone != from.zone {
        return Some(sight.mud.zone_title(to.zone));
    }
    let is_told: bool = to.id != from.id && !is_stair(way.dir) && sight.knows(way.room);
    is_told.then(|| to.title())
}

fn claim(sight: &Sight, point: Vec2, taken: &mut FxHashSet<Spot>) -> bool {
    let spot: Spot = spot_at(point, sight.sheet.floor);
    let room: Option<Place> = sight.mud.layout().room_at(sight.sheet, spot.x, spot.y);
    room.is_none() && taken.insert(spot)
}

/// Writes a sign in a square of its own, and says where its post stands.
fn draw_board(picture: &mut Picture, scroll: Scroll, square: Vec2, dir: Direction) -> Vec2 {
    let side: Vec2 = side_of(dir);
    let post: Vec2 = square - side * vec2(0.75, 0.6);
    let down: f32 = if side.y < 0.0 {
        -0.42 - scroll.height() / 2.0
    } else {
        0.18 + scroll.height() / 2.0
    };
    scroll.draw(
        picture,
        vec2(square.x - 0.15 * side.x, post.y + down),
        SIGNBOARD,
    );
    post
}
