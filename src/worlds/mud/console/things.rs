//! What can be looked at in a room, and which of it some words mean.

use super::super::{Direction, ItemId, Mud, Room, Whereabouts};
use super::reply::CommandError;
use super::verbs::noun_in;
use crate::text::{folded, thousands};

const MOST_NAMED: usize = 20;

/// Something in sight. People and scenery are given by their index in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    Item(ItemId),
    Person(usize),
    Scenery(usize),
}

/// How well some words fit a thing, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Inside,
    Beginnings,
    Words,
    Whole,
}

impl Thing {
    pub fn name(self, mud: &Mud, room: &Room) -> String {
        match self {
            Thing::Item(item) => mud.realm.item_name(item),
            Thing::Person(index) if room.people[index].name.is_empty() => "someone".to_owned(),
            Thing::Person(index) => room.people[index].name.clone(),
            Thing::Scenery(index) => {
                let first: Option<&str> = room.scenery[index].words.split_whitespace().next();
                let way: Option<&str> = room.scenery[index].dir.map(Direction::word);
                way.or(first).unwrap_or("something").to_owned()
            }
        }
    }

    fn fit(self, mud: &Mud, room: &Room, wanted: &str) -> Option<Fit> {
        let name: String = folded(&self.name(mud, room));
        let is_id: bool = wanted.parse().is_ok_and(|id| self == Thing::Item(id));
        if is_id || name == wanted || noun_in(&name) == noun_in(wanted) {
            return Some(Fit::Whole);
        }
        let wanted: &str = noun_in(wanted);
        let own: String = match self {
            Thing::Scenery(index) => folded(&room.scenery[index].words),
            _ => name,
        };
        let has = |word: &str| words_in(&own).any(|own| own == word);
        let begins = |word: &str| words_in(&own).any(|own| own.starts_with(word));
        words_in(wanted).next()?;
        if words_in(wanted).all(has) {
            Some(Fit::Words)
        } else if words_in(wanted).all(begins) {
            Some(Fit::Beginnings)
        } else if matches!(self, Thing::Scenery(_)) {
            // A builder lists "sign", and a player types "small sign".
            words_in(wanted).last().filter(|noun| has(noun))?;
            Some(Fit::Inside)
        } else {
            own.contains(wanted).then_some(Fit::Inside)
        }
    }
}

pub fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| !mark.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

pub fn items(ids: &[ItemId]) -> Vec<Thing> {
    ids.iter().copied().map(Thing::Item).collect()
}

pub fn people(room: &Room) -> Vec<Thing> {
    (0..room.people.len()).map(Thing::Person).collect()
}

pub fn scenery(room: &Room) -> Vec<Thing> {
    (0..room.scenery.len()).map(Thing::Scenery).collect()
}

/// The room's people, items and scenery, and then what is carried.
pub fn in_sight(mud: &Mud, state: &Whereabouts) -> Vec<Thing> {
    let room: &Room = mud.room(state.room);
    let lying: Vec<Thing> = items(mud.items_in(state, state.room));
    [people(room), lying, scenery(room), items(&state.carried)].concat()
}

pub fn names(mud: &Mud, room: &Room, things: &[Thing]) -> String {
    listed(things.iter().map(|thing| thing.name(mud, room)))
}

/// Names with commas between. A long list ends in "and 19,980 more".
pub fn listed(names: impl ExactSizeIterator<Item = String>) -> String {
    let excess: usize = names.len().saturating_sub(MOST_NAMED);
    let list: String = Vec::from_iter(names.take(MOST_NAMED)).join(", ");
    match excess {
        0 => list,
        _ => format!("{list} and {} more", thousands(excess as u64)),
    }
}

/// All those that `wanted` fits best.
pub fn best_fits(mud: &Mud, room: &Room, among: &[Thing], wanted: &str) -> Vec<Thing> {
    let fits: Vec<(Fit, Thing)> = among
        .iter()
        .filter_map(|&thing| Some((thing.fit(mud, room, wanted)?, thing)))
        .collect();
    let best: Option<Fit> = fits.iter().map(|&(fit, _)| fit).max();
    let best_ones = fits.into_iter().filter(|&(fit, _)| Some(fit) == best);
    best_ones.map(|(_, thing)| thing).collect()
}

/// The one that `wanted` means or, if it is empty, the only one. `place` ends "there is nothing".
pub fn pick(
    mud: &Mud,
    room: &Room,
    among: &[Thing],
    wanted: &str,
    place: &'static str,
) -> Result<Thing, CommandError> {
    if among.is_empty() {
        return Err(CommandError::NoItems { place });
    }
    let fitting: Vec<Thing> = match wanted {
        "" => among.to_vec(),
        _ => best_fits(mud, room, among, wanted),
    };
    let Some(&first) = fitting.first() else {
        let wanted: String = noun_in(wanted).to_owned();
        return Err(CommandError::NoSuchThing { wanted, place });
    };
    let name: String = first.name(mud, room);
    if fitting.iter().all(|other| other.name(mud, room) == name) {
        return Ok(first);
    }
    let names: String = names(mud, room, &fitting);
    Err(CommandError::Ambiguous { names })
}
