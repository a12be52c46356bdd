//! Keys, buttons, clicks and pasted text, answered one at a time and in order.

pub mod bindings;
pub mod clipboard;
pub mod command;
pub mod current;
pub mod egui_keys;
pub mod focus;
mod gamepad;
pub mod key;
mod keyboard;
pub mod keymap;
pub mod pad_buttons;
pub mod queue;
mod turns;
#[cfg(all(unix, not(target_os = "macos")))]
pub mod x11_layout;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        current::plugin,
        turns::plugin,
        keyboard::plugin,
        gamepad::plugin,
        focus::plugin,
        clipboard::plugin,
    ));
}
