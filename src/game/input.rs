//! Bevy's input messages, passed on one by one so that none is lost or reordered.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{WindowResized, WindowScaleFactorChanged};
use bevy_egui::{EguiClipboard, EguiInput, egui};

use super::keys::Press;
use super::stack::Game;
use crate::worlds::grid::Dir;

pub fn read_keys(
    mut messages: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut held: Local<Vec<KeyCode>>,
    mut game: NonSendMut<Game>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
) {
    use KeyCode::*;
    let mut paste_if_asked = |game: &mut Game| {
        if std::mem::take(&mut game.wants_clipboard) {
            game.paste(
                &clipboard
                    .as_mut()
                    .and_then(|clipboard| clipboard.get_text())
                    .unwrap_or_default(),
            );
        }
    };
    paste_if_asked(&mut game);
    for message in messages.read() {
        held.retain(|&code| code != message.key_code);
        if !message.state.is_pressed() {
            continue;
        }
        held.push(message.key_code);
        let is_held = |codes: [KeyCode; 2]| codes.iter().any(|code| held.contains(code));
        let (name, text) = match &message.logical_key {
            Key::Shift | Key::Control | Key::Alt | Key::AltGraph | Key::Super | Key::Meta => {
                continue;
            }
            Key::Character(text) => (text.to_uppercase(), text.to_string()),
            Key::Space => ("Space".to_owned(), " ".to_owned()),
            named => (format!("{named:?}").replace("Arrow", ""), String::new()),
        };
        let press = Press {
            name,
            text,
            wasd: [KeyW, KeyD, KeyS, KeyA]
                .into_iter()
                .zip(Dir::ALL)
                .find(|(code, _)| *code == message.key_code)
                .map(|(_, dir)| dir),
            ctrl: is_held(if cfg!(target_os = "macos") {
                [SuperLeft, SuperRight]
            } else {
                [ControlLeft, ControlRight]
            }),
            shift: is_held([ShiftLeft, ShiftRight]),
            is_repeat: message.repeat,
        };
        game.press(&press);
        paste_if_asked(&mut game);
    }
    if focus_losses.read().count() > 0 {
        held.clear();
    }
}

/// bevy_egui reports the modifier keys on every frame, and egui answers any event by asking for
/// another frame, so the window would never sleep.
pub fn drop_idle_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => {
                std::mem::replace(&mut *last, *now).any() || now.any()
            }
            _ => true,
        });
    }
}

/// egui learns of a new size a frame late, and the window must not fall asleep before then.
pub fn wake_on_resize(
    mut resizes: MessageReader<WindowResized>,
    mut rescales: MessageReader<WindowScaleFactorChanged>,
    mut game: NonSendMut<Game>,
) {
    game.shell.is_busy |= resizes.read().count() + rescales.read().count() > 0;
}

pub fn read_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut game: NonSendMut<Game>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            game.shell.files.load(path_buf.clone());
        }
    }
}
