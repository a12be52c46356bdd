//! One plugin a world: what only that world draws, or is asked.

mod dust;
mod mud;
mod nario;
mod sokoban;
mod view;
mod wumpus;

use bevy::prelude::*;

use crate::worlds::Sokoban;

pub fn plugin(app: &mut App) {
    app.add_plugins(sokoban::plugin);
    app.add_plugins(view::plugin::<Sokoban>);
    app.add_plugins(dust::plugin);
    app.add_plugins(nario::plugin);
    app.add_plugins(mud::plugin);
    app.add_plugins(wumpus::plugin);
}
