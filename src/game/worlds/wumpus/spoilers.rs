//! The ways of seeing a cave without exploring it. Each must pass the toll.

use std::sync::Arc;

use bevy::ecs::message::MessageMutator;
use bevy::prelude::*;

use super::conduct::Conduct;
use super::toll::{Deed, Gate, Stake, Toll};
use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::library::{Library, Results};
use crate::game::route::{Go, Route, Screen, Subject};
use crate::game::scene::{Board, BoardKind, ShownLevel};
use crate::game::session::level::{Par, Recorded, Timeline};
use crate::game::session::moves::{MakeMoves, Manner};
use crate::library::{Entry, PackId};
use crate::play::Mover;
use crate::worlds::wumpus::{Knowledge, Lapse};
use crate::worlds::{LevelKey, Listed, WorldKind, Wumpus};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (
            hold_commands.in_set(Interceptor::SlowWork),
            hold_recordings
                .after(TurnStep::Interpret)
                .before(TurnStep::Apply),
            hold_screens
                .after(TurnStep::Apply)
                .run_if(not(in_state(Screen::Edit))),
        ),
    );
    app.add_systems(Settle, notice_editing);
}

type Cave<'a> = (
    &'a Timeline<Wumpus>,
    &'a Conduct,
    Option<&'a Recorded>,
    &'a Par,
);

fn hold_commands(mut input: ResMut<CurrentInput>, level: Single<Cave>, mut gate: Gate) {
    let (timeline, conduct, key, par) = *level;
    let Some(command) = input.command().filter(|_| timeline.ending().is_none()) else {
        return;
    };
    let known: &Knowledge = &timeline.state().knowledge;
    let is_at_ladder: bool = known.pose.at == known.start();
    let is_second_arrow: bool = conduct.is_second_arrow(known.line_of_fire(known.pose));
    let (lapse, question): (Lapse, &str) = match command {
        Command::HandOver => (Lapse::Watched, "Hand over to the agent?"),
        Command::Climb if is_at_ladder && !known.has_gold => {
            (Lapse::ClimbedOut, "Climb out without the gold?")
        }
        Command::Fire if known.has_arrow && is_second_arrow => {
            (Lapse::SecondArrow, "Fire the one arrow again?")
        }
        _ => return,
    };
    let toll: Toll = Toll {
        lapse,
        question,
        deed: Deed::Give(command),
    };
    if !gate.lets_through(Stake::of(key, par), toll) {
        input.consume();
    }
}

fn hold_recordings(
    mut requests: MessageMutator<MakeMoves<Wumpus>>,
    level: Single<Cave>,
    mut gate: Gate,
) {
    let (_, _, key, par) = *level;
    for request in requests.read() {
        let is_own: bool = matches!(
            request.manner,
            Manner::Keyed(_) | Manner::Planned(Mover::Hand) | Manner::Stored { is_own: true }
        );
        if is_own || request.actions.is_empty() {
            continue;
        }
        let toll: Toll = Toll {
            lapse: Lapse::Watched,
            question: "Watch these moves?",
            deed: Deed::Play(request.level, request.actions.clone(), request.manner),
        };
        if !gate.lets_through(Stake::of(key, par), toll) {
            request.actions.clear();
        }
    }
}

/// The level that a screen would give away, and the question to ask first.
fn shown_by<'a>(go: &'a Go, library: &'a Library) -> Option<(&'a Entry, Lapse, &'static str)> {
    let edited = |entry: &'a Entry| (entry, Lapse::SawEditor, "Open the editor?");
    match go {
        Go::To(Route::Race(origin, ..)) => {
            let entry: &Entry = library.entry(origin.shelved()?)?;
            Some((entry, Lapse::Watched, "Race the agents?"))
        }
        Go::To(Route::Edit(Subject::CopyOf(pack, index))) => pack.entries.get(*index).map(edited),
        Go::To(Route::Edit(Subject::Shelved(level))) if !is_own(&level.pack) => {
            library.entry(level).map(edited)
        }
        _ => None,
    }
}

/// Whoever makes a cave knows it, and is not charged for that.
fn is_own(pack: &PackId) -> bool {
    matches!(pack, PackId::Own(_))
}

fn hold_screens(mut goings: ResMut<Messages<Go>>, library: Res<Library>, mut gate: Gate) {
    let mut may_go = |go: &Go| {
        let shown = shown_by(go, &library).filter(|shown| shown.0.world == WorldKind::Wumpus);
        let Some((entry, lapse, question)) = shown else {
            return true;
        };
        let stake: Option<Stake> = entry.playable().ok().map(|level| Stake {
            key: level.key(),
            par: entry.par(),
        });
        let toll: Toll = Toll {
            lapse,
            question,
            deed: Deed::Go(go.clone()),
        };
        gate.lets_through(stake, toll)
    };
    let allowed: Vec<Go> = goings.drain().filter(&mut may_go).collect();
    goings.write_batch(allowed);
}

/// The editor can turn to any other cave of the pack.
fn notice_editing(
    boards: Query<(&Board, &ShownLevel<Wumpus>), Changed<ShownLevel<Wumpus>>>,
    library: Res<Library>,
    mut results: ResMut<Results>,
) {
    for (_, ShownLevel(cave)) in boards.iter().filter(|it| it.0.kind == BoardKind::Edited) {
        let is_it = |entry: &Entry| {
            let other: Option<&Arc<Wumpus>> = entry.level.as_ref().ok().and_then(Wumpus::of_level);
            other == Some(cave)
        };
        let mut packs = library.packs().iter().filter(|(id, _)| !is_own(id));
        if packs.any(|(_, pack)| pack.entries.iter().any(is_it)) {
            results.note_lapse(LevelKey::of(&**cave), Lapse::SawEditor);
        }
    }
}
