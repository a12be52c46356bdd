//! Which key gives which command, for this player on this keyboard.
//!
//! The four keys at W, A, S and D's positions move. A shortcut whose letter lies on one of them
//! takes one of those four letters that this leaves free, so on AZERTY undo is W.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;

use super::bindings::{BINDINGS, Binding};
use super::command::{Command, Scope};
use super::key::{KeyPress, MOVEMENT_POSITIONS};
use super::pad_buttons::Device;
use crate::game::library::Preferences;
use crate::library::{Settings, US_MOVEMENT_KEYS};

/// The table of keys, as the settings alter it.
#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    settings: &'a Settings,
    /// Whose keys or buttons its labels name.
    pub device: Device,
}

/// What a system needs to name a command's key, or its button if a gamepad is in use.
#[derive(SystemParam)]
pub struct Keys<'w> {
    pub preferences: Res<'w, Preferences>,
    device: Res<'w, Device>,
}

impl Keys<'_> {
    pub fn keymap(&self) -> Keymap<'_> {
        Keymap {
            settings: &self.preferences,
            device: *self.device,
        }
    }
}

impl<'a> Keymap<'a> {
    pub fn of(settings: &'a Settings) -> Self {
        Self {
            settings,
            device: Device::Keyboard,
        }
    }

    pub fn for_keyboard(self) -> Self {
        Self::of(self.settings)
    }

    pub fn command(self, press: &KeyPress, scope: Scope) -> Option<Command> {
        let command: Command = self
            .chosen_for(press, scope)
            .or_else(|| movement(press))
            .or_else(|| self.usual_for(press.chord(), scope))
            .or_else(|| self.usual_for(press.digit_at_position()?, scope))?;
        match command {
            Command::Move(dir) if press.shift => Some(Command::Face(dir)),
            _ if press.is_repeat && !command.repeats() => None,
            _ => Some(command),
        }
    }

    fn chosen_for(self, press: &KeyPress, scope: Scope) -> Option<Command> {
        let chords: [String; 2] = [press.chord(), press.typed_chord()];
        let is_chosen = |binding: &&Binding| {
            let chosen: Option<&String> = self.settings.keys.get(binding.id);
            chosen.is_some_and(|chord| chords.contains(chord))
        };
        bindings_in(scope)
            .find(is_chosen)
            .map(|found| found.command)
    }

    fn usual_for(self, chord: String, scope: Scope) -> Option<Command> {
        bindings_in(scope)
            .find(|binding| self.chords(binding).contains(&chord))
            .map(|binding| binding.command)
    }

    /// The chords that give a command, the player's own first.
    pub fn chords(self, binding: &Binding) -> Vec<String> {
        let chosen: Option<String> = self.settings.keys.get(binding.id).cloned();
        let usual = binding.keys.iter().skip(usize::from(chosen.is_some()));
        let is_free = |chord: &String| {
            let is_taken = |other: &Binding| self.settings.keys.get(other.id) == Some(chord);
            !bindings_in(binding.command.scope()).any(is_taken)
        };
        let usual = usual.map(|chord| self.clear_of_movement(chord));
        chosen.into_iter().chain(usual.filter(is_free)).collect()
    }

    /// The chord itself, or the letter that stands in for it where it would move.
    fn clear_of_movement(self, chord: &str) -> String {
        let moving: &str = &self.settings.movement_keys;
        let displaced = moving
            .chars()
            .filter(|&key| !US_MOVEMENT_KEYS.contains(key));
        let freed = US_MOVEMENT_KEYS
            .chars()
            .filter(|&key| !moving.contains(key));
        displaced
            .zip(freed)
            .find(|(key, _)| chord.chars().eq([*key]))
            .map_or(chord.to_owned(), |(_, letter)| letter.to_string())
    }

    /// Every key of a command, as it is shown.
    pub fn labels(self, command: Command) -> Vec<String> {
        if let Device::Pad(brand) = self.device {
            let in_the_list = || brand.label(Command::ListCommands);
            return Vec::from_iter(brand.label(command).or_else(in_the_list));
        }
        let chords: Vec<String> = Binding::of(command).map_or(Vec::new(), |it| self.chords(it));
        let is_mac: bool = cfg!(target_os = "macos");
        chords.iter().map(|chord| spelt(chord, is_mac)).collect()
    }

    /// Its main key, unless that would only be the way to the list of commands.
    pub fn direct_label(self, command: Command) -> Option<String> {
        match self.device {
            Device::Pad(brand) => brand.label(command),
            Device::Keyboard => self.labels(command).into_iter().next(),
        }
    }

    /// A command's main key, as it is shown.
    pub fn label(self, command: Command) -> String {
        let first: Option<String> = self.labels(command).into_iter().next();
        first.unwrap_or_else(|| "no key".to_owned())
    }

    /// The text, with each `{undo}` or the like replaced by that command's key, and `{movement}` by
    /// the four letters that move.
    pub fn fill_in(self, text: &str) -> String {
        let mut filled: String = text.replace("{movement}", &self.settings.movement_keys);
        for binding in BINDINGS.iter().filter(|_| text.contains('{')) {
            let placeholder: String = format!("{{{}}}", binding.id);
            // Finding a label looks through the whole table, and this runs on every frame.
            if filled.contains(&placeholder) {
                filled = filled.replace(&placeholder, &self.in_prose(binding));
            }
        }
        filled
    }

    /// A sentence has room to say which line of the list of commands is meant.
    fn in_prose(self, binding: &Binding) -> String {
        let label: String = self.label(binding.command);
        if self.device == Device::Keyboard || self.direct_label(binding.command).is_some() {
            return label;
        }
        format!("{label} › {}", binding.label)
    }
}

fn bindings_in(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    BINDINGS
        .iter()
        .filter(move |binding| binding.command.scope().meets(scope))
}

fn movement(press: &KeyPress) -> Option<Command> {
    let (_, dir) = MOVEMENT_POSITIONS
        .into_iter()
        .find(|(position, _)| *position == press.position && !press.ctrl)?;
    Some(Command::Move(dir))
}

/// Gives a command a key. A command that had it gets this one's old key, so that none is left
/// without, and is returned.
pub fn rebind(settings: &mut Settings, binding: &Binding, chord: String) -> Option<Command> {
    let main_chord = |binding: &Binding| Keymap::of(settings).chords(binding).into_iter().next();
    let old: Option<String> = main_chord(binding);
    // There are two where the editor shares the key with a level.
    let others: Vec<&Binding> = bindings_in(binding.command.scope())
        .filter(|other| {
            other.command != binding.command && main_chord(other).as_ref() == Some(&chord)
        })
        .collect();
    if let Some(old) = old {
        for other in &others {
            settings.keys.insert(other.id.to_owned(), old.clone());
        }
    }
    settings.keys.insert(binding.id.to_owned(), chord);
    others.first().map(|other| other.command)
}

/// A chord as it is shown. Alone, the small marks are easy to miss.
pub fn spelt(chord: &str, is_mac: bool) -> String {
    match chord {
        "," => "Comma".to_owned(),
        "." => "Full stop".to_owned(),
        "-" => "Minus".to_owned(),
        "+" => "Plus".to_owned(),
        _ if is_mac => chord.replace("Ctrl+", "Cmd+"),
        _ => chord.to_owned(),
    }
}
