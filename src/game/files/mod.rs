//! The player's own files: choosing one, and reading or writing it beside the frame.

pub mod dialog;
pub mod document;
pub mod reading;
pub mod writing;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((dialog::plugin, reading::plugin, writing::plugin));
}
