//! The editor's top bar, and its menu.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::containers::menu::MenuButton;
use bevy_egui::egui::{self, Ui};

use super::draft::Editing;
use super::saving::Destination;
use crate::game::files::dialog::AskForPath;
use crate::game::files::document::Document;
use crate::game::input::command::Command;
use crate::game::library::Library;
use crate::game::route::{Go, Route, Subject};
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::widgets::{button, icon, main_button};
use crate::library::{Draft, Pack};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::TopBar));
}

fn show(
    mut root: ResMut<RootUi>,
    editor: Single<(&Editing, &Destination)>,
    library: Res<Library>,
    mut controls: Controls,
    mut go: MessageWriter<Go>,
    mut paths: MessageWriter<AskForPath>,
) {
    let (draft, destination) = *editor;
    let is_saved: bool = destination.is_up_to_date(draft, &library);
    let state: &str = if is_saved { "saved" } else { "draft" };
    let subtitle: String = format!("{} · {state}", draft.pack().title);
    controls.top_bar(&mut root, "Back", ["Editor", &subtitle], |ui, controls| {
        MenuButton::from_button(button(icon::DOTS_THREE_OUTLINE, "")).ui(ui, |ui| {
            pack_items(ui, draft, &mut go);
            export_items(ui, draft, &mut paths);
            controls.menu_item(ui, "Copy as text", Command::Copy);
        });
        buttons(ui, draft, controls);
    });
}

fn buttons(ui: &mut Ui, draft: &Draft, controls: &mut Controls) {
    let playtest: egui::Button = main_button(icon::PLAY, "Playtest");
    controls.command_button(ui, playtest, "Playtest, and come back", Command::Edit);
    let save: egui::Button = button(icon::FLOPPY_DISK, "Save");
    controls.command_button(
        ui,
        save,
        "Save the pack to the level browser",
        Command::Save,
    );
    for (is_enabled, symbol, tip, command) in [
        (
            draft.can_redo(),
            icon::ARROW_U_UP_RIGHT,
            "Redo",
            Command::Redo,
        ),
        (
            draft.can_undo(),
            icon::ARROW_U_UP_LEFT,
            "Undo",
            Command::Undo,
        ),
    ] {
        ui.add_enabled_ui(is_enabled, |ui| {
            controls.command_button(ui, button(symbol, ""), tip, command);
        });
    }
}

fn pack_items(ui: &mut Ui, draft: &Draft, go: &mut MessageWriter<Go>) {
    if ui.button("New pack").clicked() {
        go.write(Go::Instead(Route::Edit(Subject::NewPack)));
    }
    if ui.button("Duplicate this pack").clicked() {
        let copy: Subject = Subject::CopyOf(draft.pack().clone(), draft.index());
        go.write(Go::Instead(Route::Edit(copy)));
    }
}

fn export_items(ui: &mut Ui, draft: &Draft, paths: &mut MessageWriter<AskForPath>) {
    if ui.button("Export the pack…").clicked() {
        paths.write(AskForPath::Save(Document::export(draft.pack().clone())));
    }
    if ui.button("Export this level…").clicked() {
        let alone: Pack = Pack {
            title: draft.entry().title.clone(),
            author: draft.pack().author.clone(),
            is_unaided: draft.pack().is_unaided,
            ..Pack::of(vec![draft.entry().clone()])
        };
        paths.write(AskForPath::Save(Document::export(Arc::new(alone))));
    }
}
