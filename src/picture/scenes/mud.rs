//! A map that unfolds as it is explored.

use std::f32::consts::PI;

use rustc_hash::FxHashSet;

use super::*;
use crate::picture::palette::{PLAYER, QUIET, SUCCESS, TEXT};
use crate::picture::{Colour, Layer, Life};
use crate::text::shortened;
use crate::worlds::Mud;
use crate::worlds::mud::{Direction, ItemId, Spot, Whereabouts};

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
    let square = (point / PITCH).round();
    Spot {
        x: square.x as i32,
        y: square.y as i32,
        floor,
    }
}

fn space_at(spot: Spot) -> Area {
    Area::around(spot_centre(spot), PITCH * vec2(1.3, 1.2))
}

impl Mud {
    /// A room and a margin round it.
    pub fn space_for(&self, room: Place) -> Area {
        space_at(self.layout().spot(room))
    }

    fn item_colour(&self, item: ItemId) -> Colour {
        let name = self.realm().item_name(item).to_lowercase();
        let named = MATERIALS
            .iter()
            .find(|(words, _)| name.split(' ').any(|word| words.contains(&word)));
        Colour::hex(
            named
                .unwrap_or(&MATERIALS[item.rem_euclid(MATERIALS.len() as i32) as usize])
                .1,
        )
    }

    fn rooms_near(&self, picture: &Picture, margin: i32) -> Vec<Place> {
        let (first, last, sheet) = (
            spot_at(picture.window.min, 0),
            spot_at(picture.window.max, 0),
            picture.sheet,
        );
        let squares = (first.y - margin..=last.y + margin)
            .flat_map(|y| (first.x - margin..=last.x + margin).map(move |x| (x, y)));
        squares
            .filter_map(|(x, y)| self.layout().room_at(sheet, x, y))
            .collect()
    }

    fn draw_exits(
        &self,
        picture: &mut Picture,
        room: Place,
        state: &Whereabouts,
        is_known: &impl Fn(Place) -> bool,
    ) {
        let from = self.centre(room);
        for way in self.graph().ways_from(room) {
            let step = vec2(way.dir.offset().x as f32, way.dir.offset().y as f32);
            let (to, door) = (self.centre(way.room), from + step * HALF_ROOM);
            let is_near = self.sheet_of(way.room) == picture.sheet
                && (to - from).length() < REACH as f32 * PITCH.x;
            let is_two_way = self
                .graph()
                .ways_from(way.room)
                .iter()
                .any(|back| back.room == room);
            let mut lock = door + step.normalize_or_zero() * 0.29;
            if step == Vec2::ZERO {
                let is_up = way.dir == Direction::U;
                lock = from + HALF_ROOM * vec2(0.62, if is_up { -1.1 } else { 1.1 });
                picture
                    .add(Layer::Top, Art::Stairs, lock + vec2(0.3, 0.0))
                    .sized(0.32)
                    .turned(if is_up { 0.0 } else { PI })
                    .tinted(TEXT);
            } else if is_near && way.room != room {
                let is_straight = (to - from).signum() * (to - from).abs().min(Vec2::ONE) == step;
                let bend = if is_straight { from } else { door + step * 0.2 };
                if !is_straight {
                    picture.line(Layer::Ground, from, bend, 0.07, CORRIDOR);
                    picture.line(Layer::Ground, bend, to, 0.05, CORRIDOR.faded(0.7));
                } else if !is_two_way
                    || room < way.room
                    || !is_known(way.room)
                    || !picture.window.contains(to)
                {
                    picture.line(Layer::Ground, from, to, 0.15, CORRIDOR);
                }
                if !is_two_way {
                    let heading = if is_straight { to - from } else { step };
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
                let art = if state.carried.contains(&key) {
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
        let (first, last) = self.layout().corners(sheet);
        space_at(first).joined(space_at(last))
    }

    fn centre(&self, place: Place) -> Vec2 {
        spot_centre(self.layout().spot(place))
    }

    fn place_at(&self, sheet: Sheet, point: Vec2) -> Option<Place> {
        let spot = spot_at(point, sheet.floor);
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

    fn draw(&self, view: &View<Self>, picture: &mut Picture) {
        let state = view
            .attempt
            .map_or_else(|| self.start(), |attempt| attempt.state().clone());
        let visited: FxHashSet<Place> = view
            .attempt
            .into_iter()
            .flat_map(Attempt::places_behind)
            .collect();
        let is_known = |room| view.is_revealed || view.attempt.is_none() || visited.contains(&room);
        let window = picture.window;
        picture
            .add(Layer::Ground, Art::Glow, window.centre())
            .stretched(window.size() * 1.5)
            .tinted(PARCHMENT.faded(0.04));
        let rooms = self.rooms_near(picture, REACH);
        rooms
            .iter()
            .filter(|&&room| is_known(room))
            .for_each(|&room| self.draw_exits(picture, room, &state, &is_known));
        for room in rooms
            .into_iter()
            .filter(|&room| window.grown(1.0).contains(self.centre(room)))
        {
            let (at, is_quest) = (self.centre(room), self.quest_room() == Some(room));
            let is_glimpsed = is_quest
                || self
                    .graph()
                    .ways_into(room)
                    .iter()
                    .any(|way| visited.contains(&way.room));
            let tint = match is_known(room) {
                true if view.attempt.is_some() && !visited.contains(&room) => UNVISITED,
                true => PARCHMENT,
                false => UNSEEN.faded(f32::from(is_glimpsed)),
            };
            let life = if view.attempt.is_some() {
                Life::Eases(room)
            } else {
                Life::Still
            };
            picture
                .add(Layer::Ground, Art::Room, at)
                .sized(Self::MARK_SIZE)
                .tinted(tint)
                .living(life);
            if is_known(room) || is_quest {
                picture
                    .label(
                        shortened(&self.room(room).title(), 30),
                        at - vec2(0.0, 0.03),
                        0.215,
                        if is_known(room) { INK } else { TEXT },
                    )
                    .width = 1.6;
            } else if is_glimpsed {
                picture.label("?", at, 0.3, QUIET);
            }
            for (index, &item) in (0..3u8)
                .zip(self.items_in(&state, room))
                .filter(|_| is_known(room))
            {
                let art = if self.graph().keys.binary_search(&item).is_ok() {
                    Art::Key
                } else {
                    Art::Sack
                };
                picture
                    .add(
                        Layer::Top,
                        art,
                        at + vec2(0.27 * f32::from(index) - 0.62, 0.45),
                    )
                    .sized(0.34)
                    .tinted(self.item_colour(item));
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
        if !self.realm().rooms.is_empty() && self.sheet_of(state.room) == picture.sheet {
            let (at, life) = (
                self.centre(state.room),
                if view.attempt.is_some() {
                    Life::Hero
                } else {
                    Life::Still
                },
            );
            picture
                .add(Layer::Things, Art::RoomFrame, at)
                .sized(Self::MARK_SIZE)
                .tinted(PLAYER);
            picture
                .add(Layer::Actors, Art::Traveller, at + vec2(-0.88, -0.36))
                .sized(0.74)
                .living(life);
        }
    }
}
