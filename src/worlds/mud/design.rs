//! Editing MUD levels, and the mistakes that a designer is warned of.

use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::Sheet;
use super::{Direction, Exit, Item, ItemId, Mud, Realm, Room, RoomId, Spot, generator};
use crate::search::Place;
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
        Self::new(realm)
    }

    /// The rooms that can be reached and the items that can be had, if no way were one-way.
    fn within_reach(&self) -> (Vec<bool>, FxHashSet<ItemId>) {
        let mut is_reached: Vec<bool> = vec![false; self.realm.rooms.len()];
        let mut held: FxHashSet<ItemId> = FxHashSet::default();
        let mut waiting: Vec<Place> = vec![self.start().room];
        let mut locked_out: FxHashMap<ItemId, Vec<Place>> = FxHashMap::default();
        while let Some(room) = waiting.pop() {
            if is_reached[room as usize] {
                continue;
            }
            is_reached[room as usize] = true;
            for item in &self.room(room).items {
                held.insert(*item);
                waiting.extend(locked_out.remove(item).into_iter().flatten());
            }
            for way in self.graph().ways_from(room) {
                match way.key.filter(|key| !held.contains(key)) {
                    Some(key) => locked_out.entry(key).or_default().push(way.room),
                    None => waiting.push(way.room),
                }
            }
        }
        (is_reached, held)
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
    fn set_exit(&mut self, from: RoomId, to: RoomId, dir: Option<Direction>) {
        let Some(room) = self.room_mut(from) else {
            return;
        };
        room.exits
            .retain(|old| old.to != to && Some(old.dir) != dir);
        if let Some(dir) = dir {
            room.exits.push(Exit::plain(dir, to));
        }
    }

    pub fn add_item(&mut self, room: RoomId) -> ItemId {
        let mentioned = self.rooms.iter().flat_map(|room| {
            room.items
                .iter()
                .copied()
                .chain(room.exits.iter().filter_map(|exit| exit.key))
        });
        let id = free_id(self.items.iter().map(|item| item.id).chain(mentioned));
        self.items.push(Item {
            id,
            name: format!("item {id}"),
            description: String::new(),
        });
        if let Some(room) = self.room_mut(room) {
            room.items.push(id);
        }
        id
    }

    /// Takes an item out of a room. With the last one go its locks and its part in the quest.
    pub fn remove_item(&mut self, room: RoomId, id: ItemId) {
        if let Some(room) = self.room_mut(room) {
            room.items.retain(|&item| item != id);
        }
        if self.rooms.iter().all(|room| !room.items.contains(&id)) {
            self.items.retain(|item| item.id != id);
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
        let (is_reached, held) = self.within_reach();
        let places = || 0..self.realm.rooms.len() as Place;
        let holding =
            |item: ItemId| places().filter(move |&room| self.room(room).items.contains(&item));
        let doors = places()
            .filter(|&room| is_reached[room as usize])
            .flat_map(|room| self.graph().ways_from(room));
        let keys = doors.filter_map(|way| way.key).map(|key| (key, true));
        let treasures = self.realm.quest.iter().flat_map(|quest| &quest.carrying);
        let wanted = keys.chain(treasures.map(|&item| (item, false)));
        let mut lacking: Vec<(ItemId, bool)> =
            wanted.filter(|(item, _)| !held.contains(item)).collect();
        lacking.sort_unstable();
        lacking.dedup();
        let warning = |(item, is_key): (ItemId, bool)| {
            let is_behind = |room: Place| {
                let moves = self.graph().distances_to(room);
                places()
                    .flat_map(|room| self.graph().ways_from(room))
                    .any(|way| way.key == Some(item) && moves[way.room as usize].is_some())
                    && moves[self.start().room as usize].is_some()
            };
            let trouble = match holding(item).next() {
                None => "is needed, but lies in no room",
                Some(room) if is_key && is_behind(room) => "is behind its own door",
                Some(_) => "is needed, but cannot be reached",
            };
            Fault::new(
                format!("the {} {trouble}", self.realm.item_name(item)),
                holding(item),
            )
        };
        let mut warnings: Vec<Fault> = lacking.into_iter().take(4).map(warning).collect();
        let unreached: Vec<Place> = places()
            .filter(|&room| !is_reached[room as usize])
            .collect();
        match unreached[..] {
            [] => {}
            [room] => warnings.push(Fault::new(
                format!("nobody can reach {}", self.name_of(room)),
                [room],
            )),
            ref rooms => warnings.push(Fault::new(
                format!("nobody can reach {} rooms", rooms.len()),
                rooms.iter().copied(),
            )),
        }
        warnings
    }
}
