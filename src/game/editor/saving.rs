//! Keeping the designer's work: as a draft all the time, and as a pack when they save it.
//! Nothing is written that they did not change.

use std::sync::Arc;

use bevy::prelude::*;

use super::draft::{EditStep, Editing};
use crate::game::frame::{Save, Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::library::{Library, Unsaved};
use crate::game::notices::Notice;
use crate::library::{Draft, Entry, Pack, PackId, Saved, Shelves, UndoGroup};

/// Changes that come faster than this are autosaved together.
const AUTOSAVE_SECONDS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, save.in_set(TurnStep::Apply));
    app.add_systems(Settle, notice_changes.in_set(EditStep::Keep));
    app.add_systems(Save, autosave);
}

/// The id under which the draft is kept, and the pack is saved.
#[derive(Component)]
pub struct Destination(pub PackId);

impl Destination {
    /// Whether the pack in the level browser has all that the designer has done.
    pub fn is_up_to_date(&self, draft: &Draft, shelves: &Shelves) -> bool {
        shelves
            .pack(&self.0)
            .is_some_and(|shelved| is_same_work(shelved, draft.pack()))
    }

    /// Whether the solver has since proved or lowered a par that the pack holds as unproved.
    fn has_stale_par(&self, draft: &Draft, shelves: &Shelves) -> bool {
        let is_stale = |(shelved, now): (&Entry, &Entry)| {
            let is_same: bool = shelved.par == now.par && shelved.proof() == now.proof();
            shelved.proof().is_unproved() && now.par.is_some() && !is_same
        };
        let pack: Option<&Arc<Pack>> = shelves.pack(&self.0);
        pack.is_some_and(|pack| pack.entries.iter().zip(&draft.pack().entries).any(is_stale))
    }
}

/// The pack as it was when the editor opened.
#[derive(Component)]
pub struct Original {
    pub pack: Arc<Pack>,
    pub is_resumed_draft: bool,
}

/// The draft's revision when it was last autosaved.
#[derive(Component, Default)]
pub struct Autosaved(u64);

/// The designer has saved the pack since the editor opened.
#[derive(Component)]
pub struct SavedThisVisit;

/// Pars are left out, because they are the solver's doing.
fn is_same_work(one: &Pack, other: &Pack) -> bool {
    let is_same_entry = |(one, other): (&Entry, &Entry)| {
        let with_other_par = || Entry {
            par: other.par,
            is_par_unproved: other.is_par_unproved,
            ..one.clone()
        };
        one == other || with_other_par() == *other
    };
    one.title == other.title
        && one.author == other.author
        && one.note == other.note
        && one.is_unaided == other.is_unaided
        && one.entries.len() == other.entries.len()
        && one.entries.iter().zip(&other.entries).all(is_same_entry)
}

fn notice_changes(editor: Single<(Entity, &Editing, &Autosaved)>, mut commands: Commands) {
    let (editor, draft, autosaved) = *editor;
    if draft.revision() != autosaved.0 {
        commands
            .entity(editor)
            .insert_if_new(Unsaved::due_in(AUTOSAVE_SECONDS));
    }
}

fn autosave(
    editor: Single<(Entity, &Editing, &Destination, &Original, &Unsaved)>,
    mut library: ResMut<Library>,
    mut commands: Commands,
) {
    let (editor, draft, destination, original, unsaved) = *editor;
    if !unsaved.is_due() {
        return;
    }
    commands
        .entity(editor)
        .remove::<Unsaved>()
        .insert(Autosaved(draft.revision()));
    let id: &PackId = &destination.0;
    let has_no_work: bool = match library.pack(id) {
        Some(shelved) => is_same_work(shelved, draft.pack()),
        None => !original.is_resumed_draft && is_same_work(&original.pack, draft.pack()),
    };
    if has_no_work {
        library.forget_draft(id);
    } else {
        library.keep_draft(id, draft.pack().clone());
    }
}

fn save(
    input: Res<CurrentInput>,
    editor: Single<(Entity, &mut Editing, &mut Destination)>,
    mut library: ResMut<Library>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    if !input.is(Command::Save) {
        return;
    }
    let (editor, mut draft, mut destination) = editor.into_inner();
    let has_no_news: bool =
        destination.is_up_to_date(&draft, &library) && !destination.has_stale_par(&draft, &library);
    let saved: Saved = if has_no_news {
        library.forget_draft(&destination.0);
        Saved::InPlace
    } else {
        commands.entity(editor).insert(SavedThisVisit);
        library.save(&destination.0, draft.pack().clone())
    };
    notices.write(match saved {
        Saved::InPlace => Notice::news("Saved. The pack is in the level browser."),
        Saved::Failed => Notice::warning("The pack could not be saved. Export it to keep it."),
        Saved::Beside(id, mine) => {
            destination.0 = id;
            draft.change(UndoGroup::Alone, |pack, _| pack.title = mine.title.clone());
            Notice::warning(format!(
                "The pack's file changed on disk while you were editing. That version is kept, \
                 and yours is saved as \"{}\".",
                mine.title
            ))
        }
    });
}
