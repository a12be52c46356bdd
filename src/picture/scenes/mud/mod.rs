//! An illustrated map that unfolds as it is explored.

mod building;
mod contents;
mod corridor;
mod dice;
mod exits;
mod geometry;
mod inks;
mod land;
mod landscape;
mod lettering;
mod paper;
mod roads;
mod scenery;
mod sight;
mod signs;

use glam::{Vec2, vec2};
use rustc_hash::FxHashSet;

use geometry::{HALF_ROOM, PITCH, room_centre, rooms_in};
pub use geometry::{spot_at, spot_centre};
use landscape::Landscape;
use sight::Sight;

use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::drawable::{Drawable, View};
use crate::picture::trail::Trail;
use crate::search::{Glimpse, Place};
use crate::worlds::mud::layout::Sheet;
use crate::worlds::mud::{Spot, Way};
use crate::worlds::{Mud, Puzzle};

impl Mud {
    /// A room and its coast.
    pub fn space_for(&self, room: Place) -> Area {
        coast_round(room_centre(self, room))
    }

    /// The same, with the signs beside it if it has ways off the sheet.
    pub fn space_with_signs(&self, room: Place) -> Area {
        let centre: Vec2 = room_centre(self, room);
        let is_signed = |way: &&Way| {
            !geometry::is_stair(way.dir) && self.sheet_of(way.room) != self.sheet_of(room)
        };
        let signs = self.graph().ways_from(room).iter().filter(is_signed);
        signs
            .map(|way| Area::around(centre + geometry::side_of(way.dir) * PITCH, PITCH))
            .fold(coast_round(centre), Area::joined)
    }
}

fn coast_round(centre: Vec2) -> Area {
    Area::around(centre, 1.55 * PITCH)
}

impl Drawable for Mud {
    const MARKS: [Art; 2] = [Art::Room, Art::RoomFrame];
    const MARK_SIZE: f32 = 2.4;
    const EXPLORED_OPACITY: f32 = 0.9;
    const VALUE_OFFSET: Vec2 = vec2(-0.72, -0.66);
    const LEAST_SCALE: f32 = 60.0;
    const MOST_SCALE: f32 = 104.0;

    fn extent(&self, sheet: Sheet) -> Area {
        let (first, last): (Spot, Spot) = self.layout().corners(sheet);
        let rooms: Area = coast_round(spot_centre(first)).joined(coast_round(spot_centre(last)));
        let sheets = &self.layout().sheets;
        let zones: [Option<i64>; 2] = [sheets.first_key_value(), sheets.last_key_value()]
            .map(|entry| entry.map(|(sheet, _)| sheet.zone));
        // Signs to other zones stand outside the rooms.
        rooms.grown(if zones[0] == zones[1] { 0.0 } else { 1.6 })
    }

    fn centre(&self, place: Place) -> Vec2 {
        room_centre(self, place)
    }

    fn place_at(&self, sheet: Sheet, point: Vec2) -> Option<Place> {
        let spot: Spot = spot_at(point, sheet.floor);
        self.layout()
            .room_at(sheet, spot.x, spot.y)
            .filter(|_| Area::around(spot_centre(spot), 2.0 * HALF_ROOM).contains(point))
    }

    fn places_in(&self, picture: &Picture) -> Vec<Place> {
        rooms_in(self, picture.sheet, picture.window).collect()
    }

    fn sheet_of(&self, place: Place) -> Sheet {
        self.layout().sheet(place)
    }

    fn trail(&self, from: Place, to: Place) -> Option<Trail> {
        let ways = self.graph().ways_from(from).iter();
        let way: &Way = ways
            .filter(|way| way.room == to)
            .min_by_key(|way| way.cost)?;
        Some(corridor::course(self, from, way))
    }

    /// The first room, and the beginnings of the ways out of it.
    fn cover(&self) -> Option<Area> {
        let start: Place = self.start().room;
        let centre: Vec2 = self.centre(start);
        let ways = self.graph().ways_from(start).iter();
        let beyond = ways
            .filter(|way| !geometry::is_stair(way.dir))
            .map(|way| centre + geometry::side_of(way.dir) * PITCH * vec2(0.9, 0.6))
            .map(|at| Area::around(at, Vec2::ONE));
        Some(beyond.fold(Area::around(centre, 1.3 * PITCH), Area::joined))
    }

