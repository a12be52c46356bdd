//! The one table of gamepad buttons, and what each maker calls them.

use bevy::prelude::*;

use super::command::Command;
use crate::worlds::grid::Dir;

/// While it is held, the other buttons have their second meanings.
pub const SHIFT: GamepadButton = GamepadButton::LeftTrigger2;
/// Does what Tab does.
pub const NEXT_CONTROL: GamepadButton = GamepadButton::Select;

/// A button, its command, and its command with [`SHIFT`].
#[rustfmt::skip]
const BUTTONS: [(GamepadButton, Command, Command); 12] = [
    (GamepadButton::DPadUp,        Command::Move(Dir::Up),    Command::Face(Dir::Up)),
    (GamepadButton::DPadDown,      Command::Move(Dir::Down),  Command::Face(Dir::Down)),
    (GamepadButton::DPadLeft,      Command::Move(Dir::Left),  Command::Face(Dir::Left)),
    (GamepadButton::DPadRight,     Command::Move(Dir::Right), Command::Face(Dir::Right)),
    (GamepadButton::South,         Command::Confirm,          Command::Climb),
    (GamepadButton::East,          Command::Back,             Command::Back),
    (GamepadButton::West,          Command::Undo,             Command::Redo),
    (GamepadButton::North,         Command::HandOver,         Command::Restart),
    (GamepadButton::LeftTrigger,   Command::Hint,             Command::Downstairs),
    (GamepadButton::RightTrigger,  Command::Grab,             Command::Upstairs),
    (GamepadButton::RightTrigger2, Command::Fire,             Command::Fire),
    (GamepadButton::Start,         Command::ListCommands,     Command::Help),
];

pub fn command_of(button: GamepadButton, is_shifted: bool) -> Option<Command> {
    let &(_, plain, shifted) = BUTTONS.iter().find(|row| row.0 == button)?;
    Some(if is_shifted { shifted } else { plain })
}

/// The same buttons have other names on each maker's gamepads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brand {
    Xbox,
    PlayStation,
    Nintendo,
}

impl Brand {
    /// Most other makers follow the Xbox.
    pub fn of(gamepad: &Gamepad) -> Self {
        match gamepad.vendor_id() {
            Some(0x054c) => Self::PlayStation,
            Some(0x057e) => Self::Nintendo,
            _ => Self::Xbox,
        }
    }

    pub fn name_of(self, button: GamepadButton) -> &'static str {
        let names: [&str; 3] = match button {
            GamepadButton::South => ["A", "Cross", "B"],
            GamepadButton::East => ["B", "Circle", "A"],
            GamepadButton::West => ["X", "Square", "Y"],
            GamepadButton::North => ["Y", "Triangle", "X"],
            GamepadButton::LeftTrigger => ["LB", "L1", "L"],
            GamepadButton::RightTrigger => ["RB", "R1", "R"],
            GamepadButton::LeftTrigger2 => ["LT", "L2", "ZL"],
            GamepadButton::RightTrigger2 => ["RT", "R2", "ZR"],
            GamepadButton::Start => ["Menu", "Options", "Plus"],
            GamepadButton::Select => ["View", "Share", "Minus"],
            _ => ["D-pad"; 3],
        };
        names[self as usize]
    }

    /// What to press for a command, if it has a button.
    pub fn label(self, command: Command) -> Option<String> {
        if let Some(row) = BUTTONS.iter().find(|row| row.1 == command) {
            return Some(self.name_of(row.0).to_owned());
        }
        let row = BUTTONS.iter().find(|row| row.2 == command)?;
        Some(format!("{}+{}", self.name_of(SHIFT), self.name_of(row.0)))
    }
}

/// What the player touched last. The screen names its keys or its buttons.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad(Brand),
}
