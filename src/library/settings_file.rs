//! Saves the settings that changed here, and keeps those that were changed elsewhere.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Settings, Writer};

const FILE: &str = "settings";

/// The file of settings, which a hand or another copy of the game may also change.
pub struct SettingsFile {
    writer: Writer,
    /// The settings as they were last handed to the writer.
    queued: Settings,
    /// As they were last saved. After a failed write this lags, so the next carries both changes.
    saved: Arc<Mutex<Settings>>,
}

impl SettingsFile {
    pub(super) fn open(writer: Writer) -> Self {
        let stored: Settings = writer.disk().load(FILE).unwrap_or_default();
        let settings: Settings = stored.within_bounds();
        Self {
            writer,
            queued: settings.clone(),
            saved: Arc::new(Mutex::new(settings)),
        }
    }

    pub(super) fn settings(&self) -> Settings {
        self.queued.clone()
    }

    pub fn save_if_changed(&mut self, settings: &Settings) {
        if *settings == self.queued {
            return;
        }
        self.queued = settings.clone();
        let ours: Settings = settings.clone();
        let saved: Arc<Mutex<Settings>> = self.saved.clone();
        self.writer.later(move |disk| {
            let mut base: MutexGuard<Settings> =
                saved.lock().unwrap_or_else(PoisonError::into_inner);
            let is_saved: bool = disk.update(FILE, |stored: Option<Settings>| match stored {
                Some(theirs) => merged(&base, &ours, theirs),
                None => ours.clone(),
            });
            if is_saved {
                *base = ours;
            }
        });
    }
}

/// `theirs`, with each setting that differs between `base` and `ours` taken from `ours`.
fn merged(base: &Settings, ours: &Settings, theirs: Settings) -> Settings {
    macro_rules! field {
        ($name:ident) => {
            if ours.$name == base.$name {
                theirs.$name
            } else {
                ours.$name.clone()
            }
        };
    }
    let mut settings: Settings = Settings {
        version: theirs.version,
        interface_scale: field!(interface_scale),
        animation_speed: field!(animation_speed),
        plan_speed: field!(plan_speed),
        volume: field!(volume),
        reduced_motion: field!(reduced_motion),
        warns_when_lost: field!(warns_when_lost),
        shows_search: field!(shows_search),
        shows_plan: field!(shows_plan),
        shows_estimates: field!(shows_estimates),
        shows_dead_squares: field!(shows_dead_squares),
        shows_flags: field!(shows_flags),
        shows_odds: field!(shows_odds),
        shows_side_panel: field!(shows_side_panel),
        agents: merged_map(&base.agents, &ours.agents, theirs.agents),
        programs: merged_list(&base.programs, &ours.programs, theirs.programs),
        own_choices: merged_map(&base.own_choices, &ours.own_choices, theirs.own_choices),
        keys: merged_map(&base.keys, &ours.keys, theirs.keys),
        movement_keys: field!(movement_keys),
        bookmark: field!(bookmark),
        cave_rules: field!(cave_rules),
        gif_size: field!(gif_size),
        window_size: field!(window_size),
        endless: theirs.endless,
        views: merged_map(&base.views, &ours.views, theirs.views),
    };
    for recipe in &ours.endless {
        if !base.endless.contains(recipe) {
            settings.reach_endless_level(*recipe);
        }
    }
    settings
}

fn merged_list<T: Clone + PartialEq>(base: &[T], ours: &[T], mut theirs: Vec<T>) -> Vec<T> {
    theirs.retain(|item| ours.contains(item) || !base.contains(item));
    for item in ours {
        if !base.contains(item) && !theirs.contains(item) {
            theirs.push(item.clone());
        }
    }
    theirs
}

fn merged_map<T: Clone + PartialEq>(
    base: &BTreeMap<String, T>,
    ours: &BTreeMap<String, T>,
    mut theirs: BTreeMap<String, T>,
) -> BTreeMap<String, T> {
    theirs.retain(|name, _| ours.contains_key(name) || !base.contains_key(name));
    for (name, value) in ours {
        if base.get(name) != Some(value) {
            theirs.insert(name.clone(), value.clone());
        }
    }
    theirs
}
