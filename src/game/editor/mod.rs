//! The level editor. The screen's root entity holds the draft, and its one child is the board of
//! the level in hand, which holds that world's tools and the solver's judgement.

mod agents;
mod board;
mod commands;
mod cursor;
mod draft;
mod editable;
mod feed;
mod generator;
mod grid;
mod intent;
mod judge;
mod map;
mod opening;
mod opinion;
mod overlays;
mod par;
mod properties;
mod review;
mod saving;
mod strip;
mod suggestions;
mod tabs;
mod text_field;
mod top_bar;
mod verdict;
mod wish_form;

use bevy::prelude::*;

use crate::worlds::{Nario, Sokoban, Wumpus};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        opening::plugin,
        draft::plugin,
        commands::plugin,
        saving::plugin,
        par::plugin,
        generator::plugin,
        board::plugin,
        cursor::plugin,
        judge::plugin,
    ));
    app.add_plugins((
        top_bar::plugin,
        properties::plugin,
        tabs::plugin,
        strip::plugin,
    ));
    app.add_plugins((intent::plugin, review::plugin, suggestions::plugin));
    app.add_plugins((
        grid::plugin,
        grid::world_plugin::<Sokoban>,
        grid::world_plugin::<Nario>,
        grid::world_plugin::<Wumpus>,
        map::plugin,
    ));
}
