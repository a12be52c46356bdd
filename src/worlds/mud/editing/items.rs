//! Making, placing and removing items.

use rustc_hash::FxHashMap;

use super::ids::FreeIds;
use crate::worlds::mud::{Item, ItemId, Realm, Room, RoomId};

/// An item until the designer describes it.
pub(super) fn stock_item(id: ItemId) -> Item {
    Item {
        id,
        name: format!("item {id}"),
        description: String::new(),
    }
}

/// Hands out names that no item has, since a player asks for items by name.
pub(super) struct FreeNames {
    /// Each name that is taken, and the last number that was put after it.
    taken: FxHashMap<String, usize>,
}

impl FreeNames {
    pub fn of(realm: &Realm) -> Self {
        let names = realm.items.iter().map(|item| (item.name.clone(), 1));
        Self {
            taken: names.collect(),
        }
    }

    /// The name, with a number after it if need be.
    pub fn take(&mut self, name: &str) -> String {
        let mut free: String = name.to_owned();
        let mut number: usize = self.taken.get(name).copied().unwrap_or(1);
        while self.taken.contains_key(&free) {
            number += 1;
            free = format!("{name} {number}");
        }
        self.taken.insert(free.clone(), 1);
        self.taken.insert(name.to_owned(), number);
        free
    }
}

impl Room {
    /// The items that lie here, and those that are given in a trade.
    pub(super) fn provided(&self) -> impl Iterator<Item = ItemId> {
        let given = self.trades().map(|trade| trade.gives);
        self.items.iter().copied().chain(given)
    }

    /// The keys to its exits, and the items that its people want.
    pub(super) fn needed(&self) -> impl Iterator<Item = ItemId> {
        let keys = self.exits.iter().filter_map(|exit| exit.key);
        keys.chain(self.trades().map(|trade| trade.wants))
    }
}

impl Realm {
    /// Every item that a room or the quest speaks of, some more than once.
    pub(super) fn mentioned_items(&self) -> impl Iterator<Item = ItemId> {
        let in_rooms = self
            .rooms
            .iter()
            .flat_map(|room| room.provided().chain(room.needed()));
        let in_quest = self.quest.iter().flat_map(|quest| &quest.carrying);
        in_rooms.chain(in_quest.copied())
    }

    pub(super) fn free_item_ids(&self) -> FreeIds {
        let defined = self.items.iter().map(|item| item.id);
        FreeIds::besides(defined.chain(self.mentioned_items()))
    }

    /// A file may use an item without describing it.
    pub fn item_or_stock(&self, id: ItemId) -> Item {
        self.item(id).cloned().unwrap_or_else(|| stock_item(id))
    }

    /// A new item that lies nowhere.
    pub fn define_item(&mut self) -> ItemId {
        let id: ItemId = self.free_item_ids().take();
        self.describe_item(stock_item(id));
        id
    }

    /// Gives an item its name and its description.
    pub fn describe_item(&mut self, item: Item) {
        self.items.retain(|old| old.id != item.id);
        self.items.push(item);
    }

    pub fn add_item(&mut self, room: RoomId) -> ItemId {
        let id: ItemId = self.define_item();
        self.put_item(room, id);
        id
    }

    /// A new item that is called a key.
    pub fn add_key(&mut self, room: RoomId) -> ItemId {
        let id: ItemId = self.add_item(room);
        self.describe_item(Item {
            id,
            name: FreeNames::of(self).take("key"),
            description: String::new(),
        });
        id
    }

    /// Lays an item in a room, besides any others that it lies in.
    pub fn put_item(&mut self, room: RoomId, id: ItemId) {
        if let Some(room) = self.room_mut(room).filter(|room| !room.items.contains(&id)) {
            room.items.push(id);
        }
    }

    /// Takes an item from the room that it lies in, if any, to another.
    pub fn move_item(&mut self, id: ItemId, from: Option<RoomId>, to: RoomId) {
        if let Some(room) = from.and_then(|from| self.room_mut(from)) {
            room.items.retain(|&item| item != id);
        }
        self.put_item(to, id);
    }

    /// Takes an item out of a room. With the last one go its locks and its part in the quest.
    pub fn remove_item(&mut self, room: RoomId, id: ItemId) {
        if let Some(room) = self.room_mut(room) {
            room.items.retain(|&item| item != id);
        }
        if self.rooms.iter().any(|room| room.provides(id)) {
            return;
        }
        for room in &mut self.rooms {
            for exit in &mut room.exits {
                exit.key.take_if(|key| *key == id);
            }
        }
        self.set_in_quest(id, false);
        // Someone who wants it still calls it by name, and the designer is warned of them.
        if self.mentioned_items().all(|item| item != id) {
            self.items.retain(|item| item.id != id);
        }
    }

    /// Forgets an item that was made for a trade, if it was never described and nothing uses it.
    pub fn forget_if_blank(&mut self, id: ItemId) {
        if self.mentioned_items().all(|item| item != id) {
            let blank: Item = stock_item(id);
            self.items.retain(|item| *item != blank);
        }
    }

    /// Says whether the item must be carried into the quest's room.
    pub fn set_in_quest(&mut self, id: ItemId, is_needed: bool) {
        if let Some(quest) = &mut self.quest {
            quest.carrying.retain(|&needed| needed != id);
            quest.carrying.extend(is_needed.then_some(id));
        }
    }
}
