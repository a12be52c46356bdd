//! Sharing the keyboard with egui's controls.

use bevy::prelude::*;

use super::command::Command;
use super::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::frame::{Leave, Turn};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    app.init_resource::<FocusRequest>();
    app.add_systems(Turn, leave_keys_to_controls.in_set(Interceptor::Focus));
    app.add_systems(Turn, focus_menu_on_arrow.in_set(TurnStep::Interpret));
    app.add_systems(Leave, drop_focus);
}

/// The egui id of a text field that is handed its keys from the queue, as the MUD's console is.
pub const QUEUED_FIELD: &str = "queued field";

/// Who had the keyboard when the last frame was laid out.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Nothing,
    Control,
    /// A text field, an open list or the file dialog.
    Exclusive,
    /// The [`QUEUED_FIELD`], whose own systems say which keys are its.
    Queued,
}

/// What the next layout should do with the focus.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FocusRequest {
    #[default]
    Keep,
    /// To the first control, if none has it.
    GiveOut,
    TakeAway,
}

/// On a screen or a dialog where the arrow keys move the focus.
#[derive(Component, Default)]
pub struct Menu;

/// On a dialog that has the whole keyboard while it is open.
#[derive(Component, Default)]
pub struct TakesKeyboard;

fn leave_keys_to_controls(
    mut input: ResMut<CurrentInput>,
    mut focus: ResMut<Focus>,
    mut request: ResMut<FocusRequest>,
    menus: Query<(), With<Menu>>,
) {
    let Some(name) = input.key().map(|press| press.name.as_str()) else {
        return;
    };
    let is_for_control: bool = match *focus {
        Focus::Exclusive => !input.is(Command::Save),
        // Once a gamepad is among the controls, it stays there until it goes back.
        Focus::Control if input.is_from_pad() && menus.is_empty() => !name.is_empty(),
        Focus::Control => matches!(name, "Enter" | "Space"),
        Focus::Nothing => false,
        Focus::Queued => return,
    };
    if is_for_control {
        input.consume();
    } else if menus.is_empty() && name != "Tab" {
        *focus = Focus::Nothing;
        *request = FocusRequest::TakeAway;
    }
}

fn focus_menu_on_arrow(
    input: Res<CurrentInput>,
    menus: Query<(), With<Menu>>,
    mut request: ResMut<FocusRequest>,
) {
    let is_arrow: bool = input.key().is_some_and(|press| press.arrow().is_some());
    if is_arrow && !menus.is_empty() {
        *request = FocusRequest::GiveOut;
    }
}

fn drop_focus(mut focus: ResMut<Focus>, mut request: ResMut<FocusRequest>) {
    *focus = Focus::Nothing;
    *request = FocusRequest::TakeAway;
}
