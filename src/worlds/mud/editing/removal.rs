//! Removing rooms, and saying what else is lost with them.

use std::collections::BTreeSet;
use std::fmt;

use rustc_hash::FxHashSet;

use super::RoomSet;
use crate::text::{counted, shortened};
use crate::worlds::mud::{ItemId, Mud, Realm, Room};

const MOST_ITEMS_NAMED: usize = 3;
const LONGEST_NAME: usize = 40;

/// What went when rooms were removed. It reads as a few sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    /// The room's name, or how many there were.
    rooms: String,
    /// Those that led to them from the rooms that are left.
    exits: usize,
    people: usize,
    items: usize,
    has_lost_quest: bool,
    /// The room that took over as the start.
    new_start: Option<String>,
    /// Each item that can no longer be had, and what needs it.
    missed: Vec<(String, &'static str)>,
}

impl Losses {
    /// Whether the rest of the level needs mending.
    pub fn are_grave(&self) -> bool {
        self.has_lost_quest || self.new_start.is_some() || !self.missed.is_empty()
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Deleted {}", self.rooms)?;
        let besides: Vec<String> = [
            (self.items, "item", "items"),
            (self.people, "person", "people"),
            (self.exits, "exit that led there", "exits that led there"),
        ]
        .into_iter()
        .filter(|&(count, ..)| count > 0)
        .map(|(count, one, many)| counted(count, one, many))
        .collect();
        match &besides[..] {
            [] => write!(out, ".")?,
            [only] => write!(out, ", with {only}.")?,
            [first @ .., last] => write!(out, ", with {} and {last}.", first.join(", "))?,
        }
        if self.has_lost_quest {
            write!(out, " The quest ended there, so now there is none.")?;
        }
        if let Some(start) = &self.new_start {
            write!(out, " The player now starts in {start}.")?;
        }
        for (item, needer) in self.missed.iter().take(MOST_ITEMS_NAMED) {
            write!(out, " The {item} is gone, and {needer} still needs it.")?;
        }
        match self.missed.len().saturating_sub(MOST_ITEMS_NAMED) {
            0 => Ok(()),
            more => write!(out, " The level needs {more} more of the items."),
        }
    }
}

impl Mud {
    /// A lock whose key goes stays locked, and the key can be laid in another room.
    pub fn without(&self, rooms: &RoomSet) -> (Self, Losses) {
        let gone: Vec<&Room> = self.places_of(rooms).map(|it| self.room(it)).collect();
        let mut lost_items: BTreeSet<ItemId> = gone.iter().flat_map(|it| it.provided()).collect();
        let left: Self = self.edited(|realm| {
            realm.remove_rooms(rooms);
            let mentioned: FxHashSet<ItemId> = realm.mentioned_items().collect();
            realm
                .items
                .retain(|item| mentioned.contains(&item.id) || !lost_items.contains(&item.id));
        });
        for item in left.realm.rooms.iter().flat_map(|room| room.provided()) {
            lost_items.remove(&item);
        }
        let others = self.realm.rooms.iter().filter(|it| !rooms.contains(&it.id));
        let exits = others.flat_map(|room| &room.exits);
        let new_start = left.realm.start.filter(|&id| Some(id) != self.realm.start);
        let losses: Losses = Losses {
            rooms: match gone[..] {
                [room] => short_title(room),
                _ => counted(gone.len(), "room", "rooms"),
            },
            exits: exits.filter(|exit| rooms.contains(&exit.to)).count(),
            people: gone.iter().map(|room| room.people.len()).sum(),
            items: lost_items.len(),
            has_lost_quest: self.realm.quest.is_some() && left.realm.quest.is_none(),
            new_start: new_start
                .and_then(|id| left.realm.place_of(id))
                .map(|place| short_title(left.room(place))),
            missed: left.realm.needs_among(lost_items),
        };
        (left, losses)
    }
}

fn short_title(room: &Room) -> String {
    shortened(&room.title(), LONGEST_NAME)
}

impl Realm {
    /// The exits to them go too, and the start or the quest if it is there.
    pub fn remove_rooms(&mut self, rooms: &RoomSet) {
        self.rooms.retain(|room| !rooms.contains(&room.id));
        for room in &mut self.rooms {
            room.exits.retain(|exit| !rooms.contains(&exit.to));
        }
        self.start.take_if(|start| rooms.contains(start));
        self.quest.take_if(|quest| rooms.contains(&quest.room));
    }

    /// The name of each of the items that something needs, and what does.
    fn needs_among(&self, mut items: BTreeSet<ItemId>) -> Vec<(String, &'static str)> {
        let exits = self.rooms.iter().flat_map(|room| &room.exits);
        let trades = self.rooms.iter().flat_map(|room| room.trades());
        let treasures = self.quest.iter().flat_map(|quest| &quest.carrying);
        exits
            .filter_map(|exit| Some((exit.key?, "a lock")))
            .chain(treasures.map(|&item| (item, "the quest")))
            .chain(trades.map(|trade| (trade.wants, "a trade")))
            .filter(|(item, _)| items.remove(item))
            .map(|(item, needer)| (shortened(&self.item_name(item), LONGEST_NAME), needer))
            .collect()
    }
}
