//! Key presses as Bevy and bevy_egui would report them.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};

use super::*;

const NAMED: [(&str, Key); 20] = [
    ("Shift", Key::Shift),
    ("Up", Key::ArrowUp),
    ("Down", Key::ArrowDown),
    ("Left", Key::ArrowLeft),
    ("Right", Key::ArrowRight),
    ("Space", Key::Space),
    ("Enter", Key::Enter),
    ("Escape", Key::Escape),
    ("Tab", Key::Tab),
    ("End", Key::End),
    ("Home", Key::Home),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Delete", Key::Delete),
    ("Backspace", Key::Backspace),
    ("F1", Key::F1),
    ("F2", Key::F2),
    ("F3", Key::F3),
    ("F4", Key::F4),
    ("Ctrl", CTRL),
];
pub const CTRL: Key = if cfg!(target_os = "macos") {
    Key::Super
} else {
    Key::Control
};

/// Only these positions matter on a US keyboard.
fn position(name: &str) -> KeyCode {
    match name {
        "Ctrl" => KeyCode::ControlLeft,
        "Shift" => KeyCode::ShiftLeft,
        "w" => KeyCode::KeyW,
        _ => KeyCode::F35,
    }
}

impl Harness {
    pub fn send_key(&mut self, key_code: KeyCode, logical_key: Key, is_down: bool) {
        let state = if is_down {
            ButtonState::Pressed
        } else {
            ButtonState::Released
        };
        self.world().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }

    /// Queues chords such as `Up`, `z` or `Ctrl+s`.
    pub fn queue(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            for is_down in [true, false] {
                for name in chord.split('+') {
                    let named = NAMED.into_iter().find(|pair| pair.0 == name);
                    let key = named.map_or(Key::Character(name.into()), |pair| pair.1);
                    self.send_key(position(name), key, is_down);
                    self.events
                        .extend(egui::Key::from_name(name).map(|key| Event::Key {
                            key,
                            physical_key: None,
                            pressed: is_down,
                            repeat: false,
                            modifiers: default(),
                        }));
                    if is_down && chord.len() == 1 {
                        self.events.push(Event::Text(chord.into()));
                    }
                }
            }
        }
    }

    /// All within one frame.
    pub fn press(&mut self, chords: &str) {
        self.queue(chords);
        self.frames(4);
    }

    /// As Ctrl+V would, with this text on the clipboard.
    pub fn paste(&mut self, text: &str) {
        use crate::game::input::queue::{Input, InputQueue};
        let pasted = Input::Pasted(text.to_owned());
        self.world().resource_mut::<InputQueue>().push_back(pasted);
        self.frames(4);
    }
}
