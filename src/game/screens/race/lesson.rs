//! A lesson is a level that names the agents to compare. Its race leads on to the next.

use bevy::prelude::*;

use super::clock::RaceClock;
use super::lanes::LANES;
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::library::Library;
use crate::game::route::{Go, Origin, Route};
use crate::library::{Entry, Shelves};

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, go_on.in_set(TurnStep::Interpret));
}

/// The level's entry, if it is a lesson.
pub fn lesson<'a>(origin: &'a Origin, shelves: &'a Shelves) -> Option<&'a Entry> {
    origin
        .entry(shelves)
        .filter(|entry| entry.agents.len() >= *LANES.start())
}

fn go_on(
    input: Res<CurrentInput>,
    origin: Single<&Origin, With<RaceClock>>,
    library: Res<Library>,
    mut go: MessageWriter<Go>,
) {
    let is_asked: bool = input.is(Command::Confirm) || input.is(Command::NextLevel);
    if !is_asked || lesson(&origin, &library).is_none() {
        return;
    }
    go.write(Go::Back);
    if let Some(next) = origin.next_level(&library) {
        go.write(Go::Instead(Route::play(next)));
    }
}
