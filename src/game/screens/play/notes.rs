//! Opening the notes of the level that is being played.

use bevy::prelude::*;

use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::input::keymap::{Keymap, Keys};
use crate::game::library::Library;
use crate::game::route::Origin;
use crate::game::session::level::Played;
use crate::game::ui::notes::NotesDialog;
use crate::library::Pack;

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, open.in_set(TurnStep::Interpret));
}

fn open(
    input: Res<CurrentInput>,
    origin: Single<&Origin, With<Played>>,
    library: Res<Library>,
    keys: Keys,
    mut commands: Commands,
) {
    if input.is(Command::Notes) {
        let pack: Option<&Pack> = origin
            .shelved()
            .and_then(|level| library.pack(&level.pack))
            .map(AsRef::as_ref);
        let keymap: Keymap = keys.keymap();
        commands.spawn(NotesDialog::new(origin.entry(&library), pack, keymap));
    }
}
