//! Going from this level to the next unsolved one, or to one by its number.

use bevy::prelude::*;

use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::library::{Library, Results};
use crate::game::notices::Notice;
use crate::game::route::{Go, Origin, Route};
use crate::game::screens::go_to::{GoToDialog, NumberChosen};
use crate::game::session::level::Played;
use crate::library::{Entry, LevelId, PackId};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (next_unsolved, ask_for_number, go_to_number).in_set(TurnStep::Interpret),
    );
}

fn next_unsolved(
    input: Res<CurrentInput>,
    origin: Single<&Origin, With<Played>>,
    library: Res<Library>,
    results: Res<Results>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(level) = origin.shelved().filter(|_| input.is(Command::NextUnsolved)) else {
        return;
    };
    if matches!(level.pack, PackId::Endless(_)) {
        go.write_batch(library.level_after(level).map(Route::play).map(Go::Instead));
    } else if let Some(pack) = library.pack(&level.pack) {
        let all: Vec<usize> = (0..pack.entries.len()).collect();
        match pack.next_unsolved(level.index, &all, &results) {
            Ok(index) => {
                go.write(Go::Instead(Route::play(in_same_pack(level, index))));
            }
            Err(reason) => {
                notices.write(Notice::news(reason.to_string()));
            }
        }
    }
}

fn ask_for_number(
    input: Res<CurrentInput>,
    origin: Single<&Origin, With<Played>>,
    library: Res<Library>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let Some(level) = origin.shelved().filter(|_| input.is(Command::GoToLevel)) else {
        return;
    };
    if matches!(level.pack, PackId::Endless(_)) {
        notices.write(Notice::refusal("Endless levels come one after another."));
    } else if let Some(pack) = library.pack(&level.pack) {
        commands.spawn(GoToDialog::new(pack.entries.len(), None));
    }
}

/// It runs on every screen, so that it never comes late upon a number meant for another.
fn go_to_number(
    mut choices: MessageReader<NumberChosen>,
    origin: Option<Single<&Origin, With<Played>>>,
    library: Res<Library>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    let choice: Option<&NumberChosen> = choices.read().last();
    let present: Option<&LevelId> = origin.and_then(|origin| origin.into_inner().shelved());
    let Some((&NumberChosen(index), present)) = choice.zip(present) else {
        return;
    };
    let level: LevelId = in_same_pack(present, index);
    if let Some(Err(error)) = library.entry(&level).map(Entry::playable) {
        let text: String = format!("Level {} cannot be played: {error}.", index + 1);
        notices.write(Notice::refusal(text));
    } else {
        go.write(Go::Instead(Route::play(level)));
    }
}

fn in_same_pack(level: &LevelId, index: usize) -> LevelId {
    LevelId {
        pack: level.pack.clone(),
        index,
    }
}
