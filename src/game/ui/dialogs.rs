//! Help and Settings, which open over any screen and pause it.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::Ui;

use super::controls::Controls;
use super::guide::Guide;
use super::root::{Placement, RootUi};
use super::settings::{self, Rebinder};
use super::widgets::{button, icon, modal, scroll_to_focus, strong};
use crate::game::frame::{FrameStep, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::input::focus::{FocusRequest, Menu};

const POINTS_A_KEY: f32 = 90.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (steer_with_arrows, open_or_close)
            .chain()
            .in_set(Interceptor::Dialog),
    );
    app.add_systems(First, forget_scrolling);
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Dialogs));
    app.configure_sets(
        Update,
        FrameStep::PlayPlans.run_if(not(any_with_component::<Dialog>)),
    );
}

/// The dialog that is open.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Menu, Scrolling)]
enum Dialog {
    Help,
    Settings,
}

/// How far this frame's arrow keys have asked Help to scroll down.
#[derive(Component, Default)]
struct Scrolling(f32);

fn forget_scrolling(mut scrolling: Single<&mut Scrolling>) {
    scrolling.0 = 0.0;
}

/// Help has nothing to choose, so there the arrow keys scroll.
fn steer_with_arrows(
    input: Res<CurrentInput>,
    dialog: Single<(&Dialog, &mut Scrolling)>,
    mut request: ResMut<FocusRequest>,
) {
    let Some(dir) = input.key().and_then(|press| press.arrow()) else {
        return;
    };
    let (dialog, mut scrolling) = dialog.into_inner();
    if *dialog == Dialog::Help {
        scrolling.0 += POINTS_A_KEY * dir.offset().0 as f32;
        *request = FocusRequest::TakeAway;
    } else {
        *request = FocusRequest::GiveOut;
    }
}

fn open_or_close(
    mut input: ResMut<CurrentInput>,
    open: Option<Single<(Entity, &Dialog)>>,
    mut commands: Commands,
) {
    let open: Option<(Entity, Dialog)> = open.map(|open| (open.0, *open.1));
    let asked: Option<Dialog> = match input.command() {
        Some(Command::Help) => Some(Dialog::Help),
        Some(Command::Settings) => Some(Dialog::Settings),
        Some(Command::FullScreen) => return,
        _ if open.is_none() => return,
        _ => None,
    };
    if let Some((entity, _)) = open.filter(|_| asked.is_some() || input.is(Command::Back)) {
        commands.entity(entity).despawn();
    }
    // A dialog's own key closes it.
    if let Some(asked) = asked.filter(|&asked| open.is_none_or(|(_, shown)| shown != asked)) {
        commands.spawn(asked);
    }
    input.consume();
}

fn show(
    root: Res<RootUi>,
    dialog: Single<(&Dialog, &Scrolling)>,
    guide: Option<Single<&Guide>>,
    mut rebinder: Rebinder,
    mut controls: Controls,
) {
    let (&dialog, scrolling) = *dialog;
    let context: &egui::Context = root.ctx();
    let usual: Guide = Guide::for_menus();
    let guide: &Guide = guide.map(Single::into_inner).unwrap_or(&usual);
    let title: &str = match dialog {
        Dialog::Help => guide.title,
        Dialog::Settings => "Settings",
    };
    let modal: egui::Modal = modal(context, "dialog");
    let shown: egui::ModalResponse<()> = modal.show(context, |ui| {
        ui.set_width(880.0);
        let close: egui::Button = button(icon::X_CIRCLE, "Close");
        egui::Sides::new().show(
            ui,
            |ui| ui.label(strong(title, 24.0)),
            |ui| controls.command_button(ui, close, "Close", Command::Back),
        );
        ui.add_space(6.0);
        ui.columns(2, |columns| {
            for (index, ui) in columns.iter_mut().enumerate() {
                column(ui, (dialog, index), scrolling.0, |ui| {
                    match (dialog, index) {
                        (Dialog::Help, 0) => guide.show_sections(ui, controls.keymap()),
                        (Dialog::Help, _) => guide.show_keys(ui, controls.keymap()),
                        (Dialog::Settings, 0) => settings::preferences(ui, &mut controls),
                        (Dialog::Settings, _) => rebinder.show(ui, &mut controls),
                    }
                });
            }
        });
    });
    if shown.backdrop_response.clicked() {
        controls.send(Command::Back);
    }
}

fn column(ui: &mut Ui, id: (Dialog, usize), scroll: f32, contents: impl FnOnce(&mut Ui)) {
    let height: f32 = (ui.ctx().viewport_rect().height() - 150.0).min(560.0);
    egui::ScrollArea::vertical()
        .id_salt(id)
        .min_scrolled_height(height)
        .max_height(height)
        .auto_shrink(false)
        .show(ui, |ui| {
            ui.set_width(ui.available_width() - 20.0);
            if scroll != 0.0 {
                ui.scroll_with_delta(egui::vec2(0.0, -scroll));
            }
            contents(ui);
            scroll_to_focus(ui);
        });
}
