//! Zones and their names: from a `.zon` file, or else from what their rooms say.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::super::{Room, RoomId, Zone};
use super::Dialect;
use super::colours::Colours;
use super::lines::{Lines, heading_number};
use crate::text::{one_line, shortened};

const LONGEST_NAME: usize = 60;
/// Enough of a zone to tell what it is about.
const MOST_ROOMS_READ: usize = 500;
/// In fewer rooms than this, a place is only mentioned in passing.
const FEWEST_MENTIONS: usize = 5;
const APPROACHES: [&str; 5] = [
    "the entrance to ",
    "entrance to ",
    "the path to ",
    "the edge of ",
    "outside ",
];

/// A zone as its `.zon` file gives it.
pub struct ZoneRange {
    zone: Zone,
    /// Older files give only the top.
    bottom: RoomId,
    top: RoomId,
}

/// The zones of a `.zon` file, lowest first. They only lend names, so a bad one is passed over.
pub fn read_zone_file(text: &str) -> Vec<ZoneRange> {
    let mut lines: Lines = Lines::new(text, Colours::of(text, Dialect::Circle));
    let mut ranges: Vec<ZoneRange> = Vec::new();
    while let Some(line) = lines.filled() {
        ranges.extend(heading_number(line).and_then(|id| zone_range(&mut lines, id)));
    }
    ranges.sort_by_key(|range| range.top);
    ranges
}

fn zone_range(lines: &mut Lines, id: i64) -> Option<ZoneRange> {
    let mut name: String = lines.string().ok()?;
    // tbaMUD names the builders first.
    if lines.peek()?.ends_with('~') {
        name = lines.string().ok()?;
    }
    let numbers: Vec<RoomId> = lines
        .filled()?
        .split_whitespace()
        .map_while(|word| word.parse().ok())
        .take(4)
        .collect();
    let (bottom, top): (RoomId, RoomId) = match numbers[..] {
        [top, _, _] => (RoomId::MIN, top),
        [bottom, top, _, _] => (bottom, top),
        _ => return None,
    };
    let name: String = name.replace('_', " ").trim_end_matches('.').to_owned();
    Some(ZoneRange {
        zone: Zone { id, name },
        bottom,
        top,
    })
}

/// Puts each room in the zone whose range holds it, as the servers do. Returns the zones.
pub fn divide(rooms: &mut [Room], ranges: &[ZoneRange]) -> Vec<Zone> {
    for room in rooms {
        let index: usize = ranges.partition_point(|range| range.top < room.id);
        if let Some(range) = ranges.get(index).filter(|range| range.bottom <= room.id) {
            room.zone = range.zone.id;
        }
    }
    ranges.iter().map(|range| range.zone.clone()).collect()
}

/// Each zone that has a room, under the name that it was given or else one made up for it.
pub fn all_named(rooms: &[Room], given: Vec<Zone>) -> Vec<Zone> {
    let mut members: BTreeMap<i64, Vec<&Room>> = BTreeMap::new();
    for room in rooms {
        members.entry(room.zone).or_default().push(room);
    }
    let mut given: BTreeMap<i64, String> = given
        .into_iter()
        .filter(|zone| !zone.name.is_empty())
        .map(|zone| (zone.id, zone.name))
        .collect();
    let mut taken: FxHashSet<String> = given.values().cloned().collect();
    let name_zone = |(id, rooms): (i64, Vec<&Room>)| {
        let name: String = given
            .remove(&id)
            .unwrap_or_else(|| made_up_name(&rooms[..rooms.len().min(MOST_ROOMS_READ)], &taken));
        taken.insert(name.clone());
        Zone {
            id,
            name: shortened(&one_line(&name), LONGEST_NAME),
        }
    };
    members.into_iter().map(name_zone).collect()
}

/// The place that many rooms speak of, or the name that many share, or that of the way in.
fn made_up_name(rooms: &[&Room], taken: &FxHashSet<String>) -> String {
    let mentions = rooms.iter().flat_map(|room| places_in(&room.description));
    let spoken_of: Option<String> = commonest(mentions)
        .filter(|&(_, count)| count >= FEWEST_MENTIONS.max(rooms.len() / 10))
        .map(|(place, _)| place);
    let shared: Option<(String, usize)> = commonest(rooms.iter().map(|room| room.title()));
    let prevailing: Option<String> = shared
        .clone()
        .filter(|(name, count)| name.starts_with("The ") && *count > rooms.len().div_ceil(4))
        .map(|(name, _)| name);
    let way_in: String = without_approach(&rooms[0].title()).to_owned();
    let shared: Option<String> = shared.map(|(name, _)| name);
    [spoken_of, prevailing, Some(way_in.clone()), shared]
        .into_iter()
        .flatten()
        .find(|name| !taken.contains(name))
        .unwrap_or(way_in)
}

fn commonest(names: impl Iterator<Item = String>) -> Option<(String, usize)> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for name in names {
        *counts.entry(name).or_default() += 1;
    }
    counts.into_iter().min_by_key(|&(_, count)| Reverse(count))
}

/// The runs of capitalised words in the middle of sentences.
fn places_in(text: &str) -> FxHashSet<String> {
    let is_capitalised = |word: &str| word.len() > 2 && word.starts_with(char::is_uppercase);
    let runs_on = |word: &str| word.ends_with(char::is_alphabetic);
    let words: Vec<&str> = text.split_whitespace().take(1000).collect();
    let runs: Vec<&[&str]> = words
        .chunk_by(|one, next| is_capitalised(one) && is_capitalised(next) && runs_on(one))
        .collect();
    runs.windows(2)
        .filter(|pair| pair[0].last().is_some_and(|word| runs_on(word)))
        .filter(|pair| is_capitalised(pair[1][0]))
        .map(|pair| pair[1].join(" "))
        .map(|place| {
            place
                .trim_end_matches(|mark: char| !mark.is_alphabetic())
                .to_owned()
        })
        .collect()
}

fn without_approach(name: &str) -> &str {
    let after = |approach: &&str| {
        let (start, rest): (&str, &str) = name.split_at_checked(approach.len())?;
        start.eq_ignore_ascii_case(approach).then_some(rest)
    };
    APPROACHES.iter().find_map(after).unwrap_or(name)
}
