//! "Your heuristic": a page of the side panel on which a script is written and tried.

mod bars;
mod desk;
mod exhibit;
mod field;
mod following;
mod glossary;
mod page;
mod picker;
mod trying;
mod values;
mod verdict;

use bevy::prelude::*;

use crate::game::session::playable::Playable;
pub use page::HeuristicPage;

pub fn plugin(app: &mut App) {
    app.add_message::<exhibit::ToggleExhibit>();
    app.add_plugins((
        desk::plugin,
        following::plugin,
        trying::plugin,
        values::plugin,
    ));
}

pub fn world_plugin<W: Playable>(app: &mut App) {
    if desk::takes_scripts::<W>() {
        app.add_plugins((
            desk::world_plugin::<W>,
            following::world_plugin::<W>,
            trying::world_plugin::<W>,
            values::world_plugin::<W>,
            exhibit::world_plugin::<W>,
        ));
    }
}
