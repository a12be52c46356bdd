//! What the items of copied rooms become in the level that they join.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ids::FreeIds;
use super::items::{FreeNames, stock_item};
use crate::worlds::mud::{Item, ItemId, Realm};

pub struct CopiedItems {
    /// From each item's old number to its new one.
    pub ids: FxHashMap<ItemId, ItemId>,
    pub added: Vec<Item>,
    /// The names of the added items that came from outside the rooms.
    pub lacking: Vec<String>,
    free_ids: FreeIds,
    free_names: FreeNames,
}

impl CopiedItems {
    /// The rooms' `own` items are made anew. One from `outside` them is the level's item of that
    /// name, if it has one.
    pub fn new(realm: &Realm, own: &[Item], outside: &[Item]) -> Self {
        let mut copied: Self = Self {
            ids: FxHashMap::default(),
            added: Vec::new(),
            lacking: Vec::new(),
            free_ids: realm.free_item_ids(),
            free_names: FreeNames::of(realm),
        };
        for item in own {
            copied.add(item);
        }
        let mentioned: FxHashSet<ItemId> = realm.mentioned_items().collect();
        let names = realm.items.iter().map(|it| (it.name.as_str(), it.id));
        let by_name: FxHashMap<&str, ItemId> = names.collect();
        for item in outside {
            let is_here: bool =
                mentioned.contains(&item.id) && realm.item_or_stock(item.id) == *item;
            let namesake: Option<ItemId> = by_name.get(item.name.as_str()).copied();
            if let Some(id) = is_here.then_some(item.id).or(namesake) {
                copied.ids.insert(item.id, id);
            } else {
                let name: String = copied.add(item);
                copied.lacking.push(name);
            }
        }
        copied
    }

    /// Returns the copy's name.
    fn add(&mut self, item: &Item) -> String {
        let id: ItemId = self.free_ids.take();
        let name: String = if item.name.is_empty() || item.name == stock_item(item.id).name {
            stock_item(id).name
        } else {
            self.free_names.take(&item.name)
        };
        self.ids.insert(item.id, id);
        self.added.push(Item {
            id,
            name: name.clone(),
            description: item.description.clone(),
        });
        name
    }
}
