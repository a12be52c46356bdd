//! MUD worlds as JSON: four exits a room, with neither locks nor a quest.

use serde::{Deserialize, Serialize};

use super::{Direction, Exit, Item, ItemId, MOST_ROOMS, Mud, Realm, Room, RoomId};
use crate::text::{ReadError, at_most};
use crate::worlds::FormatLoss;

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(deserialize_with = "at_most::<MOST_ROOMS, _, _>")]
    rooms: Vec<JsonRoom>,
    #[serde(
        default,
        alias = "items",
        deserialize_with = "at_most::<MOST_ROOMS, _, _>"
    )]
    objects: Vec<JsonItem>,
}

#[derive(Serialize, Deserialize)]
struct JsonRoom {
    id: RoomId,
    name: Option<String>,
    description: Option<String>,
    north: Option<RoomId>,
    south: Option<RoomId>,
    east: Option<RoomId>,
    west: Option<RoomId>,
    #[serde(alias = "item", alias = "items", alias = "objects")]
    object: Option<Held>,
    starting: Option<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected an item id, a list of them, or null")]
enum Held {
    One(ItemId),
    Several(Vec<ItemId>),
}

#[derive(Serialize, Deserialize)]
struct JsonItem {
    id: ItemId,
    name: Option<String>,
    description: Option<String>,
}

const DIRECTIONS: [Direction; 4] = [Direction::N, Direction::S, Direction::E, Direction::W];

pub fn read(text: &str) -> Result<Mud, ReadError> {
    let file: File = serde_json::from_str(text)
        .map_err(|error| ReadError::at(error.line(), format!("bad JSON: {error}")))?;
    let mut starts = file
        .rooms
        .iter()
        .filter(|room| room.starting == Some(true))
        .map(|room| room.id);
    let start = starts.next();
    let other_start: Option<RoomId> = starts.next();
    if let (Some(first), Some(second)) = (start, other_start) {
        return Err(ReadError::new(format!(
            "rooms {first} and {second} are both marked \"starting\""
        )));
    }
    let room = |room: JsonRoom| Room {
        id: room.id,
        name: room.name.unwrap_or_default(),
        description: room.description.unwrap_or_default(),
        exits: (DIRECTIONS
            .into_iter()
            .zip([room.north, room.south, room.east, room.west]))
        .filter_map(|(dir, to)| Some(Exit::plain(dir, to?)))
        .collect(),
        items: match room.object {
            None | Some(Held::One(-1)) => Vec::new(),
            Some(Held::One(item)) => vec![item],
            Some(Held::Several(items)) => items,
        },
        ..Room::default()
    };
    let item = |item: JsonItem| Item {
        id: item.id,
        name: item.name.unwrap_or_default(),
        description: item.description.unwrap_or_default(),
    };
    let realm: Realm = Realm {
        start,
        quest: None,
        zones: Vec::new(),
        items: file.objects.into_iter().map(item).collect(),
        rooms: file.rooms.into_iter().map(room).collect(),
    };
    Ok(Mud::new(realm.without_loose_exits().cleaned()))
}

/// The text, or what the format would drop.
pub fn write(mud: &Mud) -> Result<String, FormatLoss> {
    let realm = mud.realm();
    let exits = || realm.rooms.iter().flat_map(|room| &room.exits);
    let losses = [
        (
            exits().any(|exit| !DIRECTIONS.contains(&exit.dir)),
            "the exits up, down and diagonal",
        ),
        (exits().any(|exit| exit.key.is_some()), "the locks"),
        (exits().any(Exit::is_costly), "the costs of exits"),
        (
            realm
                .rooms
                .iter()
                .any(|room| room.trades().next().is_some()),
            "the trades",
        ),
        (realm.quest.is_some(), "the quest"),
    ];
    let lost: Vec<&str> = losses
        .into_iter()
        .filter_map(|(is_lost, what)| is_lost.then_some(what))
        .collect();
    if !lost.is_empty() {
        return Err(FormatLoss::MudFeatures(lost));
    }
    let room = |room: &Room| {
        let [north, south, east, west] = DIRECTIONS.map(|dir| {
            room.exits
                .iter()
                .find(|exit| exit.dir == dir)
                .map(|exit| exit.to)
        });
        let object = match room.items[..] {
            [] => None,
            [item] if item != -1 => Some(Held::One(item)),
            _ => Some(Held::Several(room.items.clone())),
        };
        JsonRoom {
            id: room.id,
            name: Some(room.name.clone()),
            description: Some(room.description.clone()),
            north,
            south,
            east,
            west,
            object,
            starting: Some(realm.start == Some(room.id)),
        }
    };
    let item = |item: &Item| JsonItem {
        id: item.id,
        name: Some(item.name.clone()),
        description: Some(item.description.clone()),
    };
    let file = File {
        rooms: realm.rooms.iter().map(room).collect(),
        objects: realm.items.iter().map(item).collect(),
    };
    let text: String = serde_json::to_string_pretty(&file).expect("rooms and items are plain data");
    Ok(text + "\n")
}
