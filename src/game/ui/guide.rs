//! What F1 says about a screen.

use bevy::prelude::Component;
use bevy_egui::egui::{self, Ui};

use super::theme::PLAYER;
use super::widgets::strong;
use crate::game::input::bindings::label;
use crate::game::input::command::Command;
use crate::game::input::keymap::Keymap;
use crate::game::input::pad_buttons::{Brand, Device, NEXT_CONTROL, SHIFT};

/// A heading, and the text under it.
pub type Section = (&'static str, &'static str);

pub const SEARCH: Section = (
    "How the agents think",
    "An agent keeps a frontier of positions that it has seen but not tried (teal frames). Again and again it \
     takes one and expands it, adding the positions one move away; what it has expanded is explored (indigo). \
     g is the moves made to reach a position, and h a guess at the moves left. Agents differ only in which \
     position they take next.",
);

const EVERYWHERE: [Command; 6] = [
    Command::Open,
    Command::Back,
    Command::Help,
    Command::ListCommands,
    Command::Settings,
    Command::FullScreen,
];

/// On a screen's root entity: its help. The text may name keys, as in `{undo}`.
#[derive(Component)]
pub struct Guide {
    pub title: &'static str,
    sections: Vec<Section>,
    keys: Vec<(&'static str, Command)>,
}

impl Guide {
    pub fn new(title: &'static str, sections: impl Into<Vec<Section>>) -> Self {
        Self {
            title,
            sections: sections.into(),
            keys: Vec::new(),
        }
    }

    pub fn for_menus() -> Self {
        let about: &str = "Pick a world and play it by hand, or press {hand_over} in any level to hand it to an agent and \
            watch it search. The pack \"How search works\" explains the agents, one idea a level.";
        let menus: &str = "The arrow keys and Tab move the focus, and Enter chooses. Drop a file of levels on the \
            window, or paste a level, to play it.";
        Self::new(
            "Searchlight",
            [("How to play", about), ("Menus", menus), SEARCH],
        )
        .key("Play", Command::Confirm)
        .key("Open the editor", Command::Edit)
        .key("Paste a level", Command::Paste)
    }

    /// Lists commands under their usual names.
    #[must_use]
    pub fn keys(self, commands: impl IntoIterator<Item = Command>) -> Self {
        commands
            .into_iter()
            .fold(self, |guide, command| guide.key(label(command), command))
    }

    /// Lists a command by what it does on this screen.
    #[must_use]
    pub fn key(mut self, name: &'static str, command: Command) -> Self {
        self.keys.push((name, command));
        self
    }

    /// Every command that works on this screen, under its name here.
    pub fn commands(&self) -> impl Iterator<Item = (&'static str, Command)> {
        let everywhere = EVERYWHERE.map(|command| (label(command), command));
        self.keys.iter().copied().chain(everywhere)
    }

    pub fn show_sections(&self, ui: &mut Ui, keymap: Keymap) {
        if let Device::Pad(brand) = keymap.device {
            ui.heading("With a gamepad");
            ui.vertical(|ui| ui.label(keymap.fill_in(&about_gamepad(brand))));
            ui.add_space(8.0);
        }
        // The rules speak of typing and of Shift, so they keep to the keyboard.
        let keymap: Keymap = keymap.for_keyboard();
        for &(heading, text) in &self.sections {
            ui.heading(heading);
            ui.vertical(|ui| ui.label(keymap.fill_in(text)));
            ui.add_space(8.0);
        }
    }

    pub fn show_keys(&self, ui: &mut Ui, keymap: Keymap) {
        ui.heading("Keys");
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing.y = 5.0;
        for (name, command) in self.commands() {
            let keys: String = keymap.labels(command).join("  ·  ");
            egui::Sides::new().show(
                ui,
                |ui| ui.label(name),
                |ui| ui.label(strong(keys, 14.0).color(PLAYER)),
            );
        }
    }
}

fn about_gamepad(brand: Brand) -> String {
    let [shift, next] = [SHIFT, NEXT_CONTROL].map(|button| brand.name_of(button));
    format!(
        "The D-pad and the left stick are the arrow keys, and {shift} is Shift. {{list_commands}} \
         lists every command. {next} goes to the buttons round the board: {{confirm}} presses \
         one, and {{back}} returns."
    )
}
