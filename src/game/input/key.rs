//! A key press, and the names that keys are stored under.

use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::KeyCode;

use crate::worlds::grid::Dir;

/// The four positions that move on any keyboard, in the order of `Settings::movement_keys`.
pub const MOVEMENT_POSITIONS: [(KeyCode, Dir); 4] = [
    (KeyCode::KeyW, Dir::Up),
    (KeyCode::KeyA, Dir::Left),
    (KeyCode::KeyS, Dir::Down),
    (KeyCode::KeyD, Dir::Right),
];

/// The last code point of the Latin alphabets.
const LAST_LATIN: char = '\u{24f}';

/// These names are in settings files, so they must never change.
#[rustfmt::skip]
const NAMED_KEYS: &[(Key, &str)] = &[
    (Key::ArrowUp, "Up"), (Key::ArrowDown, "Down"), (Key::ArrowLeft, "Left"),
    (Key::ArrowRight, "Right"), (Key::Space, "Space"), (Key::Enter, "Enter"),
    (Key::Escape, "Escape"), (Key::Tab, "Tab"), (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"), (Key::Insert, "Insert"), (Key::Home, "Home"), (Key::End, "End"),
    (Key::PageUp, "PageUp"), (Key::PageDown, "PageDown"), (Key::Pause, "Pause"),
    (Key::PrintScreen, "PrintScreen"), (Key::ScrollLock, "ScrollLock"),
    (Key::NumLock, "NumLock"), (Key::CapsLock, "CapsLock"), (Key::ContextMenu, "ContextMenu"),
    (Key::Clear, "Clear"), (Key::F1, "F1"), (Key::F2, "F2"), (Key::F3, "F3"), (Key::F4, "F4"),
    (Key::F5, "F5"), (Key::F6, "F6"), (Key::F7, "F7"), (Key::F8, "F8"), (Key::F9, "F9"),
    (Key::F10, "F10"), (Key::F11, "F11"), (Key::F12, "F12"), (Key::F13, "F13"),
    (Key::F14, "F14"), (Key::F15, "F15"), (Key::F16, "F16"), (Key::F17, "F17"),
    (Key::F18, "F18"), (Key::F19, "F19"), (Key::F20, "F20"),
    (Key::MediaPlayPause, "MediaPlayPause"), (Key::MediaStop, "MediaStop"),
    (Key::MediaTrackNext, "MediaTrackNext"), (Key::MediaTrackPrevious, "MediaTrackPrevious"),
    (Key::BrowserBack, "BrowserBack"), (Key::BrowserForward, "BrowserForward"),
];

/// What each position has on a US keyboard.
#[rustfmt::skip]
const US_LAYOUT: &[(KeyCode, char)] = &[
    (KeyCode::KeyA, 'A'), (KeyCode::KeyB, 'B'), (KeyCode::KeyC, 'C'), (KeyCode::KeyD, 'D'),
    (KeyCode::KeyE, 'E'), (KeyCode::KeyF, 'F'), (KeyCode::KeyG, 'G'), (KeyCode::KeyH, 'H'),
    (KeyCode::KeyI, 'I'), (KeyCode::KeyJ, 'J'), (KeyCode::KeyK, 'K'), (KeyCode::KeyL, 'L'),
    (KeyCode::KeyM, 'M'), (KeyCode::KeyN, 'N'), (KeyCode::KeyO, 'O'), (KeyCode::KeyP, 'P'),
    (KeyCode::KeyQ, 'Q'), (KeyCode::KeyR, 'R'), (KeyCode::KeyS, 'S'), (KeyCode::KeyT, 'T'),
    (KeyCode::KeyU, 'U'), (KeyCode::KeyV, 'V'), (KeyCode::KeyW, 'W'), (KeyCode::KeyX, 'X'),
    (KeyCode::KeyY, 'Y'), (KeyCode::KeyZ, 'Z'), (KeyCode::Comma, ','), (KeyCode::Period, '.'),
    (KeyCode::Semicolon, ';'), (KeyCode::Quote, '\''), (KeyCode::BracketLeft, '['),
    (KeyCode::BracketRight, ']'), (KeyCode::Backquote, '`'), (KeyCode::Slash, '/'),
];

#[rustfmt::skip]
const DIGIT_POSITIONS: [KeyCode; 10] = [
    KeyCode::Digit0, KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4,
    KeyCode::Digit5, KeyCode::Digit6, KeyCode::Digit7, KeyCode::Digit8, KeyCode::Digit9,
];

/// A key going down, with the modifiers that were held.
#[derive(Clone, Debug)]
pub struct KeyPress {
    /// Such as "Z", "Space" or "Up". A letter that is not Latin is named by its position.
    pub name: String,
    /// What it types.
    pub text: String,
    pub position: KeyCode,
    /// Ctrl, or Cmd on macOS.
    pub ctrl: bool,
    pub shift: bool,
    pub is_repeat: bool,
}

impl KeyPress {
    /// `None` for a modifier, or any other key that has no name here.
    pub fn of(input: &KeyboardInput, ctrl: bool, shift: bool) -> Option<Self> {
        let text: String = match &input.logical_key {
            Key::Character(text) => text.to_string(),
            Key::Space => " ".to_owned(),
            _ => String::new(),
        };
        let name: String = match &input.logical_key {
            Key::Character(text) => name_of_character(text, input.key_code),
            key => {
                let (_, name) = NAMED_KEYS.iter().find(|(named, _)| named == key)?;
                (*name).to_owned()
            }
        };
        Some(Self {
            name,
            text,
            position: input.key_code,
            ctrl,
            shift,
            is_repeat: input.repeat,
        })
    }

    /// A key that types nothing, for a gamepad's button to stand for.
    pub fn named(name: &str, is_repeat: bool) -> Self {
        Self {
            name: name.to_owned(),
            text: String::new(),
            position: KeyCode::Unidentified(NativeKeyCode::Unidentified),
            ctrl: false,
            shift: false,
            is_repeat,
        }
    }

    /// The press as a binding stores it: "Ctrl+Shift+Z".
    pub fn chord(&self) -> String {
        self.with_modifiers(&self.name)
    }

    /// The same by the letter that was typed, which an older settings file may hold.
    pub fn typed_chord(&self) -> String {
        self.with_modifiers(&self.text.to_uppercase())
    }

    /// Shift counts only with Ctrl, since alone it is how some keys are reached.
    fn with_modifiers(&self, name: &str) -> String {
        match (self.ctrl, self.shift) {
            (true, true) => format!("Ctrl+Shift+{name}"),
            (true, false) => format!("Ctrl+{name}"),
            (false, _) => name.to_owned(),
        }
    }

    /// The digit on a key of the top row, which on AZERTY is typed only with Shift.
    pub fn digit_at_position(&self) -> Option<String> {
        let digit: usize = DIGIT_POSITIONS
            .iter()
            .position(|&code| code == self.position)?;
        (!self.ctrl && !self.shift).then(|| digit.to_string())
    }

    /// The digit that it types or, failing that, the one on its key.
    pub fn digit(&self) -> Option<char> {
        let typed: Option<char> = self.text.parse().ok().filter(char::is_ascii_digit);
        typed
            .filter(|_| !self.ctrl)
            .or_else(|| self.digit_at_position()?.parse().ok())
    }

    /// The way that an arrow key points.
    pub fn arrow(&self) -> Option<Dir> {
        Dir::ALL
            .into_iter()
            .find(|dir| dir.word().eq_ignore_ascii_case(&self.name))
    }
}

fn name_of_character(text: &str, position: KeyCode) -> String {
    let is_foreign: bool = text.chars().any(|mark| mark > LAST_LATIN);
    match US_LAYOUT.iter().find(|(code, _)| *code == position) {
        Some((_, letter)) if is_foreign => letter.to_string(),
        _ => text.to_uppercase(),
    }
}
