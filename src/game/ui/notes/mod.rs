//! The dialog with the whole of a level's and a pack's notes and credits. It pauses the screen.

mod rows;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Button, Color32, FontId, Galley, Ui, vec2};

use super::controls::Controls;
use super::root::{Placement, RootUi};
use super::theme::{self, PLAYER, QUIET, TEXT};
use super::widgets::{button, icon, modal, strong};
use crate::game::frame::{FrameStep, Leave, Turn};
use crate::game::input::bindings::label;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::input::keymap::Keymap;
use crate::library::{Entry, Pack};
use crate::text::shortened;
use rows::{Row, RowStyle, rows_of};

const WIDTH: f32 = 780.0;
const ROW_HEIGHT: f32 = 21.0;
const ROWS_A_KEY: f32 = 3.0;
const ROWS_A_PAGE: f32 = 18.0;
/// More characters than a band or a heading shows.
const MOST_IN_BRIEF: usize = 1000;

pub fn plugin(app: &mut App) {
    app.add_systems(First, forget_scrolling);
    app.add_systems(Turn, scroll_or_close.in_set(Interceptor::Modal));
    app.add_systems(Leave, close);
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Dialogs));
    app.configure_sets(
        Update,
        FrameStep::PlayPlans.run_if(not(any_with_component::<NotesDialog>)),
    );
}

/// The dialog, on an entity of its own while it is open.
#[derive(Component)]
pub struct NotesDialog {
    rows: Vec<Row>,
    /// How many rows down this frame's keys have asked to go.
    scrolling: f32,
}

impl NotesDialog {
    pub fn new(entry: Option<&Entry>, pack: Option<&Pack>, keymap: Keymap) -> Self {
        Self {
            rows: rows_of(entry, pack, keymap),
            scrolling: 0.0,
        }
    }
}

/// The start of a note, at a cost that does not grow with the note.
pub fn note_in_brief(note: &str, keymap: Keymap) -> String {
    keymap.fill_in(&shortened(note, MOST_IN_BRIEF))
}

pub fn notes_button(ui: &mut Ui, controls: &mut Controls) {
    let face: Button = button(icon::NOTE, "Notes");
    controls.command_button(ui, face, label(Command::Notes), Command::Notes);
}

fn forget_scrolling(mut dialog: Single<&mut NotesDialog>) {
    dialog.scrolling = 0.0;
}

fn scroll_or_close(
    mut input: ResMut<CurrentInput>,
    dialog: Single<(Entity, &mut NotesDialog)>,
    mut commands: Commands,
) {
    let (entity, mut dialog) = dialog.into_inner();
    match input.command() {
        Some(Command::FullScreen) => return,
        Some(Command::Back | Command::Notes) => commands.entity(entity).despawn(),
        _ => {}
    }
    let all: f32 = dialog.rows.len() as f32;
    dialog.scrolling += match input.key().map(|press| press.name.as_str()) {
        Some("Up") => -ROWS_A_KEY,
        Some("Down") => ROWS_A_KEY,
        Some("PageUp") => -ROWS_A_PAGE,
        Some("PageDown") => ROWS_A_PAGE,
        Some("Home") => -all,
        Some("End") => all,
        _ => 0.0,
    };
    input.consume();
}

fn close(dialog: Single<Entity, With<NotesDialog>>, mut commands: Commands) {
    commands.entity(*dialog).despawn();
}

fn show(root: Res<RootUi>, dialog: Single<(Entity, &NotesDialog)>, mut controls: Controls) {
    let (entity, dialog) = *dialog;
    let context: &egui::Context = root.ctx();
    let room: f32 = (context.viewport_rect().height() - 150.0).min(560.0);
    let height: f32 = room.min(ROW_HEIGHT * (dialog.rows.len() + 1) as f32);
    let modal: egui::Modal = modal(context, "notes");
    let shown: egui::ModalResponse<()> = modal.show(context, |ui| {
        ui.set_width(WIDTH);
        let close: Button = button(icon::X_CIRCLE, "Close");
        egui::Sides::new().show(
            ui,
            |ui| ui.label(strong(label(Command::Notes), 24.0)),
            |ui| controls.command_button(ui, close, "Close", Command::Back),
        );
        ui.add_space(6.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        // A row of very wide letters can be reached sideways.
        egui::ScrollArea::both()
            .id_salt(entity)
            .animated(false)
            .min_scrolled_height(height)
            .max_height(height)
            .auto_shrink(false)
            .show_rows(ui, ROW_HEIGHT, dialog.rows.len(), |ui, in_view| {
                ui.scroll_with_delta(vec2(0.0, -ROW_HEIGHT * dialog.scrolling));
                for row in &dialog.rows[in_view] {
                    show_row(ui, row);
                }
            });
    });
    if shown.backdrop_response.clicked() {
        controls.send(Command::Back);
    }
}

fn show_row(ui: &mut Ui, row: &Row) {
    let (font, colour): (FontId, Color32) = match row.style {
        RowStyle::Heading => (theme::bold(15.5), PLAYER),
        RowStyle::Note => (FontId::proportional(14.5), TEXT),
        RowStyle::Aside => (FontId::proportional(14.5), QUIET),
    };
    let galley: Arc<Galley> = ui.painter().layout_no_wrap(row.text.clone(), font, colour);
    let (_, rect) = ui.allocate_space(vec2(galley.size().x, ROW_HEIGHT));
    ui.painter().galley(rect.min, galley, colour);
}
