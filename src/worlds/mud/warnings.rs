//! The mistakes that a designer is warned of.

use super::reach::Reach;
use super::{ItemId, Mud, Room};
use crate::search::Place;
use crate::worlds::{Fault, Puzzle};

const MOST_ITEMS_NAMED: usize = 4;

/// What an item is for. An item with several purposes is spoken of by the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    Key,
    Quest,
    Trade,
}

/// For a level without faults.
pub fn warnings(mud: &Mud) -> Vec<Fault> {
    let reach: Reach = Reach::of(mud, &mud.start(), None);
    let (reached, unreached): (Vec<Place>, Vec<Place>) =
        places(mud).partition(|&room| reach.rooms[room as usize]);
    let doors = reached.iter().flat_map(|&room| mud.graph().ways_from(room));
    let keys = doors.filter_map(|way| Some((way.key?, Purpose::Key)));
    let treasures = mud.realm.quest.iter().flat_map(|quest| &quest.carrying);
    let trades = reached.iter().flat_map(|&room| mud.room(room).trades());
    let mut lacking: Vec<(ItemId, Purpose)> = keys
        .chain(treasures.map(|&item| (item, Purpose::Quest)))
        .chain(trades.map(|trade| (trade.wants, Purpose::Trade)))
        .filter(|(item, _)| !reach.items.contains(item))
        .collect();
    lacking.sort_unstable();
    lacking.dedup_by_key(|(item, _)| *item);
    let mut warnings: Vec<Fault> = lacking
        .into_iter()
        .take(MOST_ITEMS_NAMED)
        .map(|(item, purpose)| about_item(mud, item, purpose))
        .collect();
    match unreached[..] {
        [] => {}
        [room] => warnings.push(Fault::new(
            format!("nobody can reach {}", mud.name_of(room)),
            [room],
        )),
        ref rooms => warnings.push(Fault::new(
            format!("nobody can reach {} rooms", rooms.len()),
            rooms.iter().copied(),
        )),
    }
    warnings
}

fn places(mud: &Mud) -> impl Iterator<Item = Place> + use<> {
    0..mud.realm.rooms.len() as Place
}

fn about_item(mud: &Mud, item: ItemId, purpose: Purpose) -> Fault {
    let sources: Vec<Place> = places(mud)
        .filter(|&room| mud.room(room).provides(item))
        .collect();
    let need: &str = match purpose {
        Purpose::Trade => "is wanted in a trade",
        Purpose::Key | Purpose::Quest => "is needed",
    };
    let source: Option<(Place, &Room)> = sources.first().map(|&room| (room, mud.room(room)));
    let trouble: String = match source {
        None => format!("{need}, but lies in no room"),
        Some((_, room)) if !room.items.contains(&item) => {
            format!("{need}, but the trade for it cannot be made")
        }
        Some((place, _)) if purpose == Purpose::Key && is_behind(mud, place, item) => {
            "is behind its own door".to_owned()
        }
        Some(_) => format!("{need}, but cannot be reached"),
    };
    Fault::new(
        format!("the {} {trouble}", mud.realm.item_name(item)),
        sources,
    )
}

/// Whether a room lies beyond a door that `key` opens.
fn is_behind(mud: &Mud, room: Place, key: ItemId) -> bool {
    let distances: Vec<Option<u32>> = mud.graph().distances_to(room);
    let leads_there = |from: Place| distances[from as usize].is_some();
    let mut ways = places(mud).flat_map(|room| mud.graph().ways_from(room));
    leads_there(mud.start().room) && ways.any(|way| way.key == Some(key) && leads_there(way.room))
}
