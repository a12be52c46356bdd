//! The level browser: packs on the left, and the chosen pack's levels as a grid of thumbnails.

mod actions;
mod card;
mod choice;
mod cursor;
mod endless;
mod filter;
mod finder;
mod grid;
mod heading;
mod jumping;
mod listing;
mod matches;
mod shelves;

use bevy::prelude::*;

use crate::game::input::command::Command;
use crate::game::input::focus::Menu;
use crate::game::route::{Opening, Route, Screen};
use crate::game::ui::guide::Guide;
use choice::Chosen;
use cursor::{Columns, Cursor};
use filter::Filter;
use heading::PackScore;
use matches::Matches;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        choice::plugin,
        endless::plugin,
        filter::plugin,
        matches::plugin,
        cursor::plugin,
        jumping::plugin,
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
        guide(),
        Menu,
        Chosen::new(pack.clone()),
        Cursor::default(),
        Filter::default(),
        Matches::default(),
        Columns(1),
        PackScore::default(),
    ));
}

fn guide() -> Guide {
    Guide::for_menus()
        .keys([Command::NextUnsolved])
        .key(
            "Go to a level (or just type its number)",
            Command::GoToLevel,
        )
        .keys([Command::FilterTitles, Command::FilterStates, Command::Notes])
}
