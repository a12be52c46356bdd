//! Bevy's gamepad messages, queued in order. The left stick is a second D-pad. The D-pad and the
//! buttons that choose and go back also stand for the arrows, Enter and Esc, so every menu that a
//! keyboard works, a gamepad works too.

use bevy::ecs::system::SystemParam;
use bevy::input::gamepad::{GamepadAxisChangedEvent, GamepadEvent};
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy_egui::{EguiInput, PrimaryEguiContext, egui};

use super::command::Command;
use super::key::KeyPress;
use super::pad_buttons::{Brand, Device, NEXT_CONTROL, SHIFT, command_of};
use super::queue::{Input, InputQueue};
use crate::game::frame::{Clock, FrameStep};
use crate::worlds::grid::Dir;

/// A button that is held repeats after the first of these, and then at the second.
const REPEAT_DELAY: f32 = 0.35;
const REPEAT_SECONDS: f32 = 0.11;
/// The stick must lean further to press than to stay pressed, or it would tremble between the two.
const PRESSING_LEAN: f32 = 0.6;
const HOLDING_LEAN: f32 = 0.35;

const STICK_DIRECTIONS: [(GamepadButton, Vec2); 4] = [
    (GamepadButton::DPadUp, Vec2::Y),
    (GamepadButton::DPadDown, Vec2::NEG_Y),
    (GamepadButton::DPadLeft, Vec2::NEG_X),
    (GamepadButton::DPadRight, Vec2::X),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Device>();
    app.register_required_components::<Gamepad, Thumbs>();
    app.add_systems(
        Update,
        (notice_keyboard, queue_presses, repeat_held)
            .chain()
            .before(FrameStep::Input),
    );
}

/// What is being held on a gamepad.
#[derive(Component, Default)]
struct Thumbs {
    buttons: Vec<GamepadButton>,
    stick: Vec2,
    /// The D-pad button that the stick stands for, and the way that it leans.
    leaning: Option<(GamepadButton, Vec2)>,
    /// The button that was pressed last, and the seconds until it repeats.
    repeating: Option<(GamepadButton, f32)>,
}

impl Thumbs {
    /// The button, if it has just gone down. A trigger reports every change of depth.
    fn set_button(&mut self, button: GamepadButton, is_down: bool) -> Option<GamepadButton> {
        let was_down: bool = self.buttons.contains(&button);
        self.buttons.retain(|&held| held != button);
        self.buttons.extend(is_down.then_some(button));
        // Or a redo that is held would turn into an undo.
        if button == SHIFT && is_down != was_down {
            self.repeating = None;
        }
        (is_down && !was_down).then_some(button)
    }

    /// The D-pad button, if the stick has just turned to one.
    fn set_axis(&mut self, change: &GamepadAxisChangedEvent) -> Option<GamepadButton> {
        match change.axis {
            GamepadAxis::LeftStickX => self.stick.x = change.value,
            GamepadAxis::LeftStickY => self.stick.y = change.value,
            _ => return None,
        }
        let lean = |way: Vec2| self.stick.dot(way);
        if self
            .leaning
            .is_some_and(|(_, way)| lean(way) > HOLDING_LEAN)
        {
            return None;
        }
        self.leaning = STICK_DIRECTIONS
            .into_iter()
            .filter(|&(_, way)| lean(way) > PRESSING_LEAN)
            .max_by(|one, other| lean(one.1).total_cmp(&lean(other.1)));
        self.leaning.map(|(button, _)| button)
    }

    fn holds(&self, button: GamepadButton) -> bool {
        self.buttons.contains(&button) || self.leaning.is_some_and(|(it, _)| it == button)
    }
}

/// Where a press goes.
#[derive(SystemParam)]
struct Listeners<'w, 's> {
    queue: ResMut<'w, InputQueue>,
    egui: Single<'w, 's, &'static mut EguiInput, With<PrimaryEguiContext>>,
    window: Single<'w, 's, &'static Window>,
}

impl Listeners<'_, '_> {
    fn press(&mut self, button: GamepadButton, thumbs: &Thumbs, is_repeat: bool) {
        let is_shifted: bool = thumbs.holds(SHIFT);
        let command: Option<Command> = command_of(button, is_shifted);
        let key: Option<egui::Key> = match command {
            Some(Command::Confirm) => Some(egui::Key::Enter),
            Some(Command::Back) => Some(egui::Key::Escape),
            Some(command) => command.direction().map(arrow_key),
            None => (button == NEXT_CONTROL).then_some(egui::Key::Tab),
        };
        let is_wanted: bool = !is_repeat || command.is_some_and(Command::repeats);
        if !self.window.focused || !is_wanted || (command.is_none() && key.is_none()) {
            return;
        }
        let press: KeyPress = KeyPress::named(key.map_or("", egui::Key::name), is_repeat);
        self.queue.push_back(Input::Pad(press, command));
        let Some(key) = key else {
            return;
        };
        self.egui
            .events
            .extend([true, false].map(|pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: egui::Modifiers::NONE,
            }));
    }
}

fn arrow_key(dir: Dir) -> egui::Key {
    match dir {
        Dir::Up => egui::Key::ArrowUp,
        Dir::Down => egui::Key::ArrowDown,
        Dir::Left => egui::Key::ArrowLeft,
        Dir::Right => egui::Key::ArrowRight,
    }
}

fn notice_keyboard(mut keys: MessageReader<KeyboardInput>, mut device: ResMut<Device>) {
    if keys.read().count() > 0 {
        device.set_if_neq(Device::Keyboard);
    }
}

fn queue_presses(
    mut events: MessageReader<GamepadEvent>,
    mut pads: Query<(&mut Thumbs, Option<&Gamepad>)>,
    mut device: ResMut<Device>,
    mut listeners: Listeners,
    mut was_focused: Local<bool>,
) {
    // Unlike a keyboard, a gamepad is heard by every program at once. What it did while the window
    // slept in the background arrives in the first frame after.
    let is_ours: bool = *was_focused && listeners.window.focused;
    *was_focused = listeners.window.focused;
    for event in events.read() {
        let pad: Entity = match event {
            GamepadEvent::Button(change) => change.entity,
            GamepadEvent::Axis(change) => change.entity,
            GamepadEvent::Connection(change) => change.gamepad,
        };
        let Ok((mut thumbs, gamepad)) = pads.get_mut(pad) else {
            continue;
        };
        let pressed: Option<GamepadButton> = match event {
            GamepadEvent::Button(it) => thumbs.set_button(it.button, it.state.is_pressed()),
            GamepadEvent::Axis(change) => thumbs.set_axis(change),
            GamepadEvent::Connection(_) => {
                *thumbs = Thumbs::default();
                None
            }
        };
        if let Some((button, gamepad)) = pressed.zip(gamepad).filter(|_| is_ours) {
            *device = Device::Pad(Brand::of(gamepad));
            thumbs.repeating = Some((button, REPEAT_DELAY));
            listeners.press(button, &thumbs, false);
        }
    }
}

fn repeat_held(clock: Res<Clock>, mut pads: Query<&mut Thumbs>, mut listeners: Listeners) {
    for mut thumbs in &mut pads {
        let Some((button, seconds)) = thumbs.repeating.filter(|it| thumbs.holds(it.0)) else {
            continue;
        };
        let is_due: bool = seconds <= clock.seconds;
        let seconds: f32 = if is_due {
            REPEAT_SECONDS
        } else {
            seconds - clock.seconds
        };
        thumbs.repeating = Some((button, seconds));
        if is_due {
            listeners.press(button, &thumbs, true);
        }
    }
}
