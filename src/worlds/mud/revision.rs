//! What one version of a MUD can tell of the next, without the work of making tables or a key.

use super::layout::Layout;
use super::{Mud, Realm, Room, Trade};

impl Mud {
    /// The level of another realm. It shares whichever of this one's tables are true of it too.
    #[must_use]
    pub fn revised(&self, realm: Realm) -> Self {
        let mut revised: Mud = Mud::new(realm);
        if self.plays_like(&revised) {
            revised.graph = self.graph.clone();
        }
        if let Some(layout) = self.layout.get()
            && self.realm.rooms.len() == revised.realm.rooms.len()
            && is_pinned_as_in(layout, &revised.realm.rooms)
        {
            revised.layout = self.layout.clone();
        }
        revised
    }

    /// Whether the two have the same key.
    pub fn plays_like(&self, other: &Self) -> bool {
        let one: &Realm = &self.realm;
        let other: &Realm = &other.realm;
        one.start == other.start
            && one.quest == other.quest
            && one.rooms.len() == other.rooms.len()
            && one.rooms.iter().zip(&other.rooms).all(rooms_play_alike)
    }
}

fn rooms_play_alike((one, other): (&Room, &Room)) -> bool {
    let terms = |trade: &Trade| (trade.wants, trade.gives);
    one.id == other.id
        && one.items == other.items
        && one.exits == other.exits
        && one.trades().map(terms).eq(other.trades().map(terms))
}

fn is_pinned_as_in(layout: &Layout, rooms: &[Room]) -> bool {
    (0..).zip(rooms).all(|(place, room)| {
        room.at == Some(layout.spot(place)) && room.zone == layout.sheet(place).zone
    })
}
