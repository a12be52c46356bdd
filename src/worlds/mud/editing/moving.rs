//! Moving rooms together, on their sheet or to another zone.

use super::RoomSet;
use super::ids::FreeIds;
use crate::search::Place;
use crate::worlds::mud::layout::Sheet;
use crate::worlds::mud::{Mud, Spot};

/// A number of places east and south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shift {
    pub x: i32,
    pub y: i32,
}

impl Shift {
    pub fn between(from: Spot, to: Spot) -> Self {
        Self {
            x: to.x - from.x,
            y: to.y - from.y,
        }
    }

    pub fn of(self, spot: Spot) -> Spot {
        Spot {
            x: spot.x + self.x,
            y: spot.y + self.y,
            ..spot
        }
    }
}

/// Why rooms cannot go where they were sent.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is in the way")]
pub struct PlaceTaken(pub String);

impl Mud {
    /// The places of those of the rooms that exist.
    pub fn places_of(&self, rooms: &RoomSet) -> impl Iterator<Item = Place> {
        rooms.iter().filter_map(|&id| self.realm.place_of(id))
    }

    /// A room that stays behind, and has a place that one of the rooms would land on.
    pub fn obstacle(&self, rooms: &RoomSet, zone: i64, shift: Shift) -> Option<Place> {
        self.places_of(rooms).find_map(|place| {
            let Spot { x, y, floor } = shift.of(self.layout().spot(place));
            let holder: Place = self.layout().room_at(Sheet { zone, floor }, x, y)?;
            (!rooms.contains(&self.room(holder).id)).then_some(holder)
        })
    }

    /// The rooms keep their floors and all their exits.
    pub fn moved(&self, rooms: &RoomSet, zone: i64, shift: Shift) -> Result<Self, PlaceTaken> {
        if let Some(obstacle) = self.obstacle(rooms, zone, shift) {
            return Err(PlaceTaken(self.room(obstacle).title()));
        }
        Ok(self.edited(|realm| {
            for &id in rooms {
                if let Some(place) = realm.place_of(id) {
                    let room = &mut realm.rooms[place as usize];
                    room.zone = zone;
                    room.at = room.at.map(|spot| shift.of(spot));
                }
            }
        }))
    }

    /// The number for a new zone.
    pub fn free_zone(&self) -> i64 {
        let with_rooms = self.layout().sheets.keys().map(|sheet| sheet.zone);
        let named = self.realm.zones.iter().map(|zone| zone.id);
        FreeIds::besides(with_rooms.chain(named)).take().into()
    }
}
