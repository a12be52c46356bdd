//! Storing the attempt in progress. Only the player's own moves ever replace what is stored, and
//! what they replace is kept among the earlier attempts.

use bevy::prelude::*;

use super::level::{Played, Recorded, Timeline};
use super::steer::{Order, Steer};
use crate::game::frame::{Save, Settle};
use crate::game::library::{Results, Unsaved};
use crate::library::AttemptChange;
use crate::play::{Mover, SavedAttempt};
use crate::worlds::Puzzle;

/// Moves that come faster than this are saved together.
const SAVE_SECONDS: f32 = 0.25;

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_systems(Settle, (begin_keeping::<W>, notice_changes::<W>).chain());
    app.add_systems(Save, save::<W>);
}

/// What is stored of a level's attempt, and what is waiting to be.
#[derive(Component)]
struct Kept {
    /// The attempt as it was opened, or last saved.
    stored: Option<SavedAttempt>,
    /// The player has restarted since, so an empty timeline is their own doing.
    was_restarted: bool,
}

type Unkept<W> = (With<Played>, With<Timeline<W>>, Without<Kept>);

fn begin_keeping<W: Puzzle>(
    level: Single<(Entity, &Recorded), Unkept<W>>,
    results: Res<Results>,
    mut commands: Commands,
) {
    let (level, key) = *level;
    commands.entity(level).insert(Kept {
        stored: results.progress(key.0).attempt.clone(),
        was_restarted: false,
    });
}

fn notice_changes<W: Puzzle>(
    level: Single<(Entity, Ref<Timeline<W>>, &mut Kept)>,
    mut orders: MessageReader<Steer>,
    mut commands: Commands,
) {
    let (level, timeline, mut kept) = level.into_inner();
    for Steer(steered, order) in orders.read() {
        kept.was_restarted |= *steered == level && *order == Order::Restart;
    }
    // Merely looking at a level saves nothing.
    if timeline.is_changed() && !kept.is_added() {
        commands
            .entity(level)
            .insert_if_new(Unsaved::due_in(SAVE_SECONDS));
    }
}

type Saving<'a, W> = (
    Entity,
    &'a mut Timeline<W>,
    &'a mut Kept,
    &'a Recorded,
    &'a Unsaved,
);

fn save<W: Puzzle>(level: Single<Saving<W>>, mut results: ResMut<Results>, mut commands: Commands) {
    let (level, mut timeline, mut kept, key, unsaved) = level.into_inner();
    if !unsaved.is_due() {
        return;
    }
    commands.entity(level).remove::<Unsaved>();
    let to: Option<SavedAttempt> = timeline.unfinished();
    let is_ended_by_hand: bool = timeline.ending().is_some()
        && timeline
            .made()
            .last()
            .is_some_and(|last| last.mover == Mover::Hand);
    let is_cleared: bool =
        std::mem::take(&mut kept.was_restarted) && timeline.timeline().is_empty();
    if to.is_none() && !is_ended_by_hand && !is_cleared {
        return;
    }
    let change: AttemptChange = AttemptChange {
        from: std::mem::replace(&mut kept.stored, to.clone()),
        to,
        replaced: timeline.bypass_change_detection().take_replaced(),
    };
    results.change_attempt(key.0, change);
}
