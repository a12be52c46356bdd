//! Quests in a house that grows room by room. A key is always put in a room that was built before
//! its door, so every quest can be done.

use std::ops::Range;

use rand::RngExt;

use super::layout::Sheet;
use super::{Direction, Item, ItemId, Mud, Quest, Realm, RoomId, Spot};
use crate::search::Budget;
use crate::worlds::generating::{Aim, Extent, Generate, Offer};
use crate::worlds::{Difficulty, Random};

const MOODS: [(&str, &str); 8] = [
    ("Dusty", "Your footprints are the first for years."),
    ("Cold", "Your breath goes ahead of you."),
    ("Crooked", "No two corners agree."),
    ("Painted", "Faded birds fly round the walls."),
    ("Echoing", "Every step is taken twice."),
    ("Damp", "The ceiling is thinking about dripping."),
    ("Sunlit", "A bar of light leans in from somewhere high."),
    ("Narrow", "You go through it sideways."),
];
const ROOMS: [(&str, &str); 8] = [
    ("Hall", "It was built for a crowd that has not come."),
    ("Gallery", "Empty frames hang in a row."),
    ("Kitchen", "One pan is still on its hook."),
    ("Library", "The shelves sag from memory."),
    ("Cellar", "It smells of old apples."),
    ("Chapel", "A candle has burned down to a coin."),
    ("Workshop", "Something is half mended on the bench."),
    ("Court", "Grass has lifted the flagstones."),
];
const KEYS: [&str; 4] = ["brass key", "iron key", "copper key", "glass key"];
const TREASURES: [&str; 2] = ["old map", "music box"];
const NAMES: usize = MOODS.len() * ROOMS.len();
const MOST_TOLLS: usize = 3;

struct Plan {
    count: usize,
    locks: usize,
    treasures: usize,
    width: usize,
}

impl Plan {
    /// Rooms are numbered as they were built, and each lock starts a new wing.
    fn wing_of(&self, index: usize) -> usize {
        (index / self.wing()).min(self.locks)
    }

    fn wing(&self) -> usize {
        self.count / (self.locks + 1)
    }
}

pub fn generate(random: &mut Random, difficulty: Difficulty) -> Mud {
    let (count, locks, treasures, width) =
        [(9, 1, 0, 4), (18, 2, 1, 5), (34, 4, 2, 7)][difficulty as usize];
    let plan: Plan = Plan {
        count,
        locks,
        treasures,
        width,
    };
    Mud::new(build(random, &plan))
}

impl Generate for Mud {
    const OFFER: Offer = Offer::sized(Extent::Rooms, 4..=200);

    fn candidate(random: &mut Random, aim: &Aim, _: &Budget) -> Option<Self> {
        let effort: usize = aim.effort as usize;
        let count: usize = aim
            .size()
            .map_or(6 + 3 * effort, |(rooms, _)| rooms as usize);
        let plan: Plan = Plan {
            count,
            locks: (effort / 2).min(KEYS.len()).min(count / 3),
            treasures: (effort / 4).min(TREASURES.len()),
            width: count.isqrt() + 1,
        };
        let mut realm: Realm = build(random, &plan);
        if aim.wishes.greedy_fails {
            add_tolls(&mut realm, random, &plan);
        }
        Some(Mud::new(realm))
    }
}

