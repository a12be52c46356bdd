//! Sound. A build without the `sound` feature chooses its sounds, and plays none.

mod sound;
#[cfg(feature = "sound")]
mod speaker;
#[cfg(any(test, feature = "sound"))]
mod synth;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(sound::plugin);
    #[cfg(feature = "sound")]
    app.add_plugins(speaker::plugin);
}
