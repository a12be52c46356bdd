//! The level browser: packs on the left, and the chosen pack's levels as a grid of thumbnails.

mod actions;
mod card;
mod choice;
mod cursor;
mod endless;
mod grid;
mod heading;
mod listing;
mod shelves;

use bevy::prelude::*;

use crate::game::input::command::Command;
use crate::game::input::focus::Menu;
use crate::game::route::{Opening, Route, Screen};
use crate::game::ui::guide::Guide;
use choice::Chosen;
use cursor::{Columns, Cursor};
use heading::PackScore;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        choice::plugin,
        endless::plugin,
        cursor::plugin,
        actions::plugin,
        shelves::plugin,
        heading::plugin,
        grid::plugin,
    ));
    app.add_systems(OnEnter(Screen::Levels), open);
}

fn open(root: Single<(Entity, &Opening)>, mut commands: Commands) {
    let (root, Opening(Route::Levels(pack))) = *root else {
        return;
    };
    commands.entity(root).insert((
        Guide::for_menus().keys([Command::Notes]),
        Menu,
        Chosen::new(pack.clone()),
        Cursor::default(),
        Columns(1),
        PackScore::default(),
    ));
}
