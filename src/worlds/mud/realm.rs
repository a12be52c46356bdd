//! What a MUD level is made of. These types are also its form in a `.ron` pack.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::features::{Person, Scenery, Terrain, Trade, Zone};
use crate::search::Place;
use crate::text::{at_most, one_line, printable};

pub const MOST_ROOMS: usize = 200_000;
/// The most that one exit may cost.
pub const MOST_COST: u32 = 10_000;

/// A room's number in its file, unlike its [`Place`], which is its index.
pub type RoomId = i64;
/// Small, because an action holds one and a search holds an action for every node.
pub type ItemId = i32;

/// In the order that exits are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    N,
    S,
    E,
    W,
    U,
    D,
    Ne,
    Nw,
    Se,
    Sw,
}

impl Direction {
    pub const ALL: [Direction; 10] = {
        use Direction::*;
        [N, S, E, W, U, D, Ne, Nw, Se, Sw]
    };

    pub fn letters(self) -> &'static str {
        ["n", "s", "e", "w", "u", "d", "ne", "nw", "se", "sw"][self as usize]
    }

    pub fn word(self) -> &'static str {
        [
            "north",
            "south",
            "east",
            "west",
            "up",
            "down",
            "northeast",
            "northwest",
            "southeast",
            "southwest",
        ][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| {
            word.eq_ignore_ascii_case(dir.letters()) || word.eq_ignore_ascii_case(dir.word())
        })
    }

    pub fn opposite(self) -> Self {
        Self::ALL[[1, 0, 3, 2, 5, 4, 9, 8, 7, 6][self as usize]]
    }

    /// A step east, south and up.
    pub fn offset(self) -> Spot {
        let steps = [
            (0, -1, 0),
            (0, 1, 0),
            (1, 0, 0),
            (-1, 0, 0),
            (0, 0, 1),
            (0, 0, -1),
            (1, -1, 0),
            (-1, -1, 0),
            (1, 1, 0),
            (-1, 1, 0),
        ];
        let (x, y, floor) = steps[self as usize];
        Spot { x, y, floor }
    }
}

/// A square on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(i16, i16, i16)", into = "(i32, i32, i32)")]
pub struct Spot {
    pub x: i32,
    pub y: i32,
    pub floor: i32,
}

impl From<(i16, i16, i16)> for Spot {
    fn from((x, y, floor): (i16, i16, i16)) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
            floor: floor.into(),
        }
    }
}

impl From<Spot> for (i32, i32, i32) {
    fn from(spot: Spot) -> Self {
        let stored = |value: i32| value.clamp(i16::MIN.into(), i16::MAX.into());
        (stored(spot.x), stored(spot.y), stored(spot.floor))
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A way out of a room, locked if it has a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    pub dir: Direction,
    pub to: RoomId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub key: Option<ItemId>,
    #[serde(default = "plain_cost", skip_serializing_if = "is_plain_cost")]
    pub cost: u32,
}

impl Exit {
    /// One that is not locked, and costs 1.
    pub fn plain(dir: Direction, to: RoomId) -> Self {
        Self {
            dir,
            to,
            key: None,
            cost: plain_cost(),
        }
    }

    pub fn is_costly(&self) -> bool {
        !is_plain_cost(&self.cost)
    }
}

fn plain_cost() -> u32 {
    1
}

fn is_plain_cost(cost: &u32) -> bool {
    *cost == plain_cost()
}

/// One room, with its exits and the items that start in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub id: RoomId,
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub exits: Vec<Exit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub items: Vec<ItemId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub zone: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain: Terrain,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scenery: Vec<Scenery>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub people: Vec<Person>,
    /// The level's text tells the player to keep out, so going in costs a star.
    #[serde(default, skip_serializing_if = "is_default")]
    pub warned_of: bool,
    /// Where a designer put the room. Without it the map finds it a place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Spot>,
}

impl Room {
    pub fn title(&self) -> String {
        if self.name.trim().is_empty() {
            format!("Room {}", self.id)
        } else {
            self.name.clone()
        }
    }

    /// Whether the item lies here at the start, or is given here in a trade.
    pub fn provides(&self, item: ItemId) -> bool {
        self.items.contains(&item) || self.trades().any(|trade| trade.gives == item)
    }

