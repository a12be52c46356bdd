//! What the game keeps between runs, as resources. A pack is held here, and elsewhere only its id.

use std::sync::Arc;

use bevy::input::common_conditions::input_pressed;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::frame::{Clock, FrameStep, Leave, Save, Settle};
use super::scripts::Scripts;
use crate::library::{Records, Settings, SettingsFile, Shelves, Store, Writer};

pub fn plugin(app: &mut App) {
    app.add_message::<ChangeSettings>();
    app.add_systems(Settle, change_settings);
    app.add_systems(Update, wait_to_save.in_set(FrameStep::PlayPlans));
    app.add_systems(Leave, stop_waiting);
    // On macOS, Cmd+Q ends the game without another frame. So nothing waits while Cmd is down.
    app.add_systems(
        Update,
        stop_waiting
            .run_if(input_pressed(Key::Super))
            .in_set(FrameStep::PlayPlans),
    );
    app.add_systems(Save, save_settings.in_set(SaveSettings));
}

pub fn insert(app: &mut App, store: Store) {
    app.insert_resource(Library(store.shelves));
    app.insert_resource(Results(store.records));
    app.insert_resource(Scripts(store.scripts));
    app.insert_resource(Preferences(store.settings));
    app.insert_resource(PreferencesFile(store.settings_file));
    app.insert_resource(DataFolder(store.writer));
}

/// Every pack and draft.
#[derive(Resource, Deref, DerefMut)]
pub struct Library(Shelves);

/// The wins and attempts on every level.
#[derive(Resource, Deref, DerefMut)]
pub struct Results(Records);

/// The player's settings.
#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(Settings);

#[derive(Resource)]
struct PreferencesFile(SettingsFile);

/// The thread that writes all of these to the disk.
#[derive(Resource, Deref)]
pub struct DataFolder(Writer);

/// The step of [`Save`] that a system which changes the settings must come before.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SaveSettings;

/// A change to the settings that a control asks for.
#[derive(Message, Clone)]
pub struct ChangeSettings(pub Arc<dyn Fn(&mut Settings) + Send + Sync>);

/// On an entity whose changes are not stored yet. Changes that come fast are stored together.
#[derive(Component)]
pub struct Unsaved {
    seconds_left: f32,
}

impl Unsaved {
    pub fn due_in(seconds: f32) -> Self {
        Self {
            seconds_left: seconds,
        }
    }

    /// True once the wait is over, or has been cut short.
    pub fn is_due(&self) -> bool {
        self.seconds_left <= 0.0
    }
}

fn change_settings(
    mut changes: MessageReader<ChangeSettings>,
    mut preferences: ResMut<Preferences>,
) {
    for ChangeSettings(change) in changes.read() {
        change(&mut preferences);
    }
}

fn wait_to_save(clock: Res<Clock>, mut waiting: Query<&mut Unsaved>) {
    for mut unsaved in &mut waiting {
        unsaved.seconds_left -= clock.seconds;
    }
}

fn stop_waiting(mut waiting: Query<&mut Unsaved>) {
    for mut unsaved in &mut waiting {
        unsaved.seconds_left = 0.0;
    }
}

fn save_settings(preferences: Res<Preferences>, mut file: ResMut<PreferencesFile>) {
    file.0.save_if_changed(&preferences);
}
