//! Asks X11 what the movement keys type, so that the screen is right before any key is pressed.
//! Elsewhere `keyboard.rs` learns it from the presses.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::ConnectionExt as _;

use crate::game::library::Preferences;
use crate::library::US_MOVEMENT_KEYS;

/// X11's numbers for the positions of W, A, S and D.
const KEYCODES: [u8; 4] = [25, 38, 39, 40];

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, read_layout);
    app.add_systems(Update, read_layout.run_if(on_message::<WindowFocused>));
}

fn read_layout(mut preferences: ResMut<Preferences>) {
    if let Some(movement_keys) = movement_keys() {
        preferences.movement_keys = movement_keys;
    }
}

fn movement_keys() -> Option<String> {
    let (server, _) = x11rb::connect(None).ok()?;
    server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let keyboard: xkb::DeviceSpec = xkb::ID::USE_CORE_KBD.into();
    let state: xkb::GetStateReply = server.xkb_get_state(keyboard).ok()?.reply().ok()?;
    // Each layout that the player switches between has two symbols a key: plain and shifted.
    let column: usize = 2 * usize::from(u8::from(state.group));
    let letter = |(keycode, us_letter): (u8, char)| {
        let mapping = server.get_keyboard_mapping(keycode, 1).ok()?.reply().ok()?;
        // Symbols below 256 are Latin-1. Any other is named by its position.
        let latin: Option<u8> = u8::try_from(*mapping.keysyms.get(column)?).ok();
        latin.map_or(Some(us_letter), |code| {
            char::from(code).to_uppercase().next()
        })
    };
    KEYCODES
        .into_iter()
        .zip(US_MOVEMENT_KEYS.chars())
        .map(letter)
        .collect()
}
