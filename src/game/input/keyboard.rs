//! Bevy's key messages, queued in order, and what they show of the keyboard's layout.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::current::{CurrentInput, TurnStep};
use super::key::{KeyPress, MOVEMENT_POSITIONS};
use super::queue::{Input, InputQueue};
use crate::game::frame::{FrameStep, Turn};
use crate::game::library::Preferences;
use crate::library::US_MOVEMENT_KEYS;

/// The movement keys of the common layouts. One key of one of them tells the other three.
const KNOWN_LAYOUTS: [&str; 4] = [US_MOVEMENT_KEYS, "ZQSD", ",AOE", "WARS"];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, queue_keys.before(FrameStep::Input));
    app.add_systems(Turn, learn_layout.in_set(TurnStep::Begin));
}

/// `held` has each key that is down, by its position and by what it meant when it was pressed. So
/// a Caps Lock that has been made into Ctrl is Ctrl.
fn queue_keys(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut held: Local<Vec<(KeyCode, Key)>>,
    mut queue: ResMut<InputQueue>,
) {
    let ctrl: Key = if cfg!(target_os = "macos") {
        Key::Super
    } else {
        Key::Control
    };
    for input in inputs.read() {
        held.retain(|(position, _)| *position != input.key_code);
        if input.state.is_pressed() {
            held.push((input.key_code, input.logical_key.clone()));
            let is_held = |modifier: &Key| held.iter().any(|(_, key)| key == modifier);
            let press: Option<KeyPress> = KeyPress::of(input, is_held(&ctrl), is_held(&Key::Shift));
            queue.extend(press.map(Input::Key));
        }
    }
    if focus_losses.read().count() > 0 {
        held.clear();
    }
}

fn learn_layout(input: Res<CurrentInput>, mut preferences: ResMut<Preferences>) {
    let learnt: Option<String> = input
        .key()
        .filter(|press| !press.shift && !press.ctrl)
        .and_then(|press| layout_after(press, &preferences.movement_keys));
    if let Some(movement_keys) = learnt {
        preferences.movement_keys = movement_keys;
    }
}

/// The movement keys, if this press shows that they are not `believed`.
fn layout_after(press: &KeyPress, believed: &str) -> Option<String> {
    let letter: char = press.name.parse().ok()?;
    let slot: Option<usize> = MOVEMENT_POSITIONS
        .iter()
        .position(|(position, _)| *position == press.position);
    let agrees = |layout: &str| layout.chars().position(|key| key == letter) == slot;
    // A letter that turns up away from the four positions says only where it is not.
    let is_telling: bool = slot.is_some() || !US_MOVEMENT_KEYS.contains(letter);
    if agrees(believed) || !is_telling {
        return None;
    }
    if let Some(known) = KNOWN_LAYOUTS.into_iter().find(|layout| agrees(layout)) {
        return Some(known.to_owned());
    }
    let corrected = believed.chars().enumerate();
    let corrected = corrected.map(|(index, key)| if Some(index) == slot { letter } else { key });
    Some(corrected.collect())
}
