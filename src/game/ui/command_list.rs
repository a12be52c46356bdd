//! The list of a screen's commands. It gives a gamepad those that have no button.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Button, Ui};

use super::controls::Controls;
use super::guide::Guide;
use super::picker::{self, Picker};
use super::root::{Placement, RootUi};
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};

const COLUMNS: usize = 3;
const BUTTON_SIZE: egui::Vec2 = egui::vec2(290.0, 28.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, open.in_set(TurnStep::Interpret));
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Dialogs));
}

#[derive(Component)]
#[require(Picker)]
struct CommandList;

fn open(input: Res<CurrentInput>, mut commands: Commands) {
    if input.is(Command::ListCommands) {
        commands.spawn(CommandList);
    }
}

fn show(
    root: Res<RootUi>,
    _list: Single<(), With<CommandList>>,
    guide: Option<Single<&Guide>>,
    mut controls: Controls,
) {
    let usual: Guide = Guide::for_menus();
    let guide: &Guide = guide.map(Single::into_inner).unwrap_or(&usual);
    let grid = |ui: &mut Ui, controls: &Controls| show_grid(ui, guide, controls);
    if let Some(command) = picker::show(root.ctx(), "All commands", &mut controls, grid) {
        controls.send(command);
    }
}

fn show_grid(ui: &mut Ui, guide: &Guide, controls: &Controls) -> Option<Command> {
    let listed: Vec<(&str, Command)> = guide
        .commands()
        .filter(|(_, command)| !matches!(command, Command::Move(_) | Command::ListCommands))
        .collect();
    let mut chosen: Option<Command> = None;
    ui.spacing_mut().item_spacing.y = 4.0;
    for row in listed.chunks(COLUMNS) {
        ui.horizontal(|ui| {
            for &(name, command) in row {
                let key: String = controls.keymap().direct_label(command).unwrap_or_default();
                let button: Button = Button::new(name).shortcut_text(key).min_size(BUTTON_SIZE);
                if ui.add(button).clicked() {
                    chosen = Some(command);
                }
            }
        });
    }
    chosen
}
