//! What happened on a level, as messages. Sound, particles, saving and the log listen for them.

use std::sync::Arc;

use bevy::prelude::*;

use super::level::{Announced, Played, Recorded, Timeline, Watching};
use crate::game::frame::Settle;
use crate::library::Win;
use crate::play::Mover;
use crate::worlds::grid::Dir;
use crate::worlds::{Ending, LevelKey, Puzzle};

/// Of a jump along the timeline, only the last few moves are told.
const MOST_TOLD: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_message::<MoveBlocked>();
    app.add_message::<LevelWon>();
}

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_message::<MoveMade<W>>();
    app.add_systems(
        Settle,
        (announce_moves::<W>, announce_wins::<W>)
            .chain()
            .in_set(Announce),
    );
}

/// The step of [`Settle`] that writes these messages.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Announce;

/// A move was made or redone, by anyone.
#[derive(Message)]
pub struct MoveMade<W: Puzzle> {
    pub level: Entity,
    pub world: Arc<W>,
    pub action: W::Action,
    pub before: W::State,
    pub after: W::State,
}

/// A move was refused, or went nowhere.
#[derive(Message)]
pub struct MoveBlocked {
    pub level: Entity,
    pub toward: Option<Dir>,
    /// What was in the way, in words.
    pub cause: Option<String>,
}

/// A level has just been won.
#[derive(Message)]
pub struct LevelWon {
    pub level: Entity,
    pub win: Win,
    /// Of the level that the player has in hand, and no other.
    pub title: Option<String>,
    /// What to store it under, if it is to be stored.
    pub key: Option<LevelKey>,
}

fn announce_moves<W: Puzzle>(
    mut levels: Query<(Entity, &Timeline<W>, &mut Announced), Changed<Timeline<W>>>,
    mut moves: MessageWriter<MoveMade<W>>,
) {
    for (level, timeline, mut announced) in &mut levels {
        let first: usize = announced
            .cursor
            .max(timeline.cursor().saturating_sub(MOST_TOLD));
        for (index, made) in timeline.made().iter().enumerate().skip(first) {
            moves.write(MoveMade {
                level,
                world: timeline.world.clone(),
                action: made.action,
                before: timeline.state_at(index),
                after: timeline.state_at(index + 1),
            });
        }
        announced.cursor = timeline.cursor();
    }
}

type Stakes<'a> = (Option<&'a Played>, Option<&'a Recorded>, Has<Watching>);

fn announce_wins<W: Puzzle>(
    mut levels: Query<(Entity, &Timeline<W>, &mut Announced), Changed<Timeline<W>>>,
    stakes: Query<Stakes>,
    mut wins: MessageWriter<LevelWon>,
) {
    for (level, timeline, mut announced) in &mut levels {
        if timeline.ending() != Some(Ending::Won) || !announced.is_win_new {
            continue;
        }
        announced.is_win_new = false;
        let (played, recorded, is_watched) = stakes.get(level).unwrap_or_default();
        let mut win: Win = Win::of(timeline);
        let is_stored_already: bool = is_watched && timeline.is_watched();
        if is_stored_already {
            win.mover = Mover::Recording;
        }
        wins.write(LevelWon {
            level,
            win,
            title: played.map(|played| played.title.clone()),
            key: recorded
                .filter(|_| !is_stored_already && !W::IS_REVERSED)
                .map(|it| it.0),
        });
    }
}
