//! What keys and buttons do to the draft, whatever the world.

use std::sync::Arc;

use bevy::prelude::*;

use super::draft::{EditDraft, Editing};
use crate::game::frame::Turn;
use crate::game::input::clipboard::CopyText;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::notices::Notice;
use crate::game::route::{Go, Origin, Route, Screen, Start};
use crate::library;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (
            paste_levels.in_set(Interceptor::Screen),
            (step_through, playtest, copy_level).in_set(TurnStep::Interpret),
        )
            .run_if(in_state(Screen::Edit)),
    );
}

fn step_through(
    input: Res<CurrentInput>,
    draft: Single<&Editing>,
    mut edits: MessageWriter<EditDraft>,
) {
    edits.write(match input.command() {
        Some(Command::Undo) => EditDraft::Undo,
        Some(Command::Redo) => EditDraft::Redo,
        Some(Command::PreviousLevel) => EditDraft::Select(draft.index().saturating_sub(1)),
        Some(Command::NextLevel) => EditDraft::Select(draft.index() + 1),
        _ => return,
    });
}

fn playtest(
    input: Res<CurrentInput>,
    draft: Single<&Editing>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    if !input.is(Command::Edit) {
        return;
    }
    if let Err(error) = draft.entry().playable() {
        notices.write(Notice::refusal(format!(
            "This level cannot be played: {error}."
        )));
        return;
    }
    let origin: Origin = Origin::Playtest(Arc::new(draft.entry().clone()));
    go.write(Go::To(Route::Play(origin, Start::AsLeft)));
}

fn copy_level(
    input: Res<CurrentInput>,
    draft: Single<&Editing>,
    mut copies: MessageWriter<CopyText>,
    mut notices: MessageWriter<Notice>,
) {
    if input.is(Command::Copy) {
        copies.write(CopyText(library::level_as_text(draft.entry())));
        notices.write(Notice::news("Copied the level."));
    }
}

/// Here pasted levels join the pack, where elsewhere they would be played.
pub fn paste_levels(
    mut input: ResMut<CurrentInput>,
    mut edits: MessageWriter<EditDraft>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(text) = input.pasted() else {
        return;
    };
    match library::read_pasted(text) {
        Ok(pack) => {
            edits.write(EditDraft::Add(pack.entries));
        }
        Err(error) => {
            notices.write(Notice::refusal(format!("Nothing to paste: {error}.")));
        }
    }
    input.consume();
}
