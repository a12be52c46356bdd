//! Storing the tree of tries.

use bevy::prelude::*;

use super::level::{Played, Recorded, Timeline};
use crate::game::frame::{Save, Settle};
use crate::game::library::{Results, Unsaved};
use crate::play::SavedAttempt;
use crate::worlds::Puzzle;

/// Moves that come faster than this are saved together.
const SAVE_SECONDS: f32 = 0.25;

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_systems(Settle, notice_changes::<W>);
    app.add_systems(Save, save::<W>);
}

/// The attempt as it was opened, or last saved.
#[derive(Component)]
struct Kept(SavedAttempt);

fn notice_changes<W: Puzzle>(
    level: Single<
        (Entity, &Timeline<W>, Has<Kept>),
        (With<Played>, With<Recorded>, Changed<Timeline<W>>),
    >,
    mut commands: Commands,
) {
    let (level, timeline, is_open_already) = *level;
    if is_open_already {
        commands
            .entity(level)
            .insert_if_new(Unsaved::due_in(SAVE_SECONDS));
    } else {
        commands.entity(level).insert(Kept(timeline.saved()));
    }
}

fn save<W: Puzzle>(
    level: Single<(Entity, &Timeline<W>, &mut Kept, &Recorded, &Unsaved)>,
    mut results: ResMut<Results>,
    mut commands: Commands,
) {
    let (level, timeline, mut kept, key, unsaved) = level.into_inner();
    if !unsaved.is_due() {
        return;
    }
    commands.entity(level).remove::<Unsaved>();
    let now: SavedAttempt = timeline.saved();
    if now != kept.0 {
        let before: SavedAttempt = std::mem::replace(&mut kept.0, now.clone());
        results.change_attempt(key.0, before, now);
    }
}
