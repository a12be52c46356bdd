//! Sound. The game chooses its sounds, and a real window with the `sound` feature plays them.

pub mod sound;
#[cfg(feature = "sound")]
pub mod speaker;
#[cfg(any(test, feature = "sound"))]
pub mod synth;

use bevy::prelude::*;

use super::frame::Settle;
use super::session::level::{Played, Timeline};
use super::session::news::{Announce, MoveBlocked, MoveMade};
use crate::worlds::{Ending, Puzzle};
use sound::Sound;

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>();
}

pub fn world_plugin<W: Audible>(app: &mut App) {
    app.add_systems(Settle, (sound_moves::<W>, sound_bumps::<W>).after(Announce));
}

/// A world with sounds of its own.
pub trait Audible: Puzzle {
    const BUMP: Sound;
    const WIN: Sound;

    /// All that is heard of a move, but for a win.
    fn sounds_of(made: &MoveMade<Self>) -> Vec<Sound>;
}

fn sound_moves<W: Audible>(
    mut moves: MessageReader<MoveMade<W>>,
    played: Query<(), With<Played>>,
    mut sounds: MessageWriter<Sound>,
) {
    // Of a jump along the timeline, only the arrival is heard.
    let last: Option<&MoveMade<W>> = moves.read().filter(|it| played.contains(it.level)).last();
    if let Some(made) = last {
        sounds.write_batch(W::sounds_of(made));
        if made.world.ending(&made.after) == Some(Ending::Won) {
            sounds.write(W::WIN);
        }
    }
}

fn sound_bumps<W: Audible>(
    mut blocks: MessageReader<MoveBlocked>,
    played: Query<(), (With<Played>, With<Timeline<W>>)>,
    mut sounds: MessageWriter<Sound>,
) {
    for block in blocks.read() {
        if block.toward.is_some() && played.contains(block.level) {
            sounds.write(W::BUMP);
        }
    }
}
