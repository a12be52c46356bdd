//! Rooms by name, and the way to them.

use super::super::stroll::Thrift;
use super::super::{Action, Mud, RoomId, Whereabouts};
use super::journal::Journal;
use super::reply::{CommandError, Line, Reply, Tone};
use super::telling::room_in_words;
use crate::search::{Place, Report, Status};
use crate::text::{counted, folded};
use crate::worlds::Puzzle;

const FOUND: &str = "Directions to your desired location discovered";
pub const GUIDED: &str =
    "An agent found that way through the fog. For stars, undo and find it yourself.";

/// The ways that `go` and `find` may give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ways {
    Any,
    /// Only through rooms that the player has been in: the pack has switched the agents off.
    Known,
}

/// The rooms that an id or a part of a name can mean.
pub fn rooms_called(mud: &Mud, wanted: &str) -> Vec<Place> {
    let wanted: String = folded(wanted.trim());
    match wanted.parse::<RoomId>() {
        Ok(id) => mud.realm.place_of(id).into_iter().collect(),
        Err(_) => (0..)
            .zip(&mud.realm.rooms)
            .filter(|(_, room)| folded(&room.name).contains(&wanted))
            .map(|(place, _)| place)
            .collect(),
    }
}

/// As [`rooms_called`], and "to the bakery" finds "Bakery" too. There is at least one.
fn rooms_meant(mud: &Mud, wanted: &str) -> Result<Vec<Place>, CommandError> {
    let bare: &str = wanted.strip_prefix("to ").unwrap_or(wanted);
    [wanted, bare, bare.strip_prefix("the ").unwrap_or(bare)]
        .into_iter()
        .map(|name| rooms_called(mud, name))
        .find(|rooms| !rooms.is_empty())
        .ok_or_else(|| CommandError::NoSuchRoom {
            wanted: wanted.to_owned(),
        })
}

/// The way to the nearest of some rooms, which are in order.
pub fn route(mud: &Mud, state: &Whereabouts, rooms: &[Place]) -> Result<Vec<Action>, CommandError> {
    let report: Report<Action> = mud.route(state, |room| rooms.binary_search(&room).is_ok());
    match report.status {
        Status::Solved if report.plan.is_empty() => Err(CommandError::AlreadyThere),
        Status::Solved => Ok(report.plan),
        Status::GaveUp(stop) => Err(CommandError::GaveUp(stop)),
        Status::Unsolvable => Err(CommandError::NoRoute),
    }
}

fn end_of(mud: &Mud, state: &Whereabouts, plan: &[Action]) -> Place {
    let step = |state: Whereabouts, &action: &Action| mud.apply(&state, action).unwrap_or(state);
    plan.iter().fold(state.clone(), step).room
}

/// The way to a room whose name the player knows, by the rooms that they have been in.
fn known_way(
    mud: &Mud,
    state: &Whereabouts,
    journal: &Journal,
    wanted: &str,
    thrift: Thrift,
) -> Result<Vec<Action>, CommandError> {
    let mut rooms: Vec<Place> = rooms_meant(mud, wanted).unwrap_or_default();
    rooms.retain(|&room| journal.knows(mud, room));
    if rooms.is_empty() {
        let wanted: String = wanted.to_owned();
        return Err(CommandError::UnknownRoom { wanted });
    }
    if rooms.contains(&state.room) {
        return Err(CommandError::AlreadyThere);
    }
    let is_known = |room: Place| room == state.room || journal.has_visited(room);
    mud.stroll_to_nearest(state, &rooms, thrift, is_known)
        .ok_or(CommandError::NoKnownWay)
}

/// A known way to a room or, if none is named, to the destination.
pub fn unaided_way(
    mud: &Mud,
    state: &Whereabouts,
    journal: &Journal,
    wanted: &str,
    thrift: Thrift,
) -> Result<Vec<Action>, CommandError> {
    let wanted: String = match (wanted, mud.destination()) {
        ("", None) => return Err(CommandError::NoDestination),
        ("", Some(room)) => mud.room(room).id.to_string(),
        _ => wanted.to_owned(),
    };
    known_way(mud, state, journal, &wanted, thrift).map_err(|error| match error {
        CommandError::AlreadyThere => error,
        _ => CommandError::Unaided,
    })
}

/// In a quest a known way comes first. One that is won by its clues allows no other.
pub fn go(
    mud: &Mud,
    state: &Whereabouts,
    journal: &Journal,
    wanted: &str,
) -> Result<Reply, CommandError> {
    if mud.has_quest() {
        let known = known_way(mud, state, journal, wanted, Thrift::Cost);
        if known.is_ok() || mud.is_won_by_clues() {
            return known.map(Reply::doing);
        }
    }
    let mut reply: Reply = Reply::doing(route(mud, state, &rooms_meant(mud, wanted)?)?);
    if mud.has_quest() && enters_fog(mud, state, journal, &reply.actions) {
        reply.is_guided = true;
        reply.lines.push((Tone::Route, GUIDED.to_owned()));
    }
    Ok(reply)
}

fn enters_fog(mud: &Mud, state: &Whereabouts, journal: &Journal, plan: &[Action]) -> bool {
    let mut state: Whereabouts = state.clone();
    plan.iter()
        .any(|&action| mud.advance(&mut state, action).is_ok() && !journal.has_visited(state.room))
}

pub fn find(
    ways: Ways,
    mud: &Mud,
    state: &Whereabouts,
    journal: &Journal,
    wanted: &str,
) -> Result<Vec<Line>, CommandError> {
    let plan: Vec<Action> = if ways == Ways::Known {
        unaided_way(mud, state, journal, wanted, Thrift::Moves)?
    } else if mud.is_won_by_clues() {
        known_way(mud, state, journal, wanted, Thrift::Moves)?
    } else {
        route(mud, state, &rooms_meant(mud, wanted)?)?
    };
    let room: String = room_in_words(mud, end_of(mud, state, &plan));
    let moves: String = counted(plan.len(), "move", "moves");
    Ok(vec![
        (Tone::Caption, format!("{room} is {moves} away.")),
        (Tone::Prose, FOUND.to_owned()),
        (Tone::Route, mud.write_plan(state, &plan)),
    ])
}

/// The nearest match other than the player's room. One that is out of reach will do, since an
/// agent can show that it is.
pub fn nearest(mud: &Mud, state: &Whereabouts, wanted: &str) -> Result<Place, CommandError> {
    let mut rooms: Vec<Place> = rooms_meant(mud, wanted)?;
    rooms.retain(|&room| room != state.room);
    let first: Place = *rooms.first().ok_or(CommandError::AlreadyThere)?;
    Ok(route(mud, state, &rooms).map_or(first, |plan| end_of(mud, state, &plan)))
}
