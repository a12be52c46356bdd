//! A MUD's small edits. None touches a room's text, people or scenery.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::search::Place;
use crate::worlds::mud::{Direction, Exit, ItemId, Realm, RoomId};
use crate::worlds::{Mud, Puzzle};

/// What a plain exit is made to cost.
const TOLL: u32 = 5;
const KEY_NAMES: [&str; 6] = [
    "brass key",
    "iron key",
    "silver key",
    "bone key",
    "jade key",
    "rusty key",
];

/// An exit that is there, or is to be.
#[derive(Clone, Copy)]
pub struct Door {
    pub from: Place,
    pub dir: Direction,
    pub to: Place,
}

/// What a lock shuts.
#[derive(Clone, Copy)]
pub enum Barrier {
    Door(Door),
    /// Every open way into a room. On an open map, one locked door is only walked round.
    Room(Place),
}

/// Rooms keep their places, since none is added or removed.
#[derive(Clone, Copy)]
pub enum Edit {
    /// Adds the exit and the way back.
    Join(Door),
    /// Removes the exit and any way back.
    Part(Door),
    /// Removes the exit, and leaves the way back.
    OneWay(Door),
    Lock(Barrier, ItemId),
    /// With the room for the key.
    LockWithNewKey(Barrier, Place),
    Unlock(Door),
    Toll(Door),
    MoveItem(ItemId, Place, Place),
    MoveStart(Place),
}

impl Edit {
    pub fn apply(self, realm: &mut Realm) {
        match self {
            Edit::Join(Door { from, dir, to }) => {
                let [there, back] = [to, from].map(|room| id_of(realm, room));
                exits_of(realm, from).push(Exit::plain(dir, there));
                exits_of(realm, to).push(Exit::plain(dir.opposite(), back));
            }
            Edit::Part(Door { from, to, .. }) => {
                let [there, back] = [to, from].map(|room| id_of(realm, room));
                exits_of(realm, from).retain(|exit| exit.to != there);
                exits_of(realm, to).retain(|exit| exit.to != back);
            }
            Edit::OneWay(door) => exits_of(realm, door.from).retain(|exit| exit.dir != door.dir),
            Edit::Lock(barrier, key) => barrier.lock(realm, key),
            Edit::LockWithNewKey(barrier, room) => {
                let name: String = new_key_name(realm);
                let key: ItemId = realm.add_item(id_of(realm, room));
                if let Some(item) = realm.items.iter_mut().find(|item| item.id == key) {
                    item.name = name;
                }
                barrier.lock(realm, key);
            }
            Edit::Unlock(door) => door.change(realm, |exit| exit.key = None),
            Edit::Toll(door) => door.change(realm, |exit| exit.cost = TOLL),
            Edit::MoveItem(item, from, to) => {
                let lying: &mut Vec<ItemId> = &mut realm.rooms[from as usize].items;
                if let Some(index) = lying.iter().position(|&it| it == item) {
                    lying.remove(index);
                    realm.rooms[to as usize].items.push(item);
                }
            }
            Edit::MoveStart(room) => realm.start = Some(id_of(realm, room)),
        }
    }

