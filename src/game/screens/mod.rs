//! One plugin a screen. Each builds itself under its root entity on entering, and lays itself out
//! while it is the state.

mod go_to;
mod levels;
mod play;
mod race;
mod remote;
mod title;
mod tournament;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        go_to::plugin,
        title::plugin,
        levels::plugin,
        play::plugin,
        race::plugin,
        tournament::plugin,
        remote::plugin,
    ));
}
