//! Keys for egui's controls. bevy_egui gives all of a frame's keys the modifiers that are held at
//! its end, so a Ctrl+V that is over within one frame would type a "v". This takes its place.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::{self, Event};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::input::{EguiInputEvent, ModifierKeysState};
use bevy_egui::{EguiClipboard, EguiGlobalSettings, EguiInputSet, PrimaryEguiContext};

use super::focus::Focus;

/// For the real window only.
pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings
        .input_system_settings
        .run_write_keyboard_input_messages_system = false;
    app.add_systems(PreUpdate, pass_keys.in_set(EguiInputSet::ReadBevyMessages));
}

/// Each key that is down, by its position and by what it meant when it was pressed.
#[derive(Default)]
pub struct HeldKeys(Vec<(KeyCode, Key)>);

impl HeldKeys {
    /// What egui is told of a key. `clipboard` is asked only for a paste.
    pub fn events_for(
        &mut self,
        input: &KeyboardInput,
        clipboard: impl FnOnce() -> Option<String>,
    ) -> Vec<Event> {
        let pressed: bool = input.state.is_pressed();
        self.0.retain(|(position, _)| *position != input.key_code);
        if pressed {
            self.0.push((input.key_code, input.logical_key.clone()));
        }
        let held: ModifierKeysState = self.modifiers();
        let modifiers: egui::Modifiers = held.to_egui_modifiers();
        // On a keyboard without Latin letters, a shortcut goes by its position.
        let physical_key: Option<egui::Key> = bevy_to_egui_physical_key(&input.key_code);
        let key: Option<egui::Key> = bevy_to_egui_key(&input.logical_key).or(physical_key);
        let effect: Option<Event> = match key {
            _ if !pressed => None,
            _ if held.text_input_is_allowed() => typed_by(&input.logical_key).map(Event::Text),
            Some(egui::Key::C) if modifiers.command => Some(Event::Copy),
            Some(egui::Key::X) if modifiers.command => Some(Event::Cut),
            Some(egui::Key::V) if modifiers.command => {
                clipboard().map(|text| Event::Paste(text.replace("\r\n", "\n")))
            }
            _ => None,
        };
        let press: Option<Event> = key.map(|key| Event::Key {
            key,
            physical_key,
            pressed,
            repeat: false,
            modifiers,
        });
        effect.into_iter().chain(press).collect()
    }

    fn modifiers(&self) -> ModifierKeysState {
        let is_held = |modifier: Key| self.0.iter().any(|(_, key)| *key == modifier);
        let mut held: ModifierKeysState = ModifierKeysState::default();
        held.shift = is_held(Key::Shift);
        held.ctrl = is_held(Key::Control);
        held.alt = is_held(Key::Alt);
        held.win = is_held(Key::Super) || is_held(Key::Meta);
        held
    }
}

fn typed_by(key: &Key) -> Option<String> {
    match key {
        Key::Character(text) if !text.contains(char::is_control) => Some(text.to_string()),
        Key::Space => Some(" ".to_owned()),
        _ => None,
    }
}

fn pass_keys(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut held: Local<HeldKeys>,
    context: Single<Entity, With<PrimaryEguiContext>>,
    focus: Res<Focus>,
    mut clipboard: ResMut<EguiClipboard>,
    mut events: MessageWriter<EguiInputEvent>,
) {
    let context: Entity = *context;
    // Any other paste goes through the game's own queue.
    let is_for_egui: bool = *focus == Focus::Exclusive;
    for input in inputs.read() {
        let paste = || is_for_egui.then(|| clipboard.get_text()).flatten();
        for event in held.events_for(input, paste) {
            events.write(EguiInputEvent { context, event });
        }
    }
    if focus_losses.read().count() > 0 {
        held.0.clear();
    }
}
