//! Gives each Sokoban level the setting of its place in its pack. No file stores one.

use std::sync::Arc;

use super::{Entry, Pack};
use crate::worlds::Level;
use crate::worlds::sokoban::Setting;

/// The level as it is shown with this many before it.
pub fn dress_level(level: &mut Level, levels_before: u64) {
    let setting: Setting = Setting::after(levels_before);
    if let Level::Sokoban(world) = level
        && world.setting != setting
    {
        Arc::make_mut(world).setting = setting;
    }
}

/// Copies nothing that is dressed already, so versions of a pack go on sharing their levels.
pub fn dressed(mut pack: Arc<Pack>) -> Arc<Pack> {
    let is_out_of_place = |(place, entry): (u64, &Entry)| match &entry.level {
        Ok(Level::Sokoban(world)) => world.setting != Setting::after(place),
        _ => false,
    };
    if (0..).zip(&pack.entries).any(is_out_of_place) {
        for (place, entry) in (0..).zip(&mut Arc::make_mut(&mut pack).entries) {
            if let Ok(level) = &mut entry.level {
                dress_level(level, place);
            }
        }
    }
    pack
}