    pub fn describe(self, mud: &Mud) -> (String, Vec<Place>) {
        let room = |place: Place| mud.name_of(place);
        let item = |id: ItemId| mud.realm().item_name(id);
        let way = |door: Door| format!("the way {} from {}", door.dir.word(), room(door.from));
        let both = |door: Door| format!("{} and {}", room(door.from), room(door.to));
        let at = |door: Door, words: String| (words, vec![door.from, door.to]);
        let shut = |barrier: Barrier| match barrier {
            Barrier::Door(door) => at(door, way(door)),
            Barrier::Room(place) => (format!("every way into {}", room(place)), vec![place]),
        };
        match self {
            Edit::Join(door) => at(door, format!("Join {}", both(door))),
            Edit::Part(door) => at(door, format!("Remove the way between {}", both(door))),
            Edit::OneWay(door) => {
                let [from, to] = [door.to, door.from].map(room);
                at(door, format!("Make the way from {from} to {to} one-way"))
            }
            Edit::Lock(barrier, key) => {
                let (ways, places): (String, Vec<Place>) = shut(barrier);
                (format!("Lock {ways} with {}", item(key)), places)
            }
            Edit::LockWithNewKey(barrier, place) => {
                let (ways, mut places): (String, Vec<Place>) = shut(barrier);
                let key: String = new_key_name(mud.realm());
                places.push(place);
                (
                    format!("Lock {ways}, with a new {key} in {}", room(place)),
                    places,
                )
            }
            Edit::Unlock(door) => at(door, format!("Unlock {}", way(door))),
            Edit::Toll(door) => at(door, format!("Make {} cost {TOLL}", way(door))),
            Edit::MoveItem(id, from, to) => {
                (format!("Move {} to {}", item(id), room(to)), vec![from, to])
            }
            Edit::MoveStart(to) => (format!("Start in {}", room(to)), vec![mud.start().room, to]),
        }
    }
}

impl Barrier {
    fn lock(self, realm: &mut Realm, key: ItemId) {
        match self {
            Barrier::Door(door) => door.change(realm, |exit| exit.key = Some(key)),
            Barrier::Room(place) => {
                let id: RoomId = id_of(realm, place);
                let exits = realm.rooms.iter_mut().flat_map(|room| &mut room.exits);
                for exit in exits.filter(|exit| exit.to == id && exit.key.is_none()) {
                    exit.key = Some(key);
                }
            }
        }
    }
}

impl Door {
    fn change(self, realm: &mut Realm, change: impl FnMut(&mut Exit)) {
        let exits = exits_of(realm, self.from).iter_mut();
        exits.filter(|exit| exit.dir == self.dir).for_each(change);
    }
}

fn id_of(realm: &Realm, room: Place) -> RoomId {
    realm.rooms[room as usize].id
}

fn exits_of(realm: &mut Realm, room: Place) -> &mut Vec<Exit> {
    &mut realm.rooms[room as usize].exits
}

/// A name that no item has, so that the player can ask for it.
fn new_key_name(realm: &Realm) -> String {
    let taken: FxHashSet<String> = realm
        .items
        .iter()
        .map(|it| it.name.to_lowercase())
        .collect();
    let numbered = (1..).map(|number: usize| format!("key {number}"));
    let mut names = KEY_NAMES.into_iter().map(str::to_owned).chain(numbered);
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}

/// A room that no player can enter any more is as good as deleted.
pub fn cuts_rooms_off(before: &Mud, after: &Mud) -> bool {
    let mut rooms = std::iter::zip(within_reach(before), within_reach(after));
    rooms.any(|(was_reached, is_reached)| was_reached && !is_reached)
}

/// For each room, whether exits lead there, through locks whose keys are themselves within reach.
fn within_reach(mud: &Mud) -> Vec<bool> {
    let mut is_reached: Vec<bool> = vec![false; mud.realm().rooms.len()];
    let mut found: FxHashSet<ItemId> = FxHashSet::default();
    let mut locked: FxHashMap<ItemId, Vec<Place>> = FxHashMap::default();
    let mut waiting: Vec<Place> = vec![mud.start().room];
    while let Some(place) = waiting.pop() {
        if std::mem::replace(&mut is_reached[place as usize], true) {
            continue;
        }
        let given = mud.room(place).trades().map(|trade| trade.gives);
        for item in mud.room(place).items.iter().copied().chain(given) {
            found.insert(item);
            waiting.extend(locked.remove(&item).unwrap_or_default());
        }
        for way in mud.graph().ways_from(place) {
            match way.key.filter(|key| !found.contains(key)) {
                Some(key) => locked.entry(key).or_default().push(way.room),
                None => waiting.push(way.room),
            }
        }
    }
    is_reached
}
