//! Editing MUD levels.

use rustc_hash::FxHashSet;

use super::layout::Sheet;
use super::{
    Direction, Exit, Item, ItemId, Mud, Realm, Room, RoomId, Spot, Zone, generator, warnings,
};
use crate::worlds::{Design, Difficulty, Fault, Puzzle, Random};

impl Mud {
    /// Every room is first pinned where the map shows it, so that no edit moves the others.
    #[must_use]
    pub fn edited(&self, edit: impl FnOnce(&mut Realm)) -> Self {
        let mut realm = self.realm.clone();
        for (place, room) in (0..).zip(&mut realm.rooms) {
            room.at = Some(self.layout().spot(place));
        }
        edit(&mut realm);
        self.revised(realm)
    }
}

/// The lowest positive number that is not taken.
fn free_id(taken: impl Iterator<Item = impl Into<i64>>) -> i32 {
    let taken: FxHashSet<i64> = taken.map(Into::into).collect();
    (1..)
        .find(|&id| !taken.contains(&i64::from(id)))
        .unwrap_or(0)
}

impl Realm {
    pub fn room_mut(&mut self, id: RoomId) -> Option<&mut Room> {
        self.rooms.iter_mut().find(|room| room.id == id)
    }

    pub fn add_room(&mut self, sheet: Sheet, at: Spot) -> RoomId {
        let id = free_id(self.rooms.iter().map(|room| room.id)).into();
        self.rooms.push(Room {
            id,
            name: format!("Room {id}"),
            zone: sheet.zone,
            at: Some(Spot {
                floor: sheet.floor,
                ..at
            }),
            ..Room::default()
        });
        id
    }

    /// An empty name leaves the zone without one.
    pub fn name_zone(&mut self, id: i64, name: String) {
        self.zones.retain(|zone| zone.id != id);
        if !name.is_empty() {
            self.zones.push(Zone { id, name });
            self.zones.sort_by_key(|zone| zone.id);
        }
    }

    pub fn remove_room(&mut self, id: RoomId) {
        self.rooms.retain(|room| room.id != id);
        for room in &mut self.rooms {
            room.exits.retain(|exit| exit.to != id);
        }
        self.start.take_if(|start| *start == id);
        self.quest.take_if(|quest| quest.room == id);
    }

    /// Joins two rooms in the direction that the map shows, in place of any exit that way.
    pub fn link(&mut self, from: RoomId, to: RoomId, is_two_way: bool) {
        let [Some(here), Some(there)] = [from, to].map(|id| self.room_mut(id)?.at) else {
            return;
        };
        let x: i32 = there.x - here.x;
        let y: i32 = there.y - here.y;
        let floor: i32 = there.floor - here.floor;
        let lean = |along: i32, across: i32| {
            if 2 * along.abs() > across.abs() && floor == 0 {
                along.signum()
            } else {
                0
            }
        };
        let step = Spot {
            x: lean(x, y),
            y: lean(y, x),
            floor: floor.signum(),
        };
        let Some(dir) = Direction::ALL.into_iter().find(|dir| dir.offset() == step) else {
            return;
        };
        self.set_exit(from, to, Some(dir));
        self.set_exit(to, from, is_two_way.then_some(dir.opposite()));
    }

    /// Makes `dir` the only way from one room to another or, with `None`, leaves no way.
    /// A way that was there keeps its lock and its cost.
    fn set_exit(&mut self, from: RoomId, to: RoomId, dir: Option<Direction>) {
        let Some(room) = self.room_mut(from) else {
            return;
        };
        let kept: Option<Exit> = room
            .exits
            .iter()
            .filter(|old| old.to == to)
            .max_by_key(|old| Some(old.dir) == dir)
            .copied();
        room.exits
            .retain(|old| old.to != to && Some(old.dir) != dir);
        if let Some(dir) = dir {
            let exit: Exit = kept.unwrap_or(Exit::plain(dir, to));
            room.exits.push(Exit { dir, ..exit });
        }
    }

    pub fn add_item(&mut self, room: RoomId) -> ItemId {
        let id: ItemId = self.define_item();
        if let Some(room) = self.room_mut(room) {
            room.items.push(id);
        }
        id
    }

    /// A new item that lies nowhere.
    fn define_item(&mut self) -> ItemId {
        let mentioned = self.rooms.iter().flat_map(|room| {
            let keys = room.exits.iter().filter_map(|exit| exit.key);
            let traded = room.trades().flat_map(|trade| [trade.wants, trade.gives]);
            room.items.iter().copied().chain(keys).chain(traded)
        });
        let id: ItemId = free_id(self.items.iter().map(|item| item.id).chain(mentioned));
        self.items.push(Item {
            id,
            name: format!("item {id}"),
            description: String::new(),
        });
        id
    }

    /// Takes an item out of a room. With the last one go its locks and its part in the quest.
    pub fn remove_item(&mut self, room: RoomId, id: ItemId) {
        if let Some(room) = self.room_mut(room) {
            room.items.retain(|&item| item != id);
        }
        if self.rooms.iter().all(|room| !room.provides(id)) {
            // Someone who wants it still calls it by name, and the designer is warned of them.
            let is_wanted: bool = self
                .rooms
                .iter()
                .flat_map(Room::trades)
                .any(|trade| trade.wants == id);
            self.items.retain(|item| is_wanted || item.id != id);
            for exit in self.rooms.iter_mut().flat_map(|room| &mut room.exits) {
                if exit.key == Some(id) {
                    exit.key = None;
                }
            }
            if let Some(quest) = &mut self.quest {
                quest.carrying.retain(|&item| item != id);
            }
        }
    }
}

impl Design for Mud {
    fn blank() -> Self {
        let mut realm = Realm::default();
        realm.add_room(Sheet::default(), Spot::default());
        Self::new(realm)
    }

    fn generate(random: &mut Random, difficulty: Difficulty) -> Self {
        generator::generate(random, difficulty)
    }

    fn difficulty(&self, moves: usize, _: u64) -> Difficulty {
        Difficulty::of(moves as u64, [18, 40])
    }

    fn warnings(&self) -> Vec<Fault> {
        if !self.faults().is_empty() {
            return Vec::new();
        }
        warnings::warnings(self)
    }
}
