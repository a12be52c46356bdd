//! Taking things out for a talk: the window as a PNG, and searches as a GIF or a table.

pub mod menu;
mod searches;
pub mod snapshot;

use bevy::prelude::*;

use super::frame::for_every_puzzle;

pub fn plugin(app: &mut App) {
    app.add_plugins(snapshot::plugin);
    for_every_puzzle!(app, searches::world_plugin);
}
