//! The theme, widgets and panels. They read components and write messages.

pub mod agent;
pub mod cave_tools;
pub mod chooser;
mod command_list;
pub mod controls;
mod corner;
mod dialog_focus;
mod dialogs;
mod foreign_text;
pub mod guide;
pub mod inspector;
pub mod limited;
pub mod notes;
pub mod picker;
pub mod root;
pub mod section;
mod settings;
pub mod sheet_chooser;
pub mod theme;
pub mod thumbnail;
pub mod transport;
pub mod widgets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        root::plugin,
        dialogs::plugin,
        picker::plugin,
        command_list::plugin,
        notes::plugin,
        settings::plugin,
        corner::plugin,
    ));
}
