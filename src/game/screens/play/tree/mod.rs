//! The search tree, which takes the board's place on the play screen while it is open.

mod aiming;
mod canvas;
mod captions;
mod card;
mod close_up;
mod edges;
mod opening;
mod panel;
mod portraits;
mod scene;
mod signs;
mod state;
mod toolbar;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::session::playable::Playable;
use crate::game::ui::root::Placement;
pub use state::is_tree_open;
pub use toolbar::tree_button;

pub fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, aiming::plugin));
    // A world's own panels go with its board.
    app.configure_sets(
        EguiPrimaryContextPass,
        Placement::World.run_if(not(is_tree_open)),
    );
}

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_plugins((
        opening::world_plugin::<W>,
        aiming::world_plugin::<W>,
        portraits::world_plugin::<W>,
        panel::world_plugin::<W>,
    ));
}
