//! The solver's critique in the window: the search, its marks on the board, and its tab.

pub mod marks;
pub mod panel;
pub mod report;
pub mod view;

use bevy::prelude::*;

pub use self::report::world_plugin;

pub fn plugin(app: &mut App) {
    app.add_plugins((report::plugin, view::plugin));
}
