//! Finishing a command that has been begun.

use super::super::{Direction, Mud, Room, Whereabouts};
use super::journal::Journal;
use super::things::{self, Thing};
use super::verbs::{Verb, WORDS, noun_in};
use crate::text::folded;

const MOST_OFFERED: usize = 100;

/// The whole commands that `typed` may be the start of, the likeliest first.
pub fn completions(mud: &Mud, state: &Whereabouts, journal: &Journal, typed: &str) -> Vec<String> {
    let typed: String = folded(typed.trim_start());
    let Some((word, rest)) = typed.split_once(' ') else {
        let verbs = WORDS.iter().flat_map(|(_, words)| words.iter().copied());
        return verbs
            .filter(|verb| verb.len() > 1 && !["inv", "dest", "exit"].contains(verb))
            .chain(Direction::ALL.map(Direction::word))
            .filter(|verb| verb.starts_with(&typed))
            .map(|verb| format!("{verb} "))
            .collect();
    };
    let Some(verb) = Verb::of(word) else {
        return Vec::new();
    };
    let room: &Room = mud.room(state.room);
    let named = |things: Vec<Thing>| things.iter().map(|it| it.name(mud, room)).collect();
    let (names, begun): (Vec<String>, &str) = match (verb, rest.rsplit_once(" to ")) {
        (Verb::Trade, Some((_, who))) => (named(things::people(room)), who),
        (Verb::Go | Verb::Find | Verb::Destination, _) => (room_names(mud, journal), rest),
        (Verb::Look | Verb::Examine, _) => (named(things::in_sight(mud, state)), noun_in(rest)),
        (Verb::Get, _) => (
            named(things::items(mud.items_in(state, state.room))),
            noun_in(rest),
        ),
        (Verb::Drop | Verb::Trade, _) => (named(things::items(&state.carried)), noun_in(rest)),
        (Verb::Talk, _) => (
            named(things::people(room)),
            rest.strip_prefix("to ").unwrap_or(rest),
        ),
        _ => return Vec::new(),
    };
    let stem: &str = &typed[..typed.len() - begun.len()];
    let (starting, others): (Vec<String>, Vec<String>) = names
        .into_iter()
        .filter(|name| folded(name).contains(begun))
        .partition(|name| folded(name).starts_with(begun));
    let mut offered: Vec<String> = Vec::new();
    for name in starting.into_iter().chain(others) {
        let command: String = format!("{stem}{name}");
        if offered.len() < MOST_OFFERED && !offered.contains(&command) {
            offered.push(command);
        }
    }
    offered
}

fn room_names(mud: &Mud, journal: &Journal) -> Vec<String> {
    (0..)
        .zip(&mud.realm.rooms)
        .filter(|&(place, room)| !room.name.is_empty() && journal.knows(mud, place))
        .map(|(_, room)| room.name.clone())
        .collect()
}
