//! A dialog that is a list of buttons, for a player who has only a D-pad to choose with.

use bevy::prelude::*;
use bevy_egui::egui::{self, Context, Ui};

use super::controls::Controls;
use super::widgets::{modal, quiet, scroll_to_focus, strong};
use crate::game::frame::{FrameStep, Leave, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::input::focus::{FocusRequest, Menu};

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, take_input.in_set(Interceptor::Modal));
    app.add_systems(Leave, close);
    app.add_systems(Update, keep_focus.after(FrameStep::Input));
    app.configure_sets(
        Update,
        FrameStep::PlayPlans.run_if(not(any_with_component::<Picker>)),
    );
}

/// On such a dialog while it is open.
#[derive(Component, Default)]
#[require(Menu)]
pub struct Picker;

fn close(picker: Single<Entity, With<Picker>>, mut commands: Commands) {
    commands.entity(*picker).despawn();
}

fn take_input(
    mut input: ResMut<CurrentInput>,
    picker: Single<Entity, With<Picker>>,
    mut request: ResMut<FocusRequest>,
    mut commands: Commands,
) {
    if input.is(Command::Back) || input.is(Command::ListCommands) {
        commands.entity(*picker).despawn();
        *request = FocusRequest::TakeAway;
    }
    input.consume();
}

/// So that the first press already chooses. What had the focus before is now behind the dialog.
fn keep_focus(picker: Single<Ref<Picker>>, mut request: ResMut<FocusRequest>) {
    *request = if picker.is_added() {
        FocusRequest::TakeAway
    } else {
        FocusRequest::GiveOut
    };
}

/// `contents` returns what was chosen, if anything, and then the dialog closes.
pub fn show<T>(
    context: &Context,
    title: &str,
    controls: &mut Controls,
    contents: impl FnOnce(&mut Ui, &Controls) -> Option<T>,
) -> Option<T> {
    let modal: egui::Modal = modal(context, title);
    let shown: egui::ModalResponse<Option<T>> = modal.show(context, |ui| {
        let keys: String = controls
            .keymap()
            .fill_in("{confirm} chooses  ·  {back} closes");
        ui.horizontal(|ui| {
            ui.label(strong(title, 24.0));
            ui.add_space(12.0);
            ui.label(quiet(keys));
        });
        let list = |ui: &mut Ui| {
            let chosen: Option<T> = contents(ui, controls);
            scroll_to_focus(ui);
            chosen
        };
        let height: f32 = context.viewport_rect().height() - 150.0;
        let area: egui::ScrollArea = egui::ScrollArea::vertical().animated(false);
        area.max_height(height)
            .min_scrolled_height(height)
            .show(ui, list)
            .inner
    });
    if shown.inner.is_some() || shown.backdrop_response.clicked() {
        controls.send(Command::Back);
    }
    shown.inner
}
