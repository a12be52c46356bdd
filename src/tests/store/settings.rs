//! Settings are merged, and keys outlive their labels.

use std::fs;

use super::{open, text};
use crate::library::US_MOVEMENT_KEYS;
use crate::worlds::{Difficulty, Recipe, WorldKind};

#[test]
fn labels_become_ids_and_unknown_ones_are_kept() {
    for version in ["version: 1,", ""] {
        let home = tempfile::tempdir().unwrap();
        let keys = r#"{"Hand over, pause": "P", "Copy the moves": "Ctrl+M", "Dance": "K"}"#;
        fs::write(
            home.path().join("settings.ron"),
            format!("({version} keys: {keys})"),
        )
        .unwrap();
        let settings = open(&home).settings;
        assert_eq!(
            Vec::from_iter(settings.keys.keys()),
            ["Dance", "copy_plan", "hand_over"]
        );
        assert_eq!(settings.keys["copy_plan"], "Ctrl+M");
        assert_eq!(settings.movement_keys, US_MOVEMENT_KEYS);
    }
}

#[test]
fn changes_to_different_settings_are_all_kept() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("settings.ron");
    fs::write(&file, r#"(version: 2, keys: {"hint": "K"})"#).unwrap();
    let recipe = |world| Recipe {
        world,
        difficulty: Difficulty::Easy,
        seed: 5,
    };
    let mut one = open(&home);
    let mut other = open(&home);
    one.settings.volume = 0.1;
    one.settings.keys.insert("undo".into(), "Q".into());
    one.settings.reach_endless_level(recipe(WorldKind::Mud));
    one.settings_file.save_if_changed(&one.settings);
    drop(one);
    let edited = text(&home, "settings.ron").replace("shows_odds: false", "shows_odds: true");
    fs::write(&file, edited).unwrap();
    other.settings.keys.remove("hint");
    other.settings.reach_endless_level(recipe(WorldKind::Nario));
    for speed in [2.0, 4.0] {
        other.settings.plan_speed = speed;
        other.settings_file.save_if_changed(&other.settings);
    }
    drop(other);

    let settings = open(&home).settings;
    assert_eq!(settings.volume, 0.1);
    assert_eq!(settings.plan_speed, 4.0);
    assert!(settings.shows_odds);
    assert_eq!(Vec::from_iter(settings.keys.keys()), ["undo"]);
    assert_eq!(
        settings.endless,
        [WorldKind::Mud, WorldKind::Nario].map(recipe)
    );
}
