//! The dialog that asks for a level's number. It takes its digits from the game's own queue, since
//! an egui field would miss those typed before it had the focus.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::Button;

use crate::game::frame::{Leave, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::input::focus::{Focus, FocusRequest};
use crate::game::limits::{Gauge, Limit};
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{DANGER, PLAYER};
use crate::game::ui::widgets::{button, icon, main_button, modal, quiet, strong, symbol_and_text};
use crate::text::{counted, thousands};

pub fn plugin(app: &mut App) {
    app.add_message::<NumberChosen>();
    app.add_systems(Turn, answer.in_set(Interceptor::Modal));
    app.add_systems(Leave, close);
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Dialogs));
    app.add_observer(take_keyboard);
}

/// The dialog, on an entity of its own while it is open.
#[derive(Component)]
pub struct GoToDialog {
    /// Of the pack's levels.
    count: usize,
    digits: String,
    /// Why the last number or digit was not taken.
    refusal: Option<String>,
}

impl GoToDialog {
    pub fn new(count: usize, first_digit: Option<char>) -> Self {
        Self {
            count,
            digits: first_digit.into_iter().collect(),
            refusal: None,
        }
    }

    /// The index that was typed. A number out of range is cleared, ready for another.
    fn submit(&mut self) -> Option<usize> {
        let typed: String = std::mem::take(&mut self.digits);
        let number: Option<usize> = typed.parse().ok();
        let number: Option<usize> = number.filter(|number| (1..=self.count).contains(number));
        if number.is_none() && !typed.is_empty() {
            let levels: String = counted(self.count, "level", "levels");
            self.refusal = Some(format!(
                "There is no level {typed}: this pack has {levels}."
            ));
        }
        Some(number? - 1)
    }
}

/// The index of the level that was asked for, which the screen then opens.
#[derive(Message)]
pub struct NumberChosen(pub usize);

/// Or the Enter that ends the number would press whichever button had the focus.
fn take_keyboard(
    _: On<Add, GoToDialog>,
    mut focus: ResMut<Focus>,
    mut request: ResMut<FocusRequest>,
) {
    *focus = Focus::Nothing;
    *request = FocusRequest::TakeAway;
}

fn answer(
    mut input: ResMut<CurrentInput>,
    dialog: Single<(Entity, &mut GoToDialog)>,
    mut choices: MessageWriter<NumberChosen>,
    mut commands: Commands,
) {
    let (entity, mut dialog) = dialog.into_inner();
    if let Some(digit) = input.key().and_then(|press| press.digit()) {
        let mut gauge: Gauge = Gauge::of(Limit::LEVEL_NUMBER, &dialog.digits);
        if gauge.admit(&digit.to_string(), 0) {
            dialog.digits.push(digit);
        }
        dialog.refusal = gauge.refused.and(gauge.in_words());
    } else if input.key().is_some_and(|press| press.name == "Backspace") {
        dialog.digits.pop();
        dialog.refusal = None;
    } else if input.is(Command::Confirm) {
        let index: Option<usize> = dialog.submit();
        if let Some(index) = index {
            choices.write(NumberChosen(index));
            commands.entity(entity).despawn();
        }
    } else if input.is(Command::Back) || input.is(Command::GoToLevel) {
        commands.entity(entity).despawn();
    } else if input.is(Command::FullScreen) {
        return;
    }
    input.consume();
}

fn close(dialog: Single<Entity, With<GoToDialog>>, mut commands: Commands) {
    commands.entity(*dialog).despawn();
}

fn show(root: Res<RootUi>, dialog: Single<&GoToDialog>, mut controls: Controls) {
    let context: &egui::Context = root.ctx();
    let modal: egui::Modal = modal(context, "go to");
    let shown: egui::ModalResponse<()> = modal.show(context, |ui| {
        ui.set_width(320.0);
        ui.label(strong("Go to level", 20.0));
        ui.label(strong(format!("{}_", dialog.digits), 32.0).color(PLAYER));
        if let Some(refusal) = &dialog.refusal {
            symbol_and_text(ui, icon::WARNING, refusal, DANGER);
        } else {
            let last: String = thousands(dialog.count as u64);
            ui.label(quiet(format!("Type a number from 1 to {last}.")));
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            let go: Button = main_button("", &controls.with_key("Go", Command::Confirm));
            controls.command_button(ui, go, "Open that level", Command::Confirm);
            controls.command_button(ui, button("", "Cancel"), "Stay here", Command::Back);
        });
    });
    if shown.backdrop_response.clicked() {
        controls.send(Command::Back);
    }
}