    pub fn trades(&self) -> impl Iterator<Item = &Trade> {
        self.people
            .iter()
            .filter_map(|person| person.trade.as_ref())
    }
}

/// Something that can be carried. Any item may be a key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: ItemId,
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: String,
}

/// The room to reach, and what must be carried into it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub room: RoomId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub carrying: Vec<ItemId>,
}

/// All the rooms and items of a level, with its start and its quest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Realm {
    #[serde(default)]
    pub start: Option<RoomId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub quest: Option<Quest>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub zones: Vec<Zone>,
    #[serde(
        default,
        skip_serializing_if = "is_default",
        deserialize_with = "at_most::<MOST_ROOMS, _, _>"
    )]
    pub items: Vec<Item>,
    #[serde(deserialize_with = "at_most::<MOST_ROOMS, _, _>")]
    pub rooms: Vec<Room>,
}

impl Realm {
    /// Puts everything in the order that look-ups and searches rely on.
    pub(super) fn normalize(&mut self) {
        self.rooms.sort_by_key(|room| room.id);
        self.items.sort_by_key(|item| item.id);
        self.start = self.start.or(self.rooms.first().map(|room| room.id));
        for room in &mut self.rooms {
            room.exits.sort_by_key(|exit| exit.dir);
        }
    }

    /// Makes every name and description safe to print.
    #[must_use]
    pub fn cleaned(mut self) -> Self {
        for room in &mut self.rooms {
            room.name = one_line(&room.name);
            room.description = printable(&room.description);
            room.scenery.iter_mut().for_each(Scenery::clean);
            room.people.iter_mut().for_each(Person::clean);
        }
        for zone in &mut self.zones {
            zone.name = one_line(&zone.name);
        }
        for item in &mut self.items {
            item.name = one_line(&item.name);
            item.description = printable(&item.description);
        }
        self
    }

    /// For the formats in which an exit to a room that is not there is no error.
    #[must_use]
    pub fn without_loose_exits(mut self) -> Self {
        let ids: rustc_hash::FxHashSet<RoomId> = self.rooms.iter().map(|room| room.id).collect();
        for room in &mut self.rooms {
            room.exits.retain(|exit| ids.contains(&exit.to));
        }
        self
    }

    pub fn place_of(&self, id: RoomId) -> Option<Place> {
        self.rooms
            .binary_search_by_key(&id, |room| room.id)
            .ok()
            .map(|index| index as Place)
    }

    pub fn zone_name(&self, id: i64) -> Option<&str> {
        let zone: &Zone = self.zones.iter().find(|zone| zone.id == id)?;
        Some(&zone.name)
    }

    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.items
            .binary_search_by_key(&id, |item| item.id)
            .ok()
            .map(|index| &self.items[index])
    }

    pub fn item_name(&self, id: ItemId) -> String {
        self.item(id)
            .filter(|item| !item.name.trim().is_empty())
            .map_or_else(|| format!("item {id}"), |item| item.name.clone())
    }

    /// Whether anything is here that a version 1 pack has no field for.
    pub(super) fn has_features(&self) -> bool {
        let is_furnished = |room: &Room| {
            !is_default(&room.terrain)
                || !room.scenery.is_empty()
                || !room.people.is_empty()
                || room.warned_of
                || room.exits.iter().any(Exit::is_costly)
        };
        !self.zones.is_empty() || self.rooms.iter().any(is_furnished)
    }

    /// All that decides play. It is part of every level's key, so what it gives must never change.
    pub(super) fn canonical_text(&self) -> String {
        let ids =
            |items: &[ItemId]| -> String { items.iter().map(|item| format!(" {item}")).collect() };
        let mut text: String = self
            .start
            .map(|room| format!("from {room}"))
            .unwrap_or_default();
        if let Some(quest) = &self.quest {
            _ = write!(text, " to {}{}", quest.room, ids(&quest.carrying));
        }
        for room in &self.rooms {
            _ = write!(text, "\n{}{}", room.id, ids(&room.items));
            for exit in &room.exits {
                let key: String = ids(exit.key.as_slice());
                _ = write!(text, " {} {}{key}", exit.dir.letters(), exit.to);
                if exit.is_costly() {
                    _ = write!(text, " cost {}", exit.cost);
                }
            }
            for trade in room.trades() {
                _ = write!(text, " trade {} {}", trade.wants, trade.gives);
            }
        }
        text
    }
}
