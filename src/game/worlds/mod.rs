//! One plugin a world: what only that world draws, or is asked.

mod boxes;
mod dust;
mod mud;
mod nario;
mod pulling;
mod sokoban;
pub mod story;
mod view;
mod warehouse_sounds;
pub mod wumpus;

use bevy::prelude::*;

use crate::game::audio;
use crate::picture::Drawable;
use crate::worlds::Sokoban;
use crate::worlds::sokoban::{Pulling, Warehouse};

pub fn plugin(app: &mut App) {
    app.add_plugins(warehouse_plugin::<Sokoban>);
    app.add_plugins((warehouse_plugin::<Pulling>, pulling::plugin));
    app.add_plugins(story::plugin);
    app.add_plugins(nario::plugin);
    app.add_plugins(mud::plugin);
    app.add_plugins(wumpus::plugin);
}

fn warehouse_plugin<W: Warehouse + Drawable>(app: &mut App) {
    app.add_plugins((boxes::plugin::<W>, view::plugin::<W>, dust::plugin::<W>));
    app.add_plugins(audio::world_plugin::<W>);
}
