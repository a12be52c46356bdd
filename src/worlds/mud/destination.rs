//! A room for the agents to search for, in a world that has no quest.

use super::{Mud, Quest};
use crate::search::Place;

impl Mud {
    /// Whether reaching some room wins the level.
    pub fn has_quest(&self) -> bool {
        self.realm.quest.is_some() && !self.is_roaming
    }

    pub fn destination(&self) -> Option<Place> {
        self.quest_room().filter(|_| self.is_roaming)
    }

    /// The same world with another destination, or none. To the agents and the map it is a quest,
    /// but reaching it ends nothing, so every line of moves stays as good as it was. A level with
    /// a quest of its own has no destination.
    pub fn bound_for(&self, destination: Option<Place>) -> Option<Self> {
        if self.has_quest() {
            return None;
        }
        let mut bound: Self = self.clone();
        bound.is_roaming = destination.is_some();
        bound.realm.quest = destination.map(|room| Quest {
            room: self.room(room).id,
            carrying: Vec::new(),
        });
        Some(bound)
    }

    /// A level that starts in `room` and is won at the destination, for agents to race on.
    pub fn trip_from(&self, room: Place) -> Self {
        let mut trip: Self = self.clone();
        trip.is_roaming = false;
        trip.realm.start = Some(self.room(room).id);
        trip
    }
}
