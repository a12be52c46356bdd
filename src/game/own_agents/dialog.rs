//! The dialog "Your agents": the programs that have been added, and the ways to get another.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Button, Label, RichText, Ui};

use super::adding::AgentsDialog;
use crate::game::files::dialog::{AskForPath, PathDialog};
use crate::game::input::command::Command;
use crate::game::roster::ProgramRemoved;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{DANGER, PLAYER};
use crate::game::ui::widgets::{banner, button, icon, main_button, modal, quiet, strong};
use crate::own::{ErrorLog, Program};
use crate::text::one_line;

const ABOUT: &str = "An agent is a Python file, or a program in any other language, that talks to \
    the game over its standard input and output. The starter files show how.";
const RIGHTS: &str = "It runs with your own rights, and can do anything that you can. Add only a \
    program that you trust.";

pub fn plugin(app: &mut App) {
    let is_uncovered = not(any_with_component::<PathDialog>);
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Placement::Dialogs).run_if(is_uncovered),
    );
}

fn show(
    _dialog: Single<&AgentsDialog>,
    root: Res<RootUi>,
    mut controls: Controls,
    mut requests: MessageWriter<AskForPath>,
    mut removals: MessageWriter<ProgramRemoved>,
) {
    let context: &egui::Context = root.ctx();
    let modal: egui::Modal = modal(context, "your agents");
    let shown: egui::ModalResponse<()> = modal.show(context, |ui| {
        ui.set_width(540.0);
        let close: Button = button(icon::X_CIRCLE, "Close");
        egui::Sides::new().show(
            ui,
            |ui| ui.label(strong("Your agents", 24.0)),
            |ui| controls.command_button(ui, close, "Close", Command::Back),
        );
        ui.label(ABOUT);
        banner(ui, icon::WARNING, RIGHTS, PLAYER);
        requests.write_batch(ui.horizontal(ways_to_add).inner);
        removals.write_batch(list(ui, &controls.settings().programs));
    });
    if shown.backdrop_response.clicked() {
        controls.send(Command::Back);
    }
}

fn ways_to_add(ui: &mut Ui) -> Option<AskForPath> {
    let choose: Button = main_button(icon::FOLDER_OPEN, "Choose a program…");
    let starter: Button = button(icon::FILE_CODE, "Write the starter files…");
    let choose: Option<AskForPath> = ui.add(choose).clicked().then_some(AskForPath::Program);
    let starter: Option<AskForPath> = ui
        .add(starter)
        .clicked()
        .then_some(AskForPath::StarterFolder);
    choose.or(starter)
}

fn list(ui: &mut Ui, paths: &[PathBuf]) -> Option<ProgramRemoved> {
    let mut removed: Option<ProgramRemoved> = None;
    egui::ScrollArea::vertical()
        .max_height(260.0)
        .show(ui, |ui| {
            for path in paths {
                ui.separator();
                if row(ui, path) {
                    removed = Some(ProgramRemoved(path.clone()));
                }
            }
        });
    removed
}

/// True if its button was pressed.
fn row(ui: &mut Ui, path: &Path) -> bool {
    let name: String = Program::new(path, ErrorLog::default()).name();
    let title: RichText = if path.is_file() {
        strong(name, 15.0)
    } else {
        strong(format!("{name}: the file is missing"), 15.0).color(DANGER)
    };
    let words = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(title).truncate());
        ui.add(Label::new(quiet(one_line(&path.to_string_lossy()))).truncate());
    };
    let remove = |ui: &mut Ui| {
        let tip: &str = "Take it off the list. The file stays.";
        ui.add(button("", "Remove")).on_hover_text(tip).clicked()
    };
    let sides: egui::Sides = egui::Sides::new().height(38.0).shrink_left();
    sides.show(ui, |ui| ui.vertical(words), remove).1
}
