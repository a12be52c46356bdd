//! Users' own programs in the window: adding them, and reading their standard error.

mod adding;
mod dialog;
mod errors;
mod starter;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        adding::plugin,
        dialog::plugin,
        errors::plugin,
        starter::plugin,
    ));
}
