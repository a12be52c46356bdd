//! The play screen's menu of rarer commands.

use bevy_egui::egui::{self, Ui};

use crate::game::input::bindings::label;
use crate::game::input::command::Command;
use crate::game::session::playable::Playable;
use crate::game::slides;
use crate::game::ui::controls::Controls;
use crate::game::ui::widgets::{button, icon};

const COMMANDS: &[(&str, Command)] = &[
    ("Previous level", Command::PreviousLevel),
    ("Next level", Command::NextLevel),
    ("Next unsolved level", Command::NextUnsolved),
    ("Go to a level…", Command::GoToLevel),
    ("Notes and credits", Command::Notes),
    ("Where did I go wrong?", Command::FindMistake),
    ("Your solutions and tries", Command::ShowWork),
    ("Copy the level", Command::Copy),
    ("Copy the moves", Command::CopyPlan),
    ("Paste a level or moves", Command::Paste),
    ("Export the pack with your solutions", Command::Save),
];

/// The button with three dots, and what opens under it.
pub fn show<W: Playable>(ui: &mut Ui, controls: &mut Controls) {
    let face: egui::Button = button(icon::DOTS_THREE_OUTLINE, "");
    egui::containers::menu::MenuButton::from_button(face).ui(ui, |ui| {
        egui::ScrollArea::vertical().show(ui, |ui| items::<W>(ui, controls));
    });
}

fn items<W: Playable>(ui: &mut Ui, controls: &mut Controls) {
    ui.menu_button("Save for a slide", |ui| {
        slides::menu::play_items(ui, controls, W::IS_OPEN);
    });
    for &(words, command) in COMMANDS {
        if W::IS_OPEN || command != Command::FindMistake {
            controls.menu_item(ui, words, command);
        }
    }
    for &command in W::MENU {
        controls.menu_item(ui, label(command), command);
    }
}
