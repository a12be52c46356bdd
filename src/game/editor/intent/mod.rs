//! The solution that the designer intends: recording it, and checking it after each edit.

pub mod check;
pub mod notice;
mod recording;

use bevy::prelude::*;

use super::editable::Editable;

pub fn plugin(app: &mut App) {
    app.add_plugins(check::plugin);
}

pub fn world_plugin<W: Editable>(app: &mut App) {
    app.add_plugins((check::world_plugin::<W>, recording::world_plugin::<W>));
}