    /// Even where the rooms are is a secret until they are found.
    fn draw_ground(&self, picture: &mut Picture) {
        paper::draw_stains(picture);
    }

    fn draw_pieces(&self, view: &View<Self>, picture: &mut Picture) {
        self.draw_sight(Sight::new(self, view, picture), picture);
    }

    fn draw_position(&self, glimpse: &Glimpse, picture: &mut Picture) {
        let mut sight: Sight = Sight::new(self, &View::STILL, picture);
        sight.state.room = glimpse.place;
        sight.taken = glimpse.carried();
        self.draw_sight(sight, picture);
        if self.sheet_of(glimpse.place) == picture.sheet {
            contents::draw_load(self, glimpse, picture);
        }
    }
}

impl Mud {
    fn draw_sight(&self, sight: Sight, picture: &mut Picture) {
        let window: Area = picture.window.grown(0.65 * PITCH.x);
        let is_seen = |room: &Place| window.contains(self.centre(*room));
        let rooms: Vec<Place> = sight.rooms.iter().copied().filter(is_seen).collect();
        paper::draw_parchment(picture);
        draw_country(&sight, picture, &rooms);
        if sight.is_detailed {
            draw_details(&sight, picture, &rooms);
        }
        if sight.is_played {
            let visited = rooms.iter().filter(|&&room| sight.has_visited(room));
            for &room in visited.chain(&sight.unknown_rooms) {
                contents::draw_mist(&sight, picture, room);
            }
        }
        let is_on_sheet = |room: &Place| self.sheet_of(*room) == sight.sheet;
        if let Some(room) = self.quest_room().filter(is_on_sheet) {
            contents::draw_flag(&sight, picture, room);
        }
        if !self.realm().rooms.is_empty() && is_on_sheet(&sight.state.room) {
            contents::draw_traveller(&sight, picture);
        }
    }
}

/// The land and all that is built or grows on it, from the bottom up.
fn draw_country(sight: &Sight, picture: &mut Picture, rooms: &[Place]) {
    let is_indoors = |room: &Place| sight.landscape(*room) == Some(Landscape::Indoors);
    let chambers: Vec<Place> = sight.rooms.iter().copied().filter(is_indoors).collect();
    let mut grounds: Vec<(Vec2, Landscape)> = sight.roadsides();
    let ground = |&room: &Place| {
        (
            sight.centre(room),
            Landscape::of(sight.mud, sight.mud.room(room)),
        )
    };
    grounds.extend(sight.rooms.iter().map(ground));
    grounds.retain(|&(at, _)| picture.window.grown(PITCH.y).contains(at));
    land::draw_land(sight, picture, &grounds);
    for &(at, landscape) in grounds.iter().filter(|_| sight.is_detailed) {
        scenery::draw_outskirts(sight, picture, at, landscape);
    }
    building::draw_masonry(sight, picture, &chambers);
    roads::draw_roads(sight, picture);
    if sight.is_detailed {
        draw_margins(sight, picture);
    }
    for room in rooms {
        if is_indoors(room) {
            building::draw_chamber(sight, picture, *room);
        } else {
            scenery::draw_scenery(sight, picture, *room);
        }
    }
}

/// Signs, and then ornaments, in the squares that nothing else has.
fn draw_margins(sight: &Sight, picture: &mut Picture) {
    let mut taken: FxHashSet<Spot> = sight.crossed_spots();
    for &room in &sight.rooms {
        signs::draw_signs(sight, picture, room, &mut taken);
    }
    let misty = sight
        .unknown_rooms
        .iter()
        .filter(|&&room| sight.has_heard_of(room));
    taken.extend(misty.map(|&room| sight.mud.layout().spot(room)));
    if sight.is_played {
        paper::draw_ornaments(sight, picture, &taken);
    }
}

fn draw_details(sight: &Sight, picture: &mut Picture, rooms: &[Place]) {
    for &room in rooms {
        contents::draw_name(sight, picture, room);
    }
    for &room in rooms {
        for way in sight.mud.graph().ways_from(room) {
            exits::draw_exit(sight, picture, room, way);
        }
        contents::draw_items(sight, picture, room);
        contents::draw_people(sight, picture, room);
    }
    for passage in sight.passages.iter().filter(|passage| passage.is_one_way) {
        exits::draw_arrows(picture, passage);
    }
}
