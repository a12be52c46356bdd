//! Which sound goes with what has happened.

use bevy::prelude::*;

use crate::game::frame::{Settle, for_every_puzzle};
use crate::game::session::level::Played;
use crate::game::session::news::{Announce, MoveBlocked, MoveMade};
use crate::search::Glimpse;
use crate::worlds::{Ending, Puzzle};

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    app.add_systems(Settle, sound_bumps.after(Announce));
    for_every_puzzle!(app, world_plugin);
}

fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_systems(Settle, sound_moves::<W>.after(Announce));
}

/// A sound to play.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Step,
    /// A push, a pick-up or a shot.
    Deed,
    Bump,
    Win,
    Loss,
}

fn sound_moves<W: Puzzle>(
    mut moves: MessageReader<MoveMade<W>>,
    played: Query<(), With<Played>>,
    mut sounds: MessageWriter<Sound>,
) {
    for made in moves.read().filter(|made| played.contains(made.level)) {
        let before: Glimpse = made.world.glimpse(&made.before);
        let after: Glimpse = made.world.glimpse(&made.after);
        sounds.write(match made.world.ending(&made.after) {
            Some(Ending::Won) => Sound::Win,
            Some(_) => Sound::Loss,
            None if before.place != after.place && before.pieces == after.pieces => Sound::Step,
            None => Sound::Deed,
        });
    }
}

fn sound_bumps(mut blocks: MessageReader<MoveBlocked>, mut sounds: MessageWriter<Sound>) {
    for _ in blocks.read().filter(|block| block.toward.is_some()) {
        sounds.write(Sound::Bump);
    }
}
