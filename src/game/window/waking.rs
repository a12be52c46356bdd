//! How long the window sleeps when nothing asks for a frame. A key or the mouse wakes it, but a
//! gamepad cannot, and has to be looked at.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::game::input::pad_buttons::Device;

const HAS_PAD_DRIVER: bool = cfg!(any(feature = "gamepad", windows, target_os = "macos"));

pub fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::desktop_app());
    app.add_systems(Last, set_longest_sleep);
}

fn set_longest_sleep(
    device: Res<Device>,
    pads: Query<(), With<Gamepad>>,
    mut settings: ResMut<WinitSettings>,
) {
    // The driver keeps what is pressed meanwhile, so a longer sleep only delays the first press.
    let milliseconds: u64 = match *device {
        _ if !HAS_PAD_DRIVER => 20_000,
        _ if pads.is_empty() => 2_000,
        Device::Keyboard => 250,
        Device::Pad(_) => 16,
    };
    settings.focused_mode = UpdateMode::reactive(Duration::from_millis(milliseconds));
}
