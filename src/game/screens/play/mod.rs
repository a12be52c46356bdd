//! The play screen: one level, and the panels round it.

mod board;
mod bookmark;
mod choosing;
mod ending;
mod folding;
mod guide;
mod header;
mod heuristic;
mod jumping;
mod leaving;
mod menu;
mod notes;
mod opening;
mod reverse_ending;
mod side;
mod timeline;
mod tree;
mod work;

use bevy::prelude::*;

use crate::game::frame::for_every_puzzle;
use crate::game::session::playable::Playable;
use crate::game::ui::section::SideSection;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        opening::plugin,
        bookmark::plugin,
        side::plugin,
        work::plugin,
    ));
    app.add_plugins((
        leaving::plugin,
        folding::plugin,
        jumping::plugin,
        notes::plugin,
    ));
    app.add_plugins((choosing::plugin, reverse_ending::plugin, tree::plugin));
    app.add_plugins(heuristic::plugin);
    for_every_puzzle!(app, world_plugin);
}

fn world_plugin<W: Playable + SideSection>(app: &mut App) {
    app.add_plugins((
        leaving::world_plugin::<W>,
        choosing::world_plugin::<W>,
        header::world_plugin::<W>,
        side::world_plugin::<W>,
        folding::world_plugin::<W>,
        timeline::world_plugin::<W>,
        ending::world_plugin::<W>,
        board::world_plugin::<W>,
        tree::world_plugin::<W>,
        heuristic::world_plugin::<W>,
    ));
}
