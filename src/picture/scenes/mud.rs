//! A map that unfolds as it is explored.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use rustc_hash::FxHashSet;

use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::drawable::{Drawable, View};
use crate::picture::figure::{Layer, Life, PieceKind};
use crate::picture::palette::{Colour, PLAYER, QUIET, SUCCESS, TEXT};
use crate::play::Attempt;
use crate::search::Place;
use crate::text::shortened;
use crate::worlds::mud::layout::Sheet;
use crate::worlds::mud::{Direction, ItemId, Spot, Whereabouts};
use crate::worlds::{Mud, Puzzle};

/// From one room's square to the next.
const PITCH: Vec2 = vec2(2.2, 1.4);
const HALF_ROOM: Vec2 = vec2(0.86, 0.42);
const PARCHMENT: Colour = Colour::hex(0xe6d5ab);
const UNVISITED: Colour = Colour::hex(0xa39a85);
const UNSEEN: Colour = Colour::hex(0x363d4e);
const INK: Colour = Colour::hex(0x2b2114);
const CORRIDOR: Colour = Colour::hex(0x6b6250);
/// An item whose name has none of these words takes the colour that its id falls on.
const MATERIALS: [(&[&str], u32); 8] = [
    (&["gold", "golden", "brass", "yellow"], 0xffd166),
    (&["glass", "tin", "blue"], 0x7cc4ff),
    (&["ruby", "red"], 0xff8fa3),
    (&["jade", "green"], 0x8ee6a0),
    (&["purple"], 0xc9a2ff),
    (&["copper", "bronze"], 0xffa86b),
    (&["silver", "white"], 0xf2f5fa),
    (&["iron", "steel", "grey"], 0x9aa5b8),
];
/// A corridor is drawn if either end is this many squares from the window.
const REACH: i32 = 8;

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

fn space_at(spot: Spot) -> Area {
    Area::around(spot_centre(spot), PITCH * vec2(1.3, 1.2))
}

/// Where the traveller is, and what he has seen.
struct Visit {
    state: Whereabouts,
    visited: FxHashSet<Place>,
    is_all_known: bool,
}

impl Visit {
    fn knows(&self, room: Place) -> bool {
        self.is_all_known || self.visited.contains(&room)
    }
}

impl Mud {
    /// A room and a margin round it.
    pub fn space_for(&self, room: Place) -> Area {
        space_at(self.layout().spot(room))
    }

    fn item_colour(&self, item: ItemId) -> Colour {
        let name: String = self.realm().item_name(item).to_lowercase();
        let material: usize = MATERIALS
            .iter()
            .position(|(words, _)| name.split(' ').any(|word| words.contains(&word)))
            .unwrap_or(item.rem_euclid(MATERIALS.len() as i32) as usize);
        Colour::hex(MATERIALS[material].1)
    }

    fn rooms_near(&self, picture: &Picture, margin: i32) -> Vec<Place> {
        let first: Spot = spot_at(picture.window.min, 0);
        let last: Spot = spot_at(picture.window.max, 0);
        (first.y - margin..=last.y + margin)
            .flat_map(|y| (first.x - margin..=last.x + margin).map(move |x| (x, y)))
            .filter_map(|(x, y)| self.layout().room_at(picture.sheet, x, y))
            .collect()
    }

    fn draw_exits(&self, picture: &mut Picture, room: Place, visit: &Visit) {
        let from: Vec2 = self.centre(room);
        for way in self.graph().ways_from(room) {
            let step: Vec2 = vec2(way.dir.offset().x as f32, way.dir.offset().y as f32);
            let to: Vec2 = self.centre(way.room);
            let door: Vec2 = from + step * HALF_ROOM;
            let is_near: bool = self.sheet_of(way.room) == picture.sheet
                && (to - from).length() < REACH as f32 * PITCH.x;
            let is_two_way: bool = self
                .graph()
                .ways_from(way.room)
                .iter()
                .any(|back| back.room == room);
            let mut lock: Vec2 = door + step.normalize_or_zero() * 0.29;
            if step == Vec2::ZERO {
                let is_up: bool = way.dir == Direction::U;
                lock = from + HALF_ROOM * vec2(0.62, if is_up { -1.1 } else { 1.1 });
                picture
                    .add(Layer::Top, Art::Stairs, lock + vec2(0.3, 0.0))
                    .sized(0.32)
                    .turned(if is_up { 0.0 } else { PI })
                    .tinted(TEXT);
            } else if is_near && way.room != room {
                let is_straight: bool =
                    (to - from).signum() * (to - from).abs().min(Vec2::ONE) == step;
                let bend: Vec2 = if is_straight { from } else { door + step * 0.2 };
                if !is_straight {
                    picture.line(Layer::Ground, from, bend, 0.07, CORRIDOR);
                    picture.line(Layer::Ground, bend, to, 0.05, CORRIDOR.faded(0.7));
                } else if !is_two_way
                    || room < way.room
                    || !visit.knows(way.room)
                    || !picture.window.contains(to)
                {
                    picture.line(Layer::Ground, from, to, 0.15, CORRIDOR);
                }
                if !is_two_way {
                    let heading: Vec2 = if is_straight { to - from } else { step };
                    picture
                        .add(Layer::Things, Art::Chevron, lock)
                        .sized(0.34)
                        .turned(heading.to_angle())
                        .tinted(PARCHMENT);
                }
            } else {
                // It leads off this sheet, or too far across it to follow by eye.
                picture.line(Layer::Ground, from, door + step * 0.16, 0.15, CORRIDOR);
                picture
                    .add(Layer::Things, Art::Stairs, door + step * 0.2)
                    .sized(0.28)
                    .turned(step.to_angle() + PI / 2.0)
                    .tinted(QUIET);
            }
            if let Some(key) = way.key {
                let art: Art = if visit.state.carried.contains(&key) {
                    Art::Key
                } else {
                    Art::Lock
                };
                picture
                    .add(Layer::Top, art, lock)
                    .sized(0.42)
                    .tinted(self.item_colour(key));
            }
        }
    }

