//! Suggest in the window: the search, the list that it fills, and the preview on the board.

pub mod list;
pub mod panel;
mod search;

use bevy::prelude::*;

use super::editable::Editable;

pub fn plugin(app: &mut App) {
    app.add_plugins((search::plugin, list::plugin));
}

pub fn world_plugin<W: Editable>(app: &mut App) {
    app.add_plugins((search::world_plugin::<W>, list::world_plugin::<W>));
}