/// Costly doors between neighbours in a wing, which tempt a search that looks only ahead.
fn add_tolls(realm: &mut Realm, random: &mut Random, plan: &Plan) {
    let mut doors: Vec<(RoomId, RoomId)> = Vec::new();
    for (index, room) in realm.rooms.iter().enumerate() {
        let here: Spot = room.at.unwrap_or_default();
        for (other_index, other) in realm.rooms[..index].iter().enumerate() {
            let there: Spot = other.at.unwrap_or_default();
            if (here.x - there.x).abs() + (here.y - there.y).abs() == 1
                && plan.wing_of(index) == plan.wing_of(other_index)
                && room.exits.iter().all(|exit| exit.to != other.id)
            {
                doors.push((room.id, other.id));
            }
        }
    }
    for _ in 0..MOST_TOLLS.min(doors.len()) {
        let chosen: u32 = random.random_range(0..doors.len() as u32);
        let (one, other): (RoomId, RoomId) = doors.swap_remove(chosen as usize);
        let toll: u32 = random.random_range(4..=9);
        realm.link(one, other, true);
        for (from, to) in [(one, other), (other, one)] {
            let exits = realm
                .room_mut(from)
                .into_iter()
                .flat_map(|room| &mut room.exits);
            for exit in exits.filter(|exit| exit.to == to) {
                exit.cost = toll;
            }
        }
    }
}

fn build(random: &mut Random, plan: &Plan) -> Realm {
    let Plan {
        count,
        locks,
        treasures,
        width,
    } = *plan;
    let mut below = |limit: usize| random.random_range(0..limit as u32) as usize;
    let mut names: Vec<usize> = (0..count.max(NAMES)).collect();
    let mut realm: Realm = Realm::default();
    let wing: usize = plan.wing();
    let entrance: Spot = Spot {
        x: below(width) as i32,
        y: 0,
        floor: 0,
    };
    realm.add_room(Sheet::default(), entrance);
    while realm.rooms.len() < count {
        let built = realm.rooms.len();
        // Mostly onward from the newest rooms, which makes corridors and not a blob.
        let reach = if below(5) == 0 { built } else { built.min(2) };
        let from = built - 1 - below(reach);
        let here: Spot = realm.rooms[from].at.unwrap_or_default();
        let step: Spot = Direction::ALL[below(4)].offset();
        let at = Spot {
            x: here.x + step.x,
            y: here.y + step.y,
            floor: 0,
        };
        if !(0..width as i32).contains(&at.x)
            || at.y < 0
            || realm.rooms.iter().any(|room| room.at == Some(at))
        {
            continue;
        }
        let id = realm.add_room(Sheet::default(), at);
        realm.link(realm.rooms[from].id, id, true);
        // A way into a later wing, from any earlier one, needs that wing's key.
        let last: usize = realm.rooms.len() - 1;
        if plan.wing_of(from) != plan.wing_of(last) {
            for exit in realm.rooms[from]
                .exits
                .iter_mut()
                .filter(|exit| exit.to == id)
            {
                exit.key = Some(plan.wing_of(last) as i32);
            }
        }
    }
    for room in &mut realm.rooms {
        let name = names.swap_remove(below(names.len()));
        let (mood, air) = MOODS[name % MOODS.len()];
        let (kind, sight) = ROOMS[name % NAMES / MOODS.len()];
        room.name = match name / NAMES {
            0 => format!("{mood} {kind}"),
            earlier => format!("{mood} {kind} {}", earlier + 1),
        };
        room.description = format!("{sight} {air}");
    }
    for (index, name) in KEYS[..locks]
        .iter()
        .chain(&TREASURES[..treasures])
        .enumerate()
    {
        let id: ItemId = index as i32 + 1;
        let among: Range<usize> = if index < locks {
            index * wing..(index + 1) * wing
        } else {
            wing..count
        };
        // Dead ends make the best hiding places.
        let place = among.clone().filter(|&room| room > 0).min_by_key(|&room| {
            (
                realm.rooms[room].items.len(),
                realm.rooms[room].exits.len(),
                below(count),
            )
        });
        realm.rooms[place.unwrap_or(among.start)].items.push(id);
        realm.items.push(Item {
            id,
            name: (*name).to_owned(),
            description: String::new(),
        });
    }
    realm.quest = Some(Quest {
        room: count as i64,
        carrying: (1..=treasures)
            .map(|treasure| (locks + treasure) as i32)
            .collect(),
    });
    realm
}