    fn draw_room(&self, view: &View<Self>, picture: &mut Picture, room: Place, visit: &Visit) {
        let at: Vec2 = self.centre(room);
        let is_known: bool = visit.knows(room);
        let is_quest: bool = self.quest_room() == Some(room);
        let is_glimpsed: bool = is_quest
            || self
                .graph()
                .ways_into(room)
                .iter()
                .any(|way| visit.visited.contains(&way.room));
        let tint: Colour = if !is_known {
            UNSEEN.faded(f32::from(is_glimpsed))
        } else if view.attempt.is_some() && !visit.visited.contains(&room) {
            UNVISITED
        } else {
            PARCHMENT
        };
        picture
            .add(Layer::Ground, Art::Room, at)
            .sized(Self::MARK_SIZE)
            .tinted(tint)
            .living(view.in_play(Life::Eases(room)))
            .standing_for(PieceKind::Room);
        if is_known || is_quest {
            let title: String = shortened(&self.room(room).title(), 30);
            let colour: Colour = if is_known { INK } else { TEXT };
            picture
                .label(title, at - vec2(0.0, 0.03), 0.215, colour)
                .width = 1.6;
        } else if is_glimpsed {
            picture.label("?", at, 0.3, QUIET);
        }
        if is_known {
            self.draw_items(picture, room, &visit.state);
        }
        if is_quest {
            picture
                .add(Layer::Things, Art::RoomFrame, at)
                .sized(Self::MARK_SIZE)
                .tinted(SUCCESS);
            picture
                .add(Layer::Things, Art::Flag, at + vec2(0.42, -0.62))
                .sized(0.52);
        }
    }

    fn draw_items(&self, picture: &mut Picture, room: Place, state: &Whereabouts) {
        for (index, &item) in (0..3u8).zip(self.items_in(state, room)) {
            let is_key: bool = self.graph().keys.binary_search(&item).is_ok();
            let art: Art = if is_key { Art::Key } else { Art::Sack };
            let at: Vec2 = self.centre(room) + vec2(0.27 * f32::from(index) - 0.62, 0.45);
            picture
                .add(Layer::Top, art, at)
                .sized(0.34)
                .tinted(self.item_colour(item));
        }
    }
}

impl Drawable for Mud {
    const MARKS: [Art; 2] = [Art::Room, Art::RoomFrame];
    const MARK_SIZE: f32 = 1.8;
    const EXPLORED_OPACITY: f32 = 0.55;
    const CLEARANCE: Vec2 = HALF_ROOM;
    const DOTS_A_SQUARE: f32 = 6.0;
    const VALUE_OFFSET: Vec2 = vec2(0.0, -0.5);
    const LEAST_SCALE: f32 = 60.0;
    const MOST_SCALE: f32 = 96.0;

    fn extent(&self, sheet: Sheet) -> Area {
        let corners: (Spot, Spot) = self.layout().corners(sheet);
        space_at(corners.0).joined(space_at(corners.1))
    }

    fn centre(&self, place: Place) -> Vec2 {
        spot_centre(self.layout().spot(place))
    }

    fn place_at(&self, sheet: Sheet, point: Vec2) -> Option<Place> {
        let spot: Spot = spot_at(point, sheet.floor);
        self.layout()
            .room_at(sheet, spot.x, spot.y)
            .filter(|_| Area::around(spot_centre(spot), 2.0 * HALF_ROOM).contains(point))
    }

    fn places_in(&self, picture: &Picture) -> Vec<Place> {
        self.rooms_near(picture, 0)
    }

    fn sheet_of(&self, place: Place) -> Sheet {
        self.layout().sheet(place)
    }

    /// Even where the rooms are is a secret until they are found.
    fn draw_ground(&self, _picture: &mut Picture) {}

    fn draw_pieces(&self, view: &View<Self>, picture: &mut Picture) {
        let visit: Visit = Visit {
            state: view
                .attempt
                .map_or_else(|| self.start(), |attempt| attempt.state().clone()),
            visited: view
                .attempt
                .into_iter()
                .flat_map(Attempt::places_behind)
                .collect(),
            is_all_known: view.is_revealed || view.attempt.is_none(),
        };
        let window: Area = picture.window;
        picture
            .add(Layer::Backdrop, Art::Glow, window.centre())
            .stretched(window.size() * 1.5)
            .tinted(PARCHMENT.faded(0.04));
        let rooms: Vec<Place> = self.rooms_near(picture, REACH);
        for &room in &rooms {
            if visit.knows(room) {
                self.draw_exits(picture, room, &visit);
            }
        }
        for &room in &rooms {
            if window.grown(1.0).contains(self.centre(room)) {
                self.draw_room(view, picture, room, &visit);
            }
        }
        if !self.realm().rooms.is_empty() && self.sheet_of(visit.state.room) == picture.sheet {
            let at: Vec2 = self.centre(visit.state.room);
            picture
                .add(Layer::Things, Art::RoomFrame, at)
                .sized(Self::MARK_SIZE)
                .tinted(PLAYER);
            picture
                .add(Layer::Actors, Art::Traveller, at + vec2(-0.88, -0.36))
                .sized(0.74)
                .living(view.in_play(Life::Hero))
                .standing_for(PieceKind::Hero);
        }
    }
}
