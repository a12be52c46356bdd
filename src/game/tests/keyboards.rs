//! Shortcuts work, and the screen names them truly, on any keyboard.

use bevy::input::keyboard::Key;

use super::typing::CTRL;
use super::*;
use crate::game::input::bindings::BINDINGS;
use crate::game::input::command::Command;
use crate::game::input::key::{KeyPress, MOVEMENT_POSITIONS};
use crate::game::input::keymap::{Keymap, rebind, spelt};
use crate::library::Settings;

impl Harness {
    fn tap(&mut self, position: KeyCode, letter: &str) {
        self.send_key(position, Key::Character(letter.into()), true);
        self.send_key(position, Key::Character(letter.into()), false);
        self.frames(3);
    }
}

#[test]
fn shortcuts_go_by_position_without_latin_letters_and_ctrl_by_meaning() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    for _ in 0..3 {
        game.tap(KeyCode::KeyA, "ф");
    }
    game.tap(KeyCode::KeyZ, "я");
    game.see("you 2 ·");
    game.send_key(KeyCode::CapsLock, CTRL, true);
    game.tap(KeyCode::KeyZ, "я");
    game.tap(KeyCode::KeyA, "ф");
    game.send_key(KeyCode::CapsLock, CTRL, false);
    game.see("you 1 · agent 0 · 2 to come");
}

#[test]
fn on_azerty_z_walks_and_the_footer_names_the_key_that_undoes() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    game.tap(KeyCode::KeyA, "q");
    game.see("W undo");
    game.tap(KeyCode::KeyZ, "w");
    game.see("you 0 · agent 0 · 1 to come");
    drop(game);
    Harness::open(home.path(), Launch::WhereLeft).see("W undo");
}

#[test]
fn on_every_layout_each_key_that_is_named_gives_its_command() {
    for movement_keys in ["WASD", "ZQSD", ",AOE", "WARS"] {
        let mut settings = Settings::default();
        settings.movement_keys = movement_keys.to_owned();
        let keymap = Keymap::of(&settings);
        for binding in BINDINGS {
            for chord in keymap.chords(binding) {
                let name = chord
                    .trim_start_matches("Ctrl+")
                    .trim_start_matches("Shift+");
                let slot = movement_keys
                    .chars()
                    .position(|key| key.to_string() == name);
                let press = KeyPress {
                    name: name.to_owned(),
                    text: String::new(),
                    position: slot.map_or(KeyCode::F35, |slot| MOVEMENT_POSITIONS[slot].0),
                    ctrl: chord.contains("Ctrl+"),
                    shift: chord.contains("Shift+"),
                    is_repeat: false,
                };
                assert_eq!(
                    keymap.command(&press, binding.command.scope()),
                    Some(binding.command),
                    "{movement_keys}"
                );
            }
        }
    }
}

#[test]
fn a_key_that_is_given_away_is_no_longer_named_for_its_old_command() {
    let mut settings = Settings::default();
    let hint = BINDINGS.iter().find(|it| it.id == "hint").unwrap();
    assert_eq!(rebind(&mut settings, hint, "Backspace".into()), None);
    assert!(
        !Keymap::of(&settings)
            .labels(Command::Undo)
            .contains(&"Backspace".into())
    );
    assert_eq!(
        rebind(&mut settings, hint, "R".into()),
        Some(Command::Restart)
    );
    assert_eq!(
        Keymap::of(&settings).fill_in("{hint} {restart}"),
        "R Backspace"
    );
    assert_eq!(spelt("Ctrl+Shift+Z", true), "Cmd+Shift+Z");
}
