//! Copying rooms, within a level or from one to another.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::RoomSet;
use super::copied_items::CopiedItems;
use super::ids::FreeIds;
use super::moving::Shift;
use crate::worlds::mud::layout::{Sheet, spiral};
use crate::worlds::mud::{Item, ItemId, MOST_ROOMS, Mud, Room, RoomId, Spot};

/// How many places round the one asked for are tried, before the piece goes east of everything.
const PLACES_TRIED: usize = 21 * 21;

/// Rooms of one sheet, apart from their level. It holds no start and no quest.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Each with where it is from the middle of the piece, and only its exits to the others.
    rooms: Vec<(Shift, Room)>,
    /// What lies in them or is given there. Each copy of the rooms has its own.
    own_items: Vec<Item>,
    /// What their locks and their people need from elsewhere.
    outside_items: Vec<Item>,
}

/// A level with a piece added.
#[derive(Debug)]
pub struct Pasted {
    pub mud: Mud,
    pub rooms: RoomSet,
    /// The place asked for was taken.
    pub is_displaced: bool,
    /// The names of items that the new rooms need and this level lacked. They lie in no room.
    pub lacking: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level holds at most 200,000 rooms and as many items")]
pub struct TooLarge;

impl Piece {
    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }
}

impl Mud {
    pub fn piece(&self, ids: &RoomSet) -> Piece {
        let spots: Vec<Spot> = self
            .places_of(ids)
            .map(|it| self.layout().spot(it))
            .collect();
        let middle: Spot = middle_of(&spots);
        let mut rooms: Vec<(Shift, Room)> = Vec::new();
        for (place, spot) in self.places_of(ids).zip(spots) {
            let mut room: Room = self.room(place).clone();
            room.exits.retain(|exit| ids.contains(&exit.to));
            rooms.push((Shift::between(middle, spot), room));
        }
        let own: BTreeSet<ItemId> = rooms.iter().flat_map(|(_, room)| room.provided()).collect();
        let needed: BTreeSet<ItemId> = rooms.iter().flat_map(|(_, room)| room.needed()).collect();
        let describe = |&id: &ItemId| self.realm.item_or_stock(id);
        Piece {
            rooms,
            own_items: own.iter().map(describe).collect(),
            outside_items: needed.difference(&own).map(describe).collect(),
        }
    }

    /// Adds a copy of the piece with its middle at a place, or as near as there is room for it.
    pub fn pasted(&self, piece: &Piece, sheet: Sheet, at: Spot) -> Result<Pasted, TooLarge> {
        let middle: Spot = self.room_for(piece, sheet, at);
        let mut free: FreeIds = FreeIds::besides(self.realm.rooms.iter().map(|room| room.id));
        let new_ids = piece
            .rooms
            .iter()
            .map(|(_, room)| (room.id, free.take().into()));
        let room_ids: FxHashMap<RoomId, RoomId> = new_ids.collect();
        let items: CopiedItems =
            CopiedItems::new(&self.realm, &piece.own_items, &piece.outside_items);
        if self.realm.rooms.len() + piece.rooms.len() > MOST_ROOMS
            || self.realm.items.len() + items.added.len() > MOST_ROOMS
        {
            return Err(TooLarge);
        }
        let mud: Self = self.edited(|realm| {
            for (shift, original) in &piece.rooms {
                let mut room: Room = renumbered(original, &room_ids, &items.ids);
                room.zone = sheet.zone;
                room.at = Some(Spot {
                    floor: sheet.floor,
                    ..shift.of(middle)
                });
                realm.rooms.push(room);
            }
            realm.items.extend(items.added);
        });
        Ok(Pasted {
            mud,
            rooms: room_ids.into_values().collect(),
            is_displaced: middle != at,
            lacking: items.lacking,
        })
    }

    fn room_for(&self, piece: &Piece, sheet: Sheet, at: Spot) -> Spot {
        let is_free = |spot: Spot| self.layout().room_at(sheet, spot.x, spot.y).is_none();
        let shifts = || piece.rooms.iter().map(|&(shift, _)| shift);
        let fits = |&middle: &Spot| shifts().all(|shift| is_free(shift.of(middle)));
        let mut nearby: Vec<Spot> = (0..PLACES_TRIED).map(|index| spiral(at, index)).collect();
        nearby.sort_by_key(|spot| (spot.x - at.x).pow(2) + (spot.y - at.y).pow(2));
        nearby.into_iter().find(fits).unwrap_or_else(|| {
            let (_, last): (Spot, Spot) = self.layout().corners(sheet);
            let westmost: i32 = shifts().map(|shift| shift.x).min().unwrap_or(0);
            Spot {
                x: last.x + 1 - westmost,
                ..at
            }
        })
    }
}

fn middle_of(spots: &[Spot]) -> Spot {
    let middle = |along: fn(&Spot) -> i32| {
        let least: i32 = spots.iter().map(along).min().unwrap_or(0);
        let most: i32 = spots.iter().map(along).max().unwrap_or(0);
        least + (most - least) / 2
    };
    Spot {
        x: middle(|spot| spot.x),
        y: middle(|spot| spot.y),
        floor: 0,
    }
}

/// The maps have an entry for every room and item that a room of the piece speaks of.
fn renumbered(
    original: &Room,
    rooms: &FxHashMap<RoomId, RoomId>,
    items: &FxHashMap<ItemId, ItemId>,
) -> Room {
    let mut room: Room = original.clone();
    room.id = rooms[&original.id];
    if room.name == format!("Room {}", original.id) {
        room.name = format!("Room {}", room.id);
    }
    for exit in &mut room.exits {
        exit.to = rooms[&exit.to];
        exit.key = exit.key.map(|key| items[&key]);
    }
    for item in &mut room.items {
        *item = items[item];
    }
    for trade in room.people.iter_mut().filter_map(|it| it.trade.as_mut()) {
        trade.wants = items[&trade.wants];
        trade.gives = items[&trade.gives];
    }
    room
}
