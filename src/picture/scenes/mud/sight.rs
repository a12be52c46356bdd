//! What there is to draw: the part of the map that is both known and in the window.

use glam::Vec2;
use rustc_hash::FxHashSet;

use super::corridor::{REACH, course, is_corridor, way_back};
use super::geometry::{PITCH, is_stair, room_centre, rooms_in, side_of, spot_at, spot_centre};
use super::landscape::Landscape;
use crate::picture::area::Area;
use crate::picture::composition::Picture;
use crate::picture::drawable::View;
use crate::picture::trail::{Step, Trail};
use crate::play::Attempt;
use crate::search::Place;
use crate::worlds::mud::layout::Sheet;
use crate::worlds::mud::{ItemId, Spot, Way, Whereabouts};
use crate::worlds::{Mud, Puzzle};

/// In a window of more squares than this, rooms are too small for any detail to be seen.
const MOST_DETAILED: f32 = 2500.0;
/// How far from its middle anything of a room's is drawn: a sign in the next square.
const OVERHANG: f32 = 1.4 * PITCH.x;

/// A corridor out of a known room.
pub struct Passage {
    pub from: Place,
    pub to: Place,
    pub is_one_way: bool,
    pub trail: Trail,
}

/// A level as one viewer sees it through one window.
pub struct Sight<'a> {
    pub mud: &'a Mud,
    pub sheet: Sheet,
    pub state: Whereabouts,
    /// What a search has picked up, which `state` knows nothing of.
    pub taken: &'a [ItemId],
    pub is_played: bool,
    pub is_detailed: bool,
    /// The known rooms and the others, from the back of the picture to the front.
    pub rooms: Vec<Place>,
    pub unknown_rooms: Vec<Place>,
    pub passages: Vec<Passage>,
    visited: FxHashSet<Place>,
    is_all_known: bool,
}

impl<'a> Sight<'a> {
    pub fn new(mud: &'a Mud, view: &View<Mud>, picture: &Picture) -> Self {
        let visited = view.attempt.into_iter().flat_map(Attempt::places_behind);
        let mut sight: Self = Self {
            mud,
            sheet: picture.sheet,
            state: view
                .attempt
                .map_or_else(|| mud.start(), |attempt| attempt.state().clone()),
            taken: &[],
            is_played: view.attempt.is_some(),
            is_detailed: picture.window.size().element_product() < MOST_DETAILED,
            rooms: Vec::new(),
            unknown_rooms: Vec::new(),
            passages: Vec::new(),
            visited: visited.collect(),
            is_all_known: view.is_revealed || view.attempt.is_none(),
        };
        let near: Area = picture.window.grown(OVERHANG);
        for room in rooms_in(mud, sight.sheet, near.grown(REACH * PITCH.x)) {
            let is_near: bool = near.contains(sight.centre(room));
            if sight.knows(room) {
                sight.rooms.extend(is_near.then_some(room));
                sight.find_passages(room, picture.window.grown(PITCH.x));
            } else if is_near {
                sight.unknown_rooms.push(room);
            }
        }
        sight
    }

    fn find_passages(&mut self, room: Place, window: Area) {
        let mud: &Mud = self.mud;
        let from: Vec2 = self.centre(room);
        for way in mud.graph().ways_from(room) {
            let to: Vec2 = self.centre(way.room);
            let bounds: Area = Area::around(from.midpoint(to), (to - from).abs() + 0.1);
            if bounds.overlap(window).is_none() || !is_corridor(mud, room, way) {
                continue;
            }
            let back: Option<Way> = way_back(mud, room, way);
            let is_drawn_from_there: bool =
                back.is_some() && way.room < room && self.knows(way.room);
            if !is_drawn_from_there {
                self.passages.push(Passage {
                    from: room,
                    to: way.room,
                    is_one_way: back.is_none(),
                    trail: course(mud, room, way),
                });
            }
        }
    }

    pub fn centre(&self, room: Place) -> Vec2 {
        room_centre(self.mud, room)
    }

    pub fn has_visited(&self, room: Place) -> bool {
        self.visited.contains(&room)
    }

    pub fn knows(&self, room: Place) -> bool {
        self.is_all_known || self.has_visited(room)
    }

    /// Whether the player knows that a room is there, if not what it is like.
    pub fn has_heard_of(&self, room: Place) -> bool {
        let ways: &[Way] = self.mud.graph().ways_into(room);
        self.mud.quest_room() == Some(room) || ways.iter().any(|way| self.has_visited(way.room))
    }

    /// Nothing, for a room in the fog.
    pub fn landscape(&self, room: Place) -> Option<Landscape> {
        self.knows(room)
            .then(|| Landscape::of(self.mud, self.mud.room(room)))
    }

    pub fn known_room_at(&self, point: Vec2) -> Option<Place> {
        let spot: Spot = spot_at(point, self.sheet.floor);
        let room: Option<Place> = self.mud.layout().room_at(self.sheet, spot.x, spot.y);
        room.filter(|&room| self.knows(room))
    }

    /// The squares with no known room in them that a road between known rooms runs through.
    pub fn roadsides(&self) -> Vec<(Vec2, Landscape)> {
        let mut seen: FxHashSet<Spot> = FxHashSet::default();
        let mut roadsides: Vec<(Vec2, Landscape)> = Vec::new();
        for passage in &self.passages {
            if !self.knows(passage.to) || !passage.is_long() {
                continue;
            }
            let steps: Vec<Step> = passage.trail.steps(1.0);
            for (index, step) in steps.iter().enumerate() {
                let spot: Spot = spot_at(step.at, self.sheet.floor);
                let nearer: Place = [passage.from, passage.to][2 * index / steps.len()];
                if self.known_room_at(step.at).is_none() && seen.insert(spot) {
                    roadsides.push((
                        spot_centre(spot),
                        Landscape::of(self.mud, self.mud.room(nearer)),
                    ));
                }
            }
        }
        roadsides
    }

    /// Whether stairs stand on the left of a room, for a negative `x`, or on its right.
    pub fn has_stairs_at(&self, room: Place, x: f32) -> bool {
        let ways: &[Way] = self.mud.graph().ways_from(room);
        ways.iter()
            .any(|way| is_stair(way.dir) && side_of(way.dir).x * x > 0.3)
    }

    /// The squares that the middle of a corridor crosses.
    pub fn crossed_spots(&self) -> FxHashSet<Spot> {
        let long = self.passages.iter().filter(|passage| passage.is_long());
        long.flat_map(|passage| passage.trail.steps(1.0))
            .map(|step| spot_at(step.at, self.sheet.floor))
            .collect()
    }
}

impl Passage {
    /// Whether it goes farther than to a neighbour.
    pub fn is_long(&self) -> bool {
        self.trail.length() > 1.05 * PITCH.length()
    }
}
