//! The remote control's top bar, and its panel of buttons.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, Panel, Response, Ui, vec2};

use super::reports::Toggle;
use super::state::{Analysis, AskedAbout, Complaint, Game, Pressed, Setup};
use crate::game::input::command::Command;
use crate::game::route::Screen;
use crate::game::ui::cave_tools::cave_chooser;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{AGENT, DANGER, PLAYER};
use crate::game::ui::widgets::{
    banner, button, choose, field, icon, main_button, quiet, side_panel, strong,
};
use crate::text::sentence;
use crate::worlds::Agent;
use crate::worlds::wumpus::{Percept, Percepts};

/// In the order of [`Percept::ALL`].
const SYMBOLS: [&str; 6] = [
    icon::WIND,
    icon::BIOHAZARD,
    icon::SPARKLE,
    icon::COINS,
    icon::WALL,
    icon::MEGAPHONE,
];
const AGENTS: [Agent; 2] = [Agent::Cautious, Agent::Gambler];

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_top_bar.in_set(Placement::TopBar),
            show_panel.in_set(Placement::Sides),
        )
            .run_if(in_state(Screen::Remote)),
    );
}

#[derive(QueryData)]
struct Shown {
    setup: &'static Setup,
    game: &'static Game,
    analysis: &'static Analysis,
    pressed: &'static Pressed,
    complaint: &'static Complaint,
    asked: &'static AskedAbout,
}

fn show_top_bar(mut ui: ResMut<RootUi>, mut controls: Controls) {
    let subtitle: &str = "You have the cave; tell the agent what it feels";
    controls.top_bar(
        &mut ui,
        "Back",
        ["Remote control", subtitle],
        |ui, controls| {
            let new_game: Button = button(icon::ARROW_COUNTER_CLOCKWISE, "New game");
            controls.command_button(ui, new_game, "New game", Command::Restart);
            let undo: Button = button(icon::ARROW_U_UP_LEFT, "Undo");
            controls.command_button(ui, undo, "Take back the last report", Command::Undo);
        },
    );
}

fn show_panel(
    mut ui: ResMut<RootUi>,
    remote: Single<Shown>,
    mut controls: Controls,
    mut toggles: MessageWriter<Toggle>,
    mut setups: MessageWriter<Setup>,
) {
    side_panel(Panel::right("remote"), 330.0, &mut ui, |ui| {
        last_move(ui, remote.game, remote.analysis);
        if remote.game.is_over() {
            let again: Button = wide(ui, main_button(icon::ARROW_COUNTER_CLOCKWISE, "New game"));
            controls.command_button(ui, again, "New game", Command::Restart);
        } else {
            toggles.write_batch(report_form(ui, &remote, &mut controls).map(Toggle));
        }
        if let Some(cell) = remote.asked.0 {
            let reason: String = remote.game.known().reason(cell, &remote.analysis.odds);
            banner(ui, icon::QUESTION, &format!("{cell}  {reason}"), PLAYER);
        }
        ui.separator();
        setups.write_batch(setup_form(ui, *remote.setup));
        controls.setting_switch(ui, "Probabilities", |settings| &mut settings.shows_odds);
    });
}

fn wide(ui: &Ui, button: Button<'static>) -> Button<'static> {
    button.min_size(vec2(ui.available_width(), 40.0))
}

fn last_move(ui: &mut Ui, game: &Game, analysis: &Analysis) {
    if let Some((_, decision)) = game.turns.last() {
        ui.label(quiet(format!("The agent's move {}", game.turns.len())));
        ui.label(strong(decision.action.word().to_uppercase(), 30.0).color(AGENT));
        ui.label(&analysis.caption);
    }
}

/// Returns the percept whose button was pressed.
fn report_form(ui: &mut Ui, remote: &ShownItem, controls: &mut Controls) -> Option<Percept> {
    let pressed: Percepts = remote.pressed.0;
    let words: String = format!("Send: {pressed}");
    let send: Button = wide(ui, main_button(icon::PAPER_PLANE_RIGHT, &words).truncate());
    let question: String = format!("What is felt at {}?", remote.game.awaiting().pose.at);
    ui.label(strong(question, 15.0));
    let toggled: Option<Percept> = percept_buttons(ui, pressed);
    controls.command_button(ui, send, "Send", Command::Confirm);
    if let Some(complaint) = &remote.complaint.0 {
        banner(ui, icon::WARNING, &sentence(&complaint.to_string()), DANGER);
    }
    toggled
}

fn percept_buttons(ui: &mut Ui, pressed: Percepts) -> Option<Percept> {
    let width: f32 = ui.available_width() / 2.0 - 5.0;
    let mut toggled: Option<Percept> = None;
    ui.horizontal_wrapped(|ui| {
        for (number, (percept, symbol)) in (1..).zip(Percept::ALL.into_iter().zip(SYMBOLS)) {
            let key: Button = button(symbol, &format!("{percept:?}"))
                .selected(pressed.has(percept))
                .min_size(vec2(width, 38.0));
            let response: Response = ui.add(key).on_hover_text(format!("On or off ({number})"));
            if response.clicked() {
                toggled = Some(percept);
            }
        }
    });
    toggled
}

/// Returns the new setup, if it was changed.
fn setup_form(ui: &mut Ui, present: Setup) -> Option<Setup> {
    let mut agent: Agent = present.agent;
    let has_new_agent: bool = field(ui, "Agent", |ui| {
        choose(ui, "agent", &mut agent, &AGENTS, |it| it.title().to_owned())
    });
    match cave_chooser(ui, present.cave) {
        Some(cave) => Some(Setup { cave, agent }),
        None => has_new_agent.then_some(Setup { agent, ..present }),
    }
}
