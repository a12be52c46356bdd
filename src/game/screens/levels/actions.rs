//! Playing a level, and editing, reading about or removing a pack.

use std::sync::Arc;

use bevy::prelude::*;

use super::cursor::Cursor;
use super::listing::Listing;
use super::matches::Matches;
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::input::keymap::Keys;
use crate::game::library::Library;
use crate::game::notices::Notice;
use crate::game::route::{Go, Route, Subject};
use crate::game::ui::notes::NotesDialog;
use crate::library::{Entry, LevelId, Pack, PackId};

pub fn plugin(app: &mut App) {
    app.add_message::<PlayLevel>();
    app.add_message::<RemovePack>();
    app.add_systems(
        Turn,
        (ask_to_play, edit, open_notes).in_set(TurnStep::Interpret),
    );
    app.add_systems(Turn, (play, remove).in_set(TurnStep::Apply));
}

/// Asks for a level to be opened, or for the reason why it cannot be.
#[derive(Message)]
pub struct PlayLevel(pub LevelId);

/// Asks for a pack to be taken off the shelf.
#[derive(Message)]
pub struct RemovePack(pub PackId);

fn ask_to_play(
    input: Res<CurrentInput>,
    browser: Single<(&Cursor, &Matches, Listing)>,
    mut requests: MessageWriter<PlayLevel>,
) {
    let (cursor, matches, listing) = &*browser;
    if input.is(Command::Confirm) && matches.position(cursor.level).is_some() {
        requests.write_batch(listing.level(cursor.level).map(PlayLevel));
    }
}

fn play(
    mut requests: MessageReader<PlayLevel>,
    library: Res<Library>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(PlayLevel(level)) = requests.read().last() else {
        return;
    };
    if let Some(Err(error)) = library.entry(level).map(Entry::playable) {
        let text: String = format!("This level cannot be played: {error}.");
        notices.write(Notice::refusal(text));
    } else {
        go.write(Go::To(Route::play(level.clone())));
    }
}

fn edit(
    input: Res<CurrentInput>,
    browser: Single<(&Cursor, Listing)>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    if !input.is(Command::Edit) {
        return;
    }
    let (cursor, listing) = &*browser;
    let subject: Option<Subject> = match listing.endless {
        Some(endless) if endless.pack.entries.is_empty() => {
            notices.write(Notice::refusal("These levels are still being made."));
            return;
        }
        Some(endless) => Some(Subject::CopyOf(endless.pack.clone(), cursor.level)),
        None => listing.level(cursor.level).map(Subject::Shelved),
    };
    go.write_batch(subject.map(Route::Edit).map(Go::To));
}

fn open_notes(
    input: Res<CurrentInput>,
    listing: Single<Listing>,
    library: Res<Library>,
    keys: Keys,
    mut commands: Commands,
) {
    if input.is(Command::Notes)
        && let Some(pack) = listing.pack(&library)
    {
        commands.spawn(NotesDialog::new(None, Some(pack), keys.keymap()));
    }
}

fn remove(
    mut requests: MessageReader<RemovePack>,
    mut library: ResMut<Library>,
    mut notices: MessageWriter<Notice>,
) {
    for RemovePack(id) in requests.read() {
        let removed: Option<Arc<Pack>> = library.pack(id).cloned();
        if let Some(pack) = removed {
            library.unshelve(id);
            notices.write(Notice::removal(id.clone(), pack));
        }
    }
}
