//! Copying rooms, and pasting them into this level or another.

use bevy::prelude::*;

use super::selection::SelectedRooms;
use super::view::ShownSheet;
use crate::game::editor::commands::paste_levels;
use crate::game::editor::cursor::Cursor;
use crate::game::editor::draft::EditDraft;
use crate::game::frame::Turn;
use crate::game::input::clipboard::CopyText;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::notices::Notice;
use crate::game::route::Screen;
use crate::game::scene::{ShownLevel, Sketch};
use crate::picture::spot_at;
use crate::text::counted;
use crate::worlds::Mud;
use crate::worlds::mud::Spot;
use crate::worlds::mud::editing::{Pasted, Piece};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (copy, paste, refuse_elsewhere)
            .chain()
            .before(paste_levels)
            .in_set(Interceptor::Screen)
            .run_if(in_state(Screen::Edit)),
    );
}

/// The rooms that were last copied. They outlast their level and their pack.
#[derive(Resource)]
struct CopiedRooms(Piece);

impl CopiedRooms {
    fn amount(&self) -> String {
        counted(self.0.room_count(), "room", "rooms")
    }

    /// The text that stands for them on the clipboard.
    fn token(&self) -> String {
        format!("{} of a MUD level", self.amount())
    }

    fn are_pasted_by(&self, input: &CurrentInput) -> bool {
        input.pasted().is_some_and(|text| text == self.token())
    }
}

/// The menu's "Copy as text" still copies the level.
fn copy(
    mut input: ResMut<CurrentInput>,
    board: Single<(&ShownLevel<Mud>, &SelectedRooms)>,
    mut copies: MessageWriter<CopyText>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let (level, selected) = *board;
    if !input.is(Command::Copy) || input.key().is_none() || selected.is_empty() {
        return;
    }
    let copied: CopiedRooms = CopiedRooms(level.0.piece(selected));
    copies.write(CopyText(copied.token()));
    notices.write(Notice::news(format!("Copied {}.", copied.amount())));
    commands.insert_resource(copied);
    input.consume();
}

/// The rooms land under the pointer, and are selected, so that they can be dragged into place.
fn paste(
    mut input: ResMut<CurrentInput>,
    copied: If<Res<CopiedRooms>>,
    board: Single<(&ShownLevel<Mud>, &ShownSheet, &Cursor, &Sketch)>,
    mut selected: Single<&mut SelectedRooms>,
    mut edits: MessageWriter<EditDraft>,
    mut notices: MessageWriter<Notice>,
) {
    if !copied.are_pasted_by(&input) {
        return;
    }
    input.consume();
    let (level, shown, cursor, sketch) = *board;
    let CopiedRooms(piece) = &**copied;
    let at: Spot = spot_at(
        cursor.at.unwrap_or(sketch.window.centre()),
        shown.sheet.floor,
    );
    match level.0.pasted(piece, shown.sheet, at) {
        Ok(pasted) => {
            notices.write(report(&pasted));
            selected.0 = pasted.rooms;
            edits.write(EditDraft::step_to(pasted.mud));
        }
        Err(error) => {
            notices.write(Notice::refusal(format!("Nothing was pasted: {error}.")));
        }
    }
}

fn report(pasted: &Pasted) -> Notice {
    let amount: String = counted(pasted.rooms.len(), "room", "rooms");
    let done: String = if pasted.is_displaced {
        format!("Pasted {amount} in the nearest free space.")
    } else {
        format!("Pasted {amount}.")
    };
    if pasted.lacking.is_empty() {
        return Notice::news(done);
    }
    let lacking: String = pasted.lacking.join(", the ");
    Notice::warning(format!(
        "{done} Needed there, but in no room yet: the {lacking}."
    ))
}

fn refuse_elsewhere(
    mut input: ResMut<CurrentInput>,
    copied: If<Res<CopiedRooms>>,
    mut notices: MessageWriter<Notice>,
) {
    if copied.are_pasted_by(&input) {
        notices.write(Notice::refusal(
            "Rooms can be pasted only into a MUD level.",
        ));
        input.consume();
    }
}
