//! Hiding the side panel, and what must still be seen without it.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Align2, Button, Panel, Ui};

use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::library::Preferences;
use crate::game::session::drawing::Watched;
use crate::game::session::level::{Played, Timeline};
use crate::game::session::playable::Playable;
use crate::game::tasks::Work;
use crate::game::ui::agent::verdict;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::section::SideSection;
use crate::game::ui::theme::{AGENT, SUCCESS};
use crate::game::ui::widgets::{
    band_frame, button, floating, icon, quiet, symbol_and_text, tinted_frame,
};
use crate::text::thousands;

const CARD_WIDTH: f32 = 252.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, toggle.in_set(TurnStep::Interpret));
}

pub fn world_plugin<W: Playable + SideSection>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_aim::<W>.in_set(Placement::World),
            // It floats in the board's room, which is known only between these two.
            show_search::<W>
                .after(Placement::Note)
                .before(Placement::Centre)
                .run_if(resource_exists::<RootUi>),
        )
            .run_if(not(is_panel_shown)),
    );
}

pub fn is_panel_shown(preferences: Res<Preferences>) -> bool {
    preferences.shows_side_panel
}

pub fn panel_button(ui: &mut Ui, controls: &mut Controls) {
    let tip: &str = if controls.settings().shows_side_panel {
        "Hide the side panel"
    } else {
        "Show the side panel"
    };
    let face: Button = button(icon::SIDEBAR_SIMPLE, "");
    controls.command_button(ui, face, tip, Command::SidePanel);
}

fn toggle(
    input: Res<CurrentInput>,
    _level: Single<(), With<Played>>,
    mut preferences: ResMut<Preferences>,
) {
    if input.is(Command::SidePanel) {
        preferences.shows_side_panel = !preferences.shows_side_panel;
    }
}

fn show_aim<W: Playable + SideSection>(
    timeline: Single<&Timeline<W>, With<Played>>,
    mut root: ResMut<RootUi>,
) {
    let Some(aim) = timeline.world.aim_in_words() else {
        return;
    };
    Panel::top("aim")
        .resizable(false)
        .show_separator_line(false)
        .frame(band_frame(SUCCESS))
        .show(&mut root, |ui| {
            symbol_and_text(ui, icon::FLAG, &aim, SUCCESS)
        });
}

/// A search that is running, or the reason why one gave no plan.
fn show_search<W: Playable>(
    level: Single<Watched<W>, With<Played>>,
    root: Res<RootUi>,
    mut controls: Controls,
) {
    if !W::IS_OPEN {
        return;
    }
    let board: egui::Rect = root.available_rect_before_wrap();
    let has_no_plan: bool = !level.is_replaying()
        && level.timeline.ahead().is_empty()
        && level.timeline.ending().is_none();
    if let Some(search) = level.search {
        let frame: egui::Frame = tinted_frame(AGENT);
        floating(&root, "search", board, Align2::RIGHT_TOP, frame, |ui| {
            running(ui, &search.work, &mut controls);
        });
    } else if let Some(found) = level.found.filter(|_| has_no_plan) {
        let (symbol, text, colour) = verdict(found, level.timeline);
        let frame: egui::Frame = tinted_frame(colour);
        floating(&root, "search", board, Align2::RIGHT_TOP, frame, |ui| {
            ui.set_width(CARD_WIDTH);
            symbol_and_text(ui, symbol, &text, colour);
        });
    }
}

fn running(ui: &mut Ui, work: &Work, controls: &mut Controls) {
    ui.set_width(CARD_WIDTH);
    symbol_and_text(ui, icon::MAGNIFYING_GLASS, "Searching…", AGENT);
    let expanded: String = thousands(work.budget.progress().0);
    let seconds: u64 = work.elapsed().as_secs();
    ui.label(quiet(format!("{expanded} expanded · {seconds} s")));
    let cancel: Button = button(icon::STOP, &controls.with_key("Cancel", Command::HandOver));
    controls.command_button(ui, cancel, "Stop the search", Command::HandOver);
}
