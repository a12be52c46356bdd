//! Quests in a house that grows room by room. A key is always put in a room that was built before
//! its door, so every quest can be done.

use std::ops::Range;

use rand::RngExt;

use super::layout::Sheet;
use super::{Direction, Item, ItemId, Mud, Quest, Realm, Spot};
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

pub fn generate(random: &mut Random, difficulty: Difficulty) -> Mud {
    let (count, locks, treasures, width) =
        [(9, 1, 0, 4), (18, 2, 1, 5), (34, 4, 2, 7)][difficulty as usize];
    let mut below = |limit: usize| random.random_range(0..limit as u32) as usize;
    let mut names: Vec<usize> = (0..MOODS.len() * ROOMS.len()).collect();
    let mut realm: Realm = Realm::default();
    let wing: usize = count / (locks + 1);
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
        let wing_of = |index: usize| (index / wing).min(locks);
        let last: usize = realm.rooms.len() - 1;
        if wing_of(from) != wing_of(last) {
            for exit in realm.rooms[from]
                .exits
                .iter_mut()
                .filter(|exit| exit.to == id)
            {
                exit.key = Some(wing_of(last) as i32);
            }
        }
    }
    for room in &mut realm.rooms {
        let name = names.swap_remove(below(names.len()));
        let (mood, air) = MOODS[name % MOODS.len()];
        let (kind, sight) = ROOMS[name / MOODS.len()];
        room.name = format!("{mood} {kind}");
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
    Mud::new(realm)
}
