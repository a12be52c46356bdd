//! Turning and mirroring the view of a Sokoban level. The level is swapped for one that is equal
//! to it but drawn another way round, so the moves, the plans and the searches all still hold.

use std::sync::Arc;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::library::Preferences;
use crate::game::scene::ShownLevel;
use crate::game::session::coach::Advised;
use crate::game::session::level::{Played, Recorded, Timeline};
use crate::game::tasks::Task;
use crate::picture::Drawable;
use crate::worlds::sokoban::Warehouse;
use crate::worlds::{LevelKey, Orientation};

pub fn plugin<W: Warehouse + Drawable>(app: &mut App) {
    app.add_systems(Turn, change_view::<W>.in_set(TurnStep::Interpret));
    app.add_systems(Settle, recall_view::<W>);
}

/// The two places that hold the level.
#[derive(QueryData)]
#[query_data(mutable)]
struct Viewed<W: Warehouse + Drawable> {
    timeline: &'static mut Timeline<W>,
    shown: &'static mut ShownLevel<W>,
}

impl<W: Warehouse + Drawable> ViewedItem<'_, '_, W> {
    fn orient(&mut self, orientation: Orientation) {
        let world: Arc<W> = Arc::new(self.timeline.world.oriented(orientation));
        self.shown.0 = world.clone();
        // No move has changed, so there is nothing to save or to check again.
        self.timeline.bypass_change_detection().world = world;
    }

    fn name_in_settings(&self) -> String {
        LevelKey::of(self.timeline.world.level()).to_string()
    }
}

fn change_view<W: Warehouse + Drawable>(
    input: Res<CurrentInput>,
    level: Single<(Entity, Viewed<W>, Has<Recorded>), With<Played>>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let (level, mut viewed, is_recorded) = level.into_inner();
    let before: Orientation = viewed.timeline.world.level().orientation;
    let orientation: Orientation = match input.command() {
        Some(Command::TurnView) => before.turned(),
        Some(Command::MirrorView) => before.mirrored(),
        _ => return,
    };
    viewed.orient(orientation);
    // A hint names a direction on the screen.
    commands.entity(level).remove::<(Advised, Task<Advised>)>();
    if !is_recorded {
        return;
    }
    let name: String = viewed.name_in_settings();
    if orientation == Orientation::default() {
        preferences.views.remove(&name);
    } else {
        preferences.views.insert(name, orientation);
    }
}

fn recall_view<W: Warehouse + Drawable>(
    mut viewed: Single<Viewed<W>, (Added<Played>, With<Recorded>)>,
    preferences: Res<Preferences>,
) {
    if let Some(&orientation) = preferences.views.get(&viewed.name_in_settings()) {
        viewed.orient(orientation);
    }
}
