//! The patches for what a MUD is made of.

use super::fields::{patch_fields, patch_whole};
use super::list::Member;
use crate::worlds::mud::{
    Direction, Exit, Item, ItemId, Person, Quest, Realm, Room, RoomId, Scenery, Spot, Terrain,
    Trade, Zone,
};

patch_fields!(RealmPatch for Realm {
    start: Option<RoomId>,
    quest: Option<Quest>,
    zones: Vec<Zone>,
    items: Vec<Item>,
    rooms: Vec<Room>,
});

patch_fields!(RoomPatch for Room {
    id: RoomId,
    name: String,
    description: String,
    exits: Vec<Exit>,
    items: Vec<ItemId>,
    zone: i64,
    terrain: Terrain,
    scenery: Vec<Scenery>,
    people: Vec<Person>,
    warned_of: bool,
    at: Option<Spot>,
});

patch_fields!(ItemPatch for Item {
    id: ItemId,
    name: String,
    description: String,
});

patch_fields!(SceneryPatch for Scenery {
    words: String,
    dir: Option<Direction>,
    text: String,
});

patch_fields!(PersonPatch for Person {
    name: String,
    description: String,
    says: String,
    trade: Option<Trade>,
});

patch_whole!(Exit, Terrain, Zone);
patch_whole!(Option<RoomId>, Option<Quest>, Option<Spot>);
patch_whole!(Option<Direction>, Option<Trade>);

impl Member for Exit {}
impl Member for ItemId {}
impl Member for Person {}
impl Member for Scenery {}
impl Member for Zone {}

impl Member for Room {
    fn source_of(from: &[Self], target: &[Self], index: usize) -> Option<usize> {
        from.binary_search_by_key(&target[index].id, |room| room.id)
            .ok()
    }
}

impl Member for Item {
    fn source_of(from: &[Self], target: &[Self], index: usize) -> Option<usize> {
        from.binary_search_by_key(&target[index].id, |item| item.id)
            .ok()
    }
}
