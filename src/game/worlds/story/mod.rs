//! The strong solver's own story, which takes the place of what is shown of the other agents.

mod board;
mod chapter_list;
mod closing;
mod miniature;
pub mod panel;
mod step;
mod telling;
mod whole;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((telling::plugin, board::plugin));
}
