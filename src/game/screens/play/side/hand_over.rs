//! Choosing an agent, and the buttons that ask for its help.

use bevy_egui::egui::{self, Button, Ui, vec2};

use crate::game::input::command::Command;
use crate::game::session::drawing::WatchedItem;
use crate::game::session::level::Controller;
use crate::game::session::steer::{Order, has_plan};
use crate::game::session::unaided::no_agents;
use crate::game::ui::chooser::{Chooser, takes_heuristic};
use crate::game::ui::controls::Controls;
use crate::game::ui::theme::PLAYER;
use crate::game::ui::widgets::{banner, button, icon, main_button, quiet};
use crate::own::Entrant;
use crate::worlds::{Agent, Choice, Insight};

/// Returns the order for another agent, if one was chosen.
pub fn show<W: Insight>(
    ui: &mut Ui,
    level: &WatchedItem<W>,
    entrant: &Entrant,
    is_rerun_next: bool,
    chooser: &mut Chooser,
    controls: &mut Controls,
) -> Option<Order> {
    let chosen: Option<Entrant> = chooser.show(ui, level.entity, &*level.timeline.world, entrant);
    if chooser.is_unaided(level.entity) && !entrant.is_own() {
        banner(ui, icon::STUDENT, no_agents::<W>(), PLAYER);
        return chosen.map(Order::Choose);
    }
    let choice: Choice = entrant.choice();
    ui.label(quiet(match choice.agent {
        Agent::Auto => W::AUTO,
        Agent::Program if W::IS_OPEN => "Your program, read afresh for each run.",
        Agent::Program => "Your program, which always plays from the start.",
        agent => agent.description(),
    }));
    if takes_heuristic::<W>(entrant) {
        ui.label(quiet(format!("h: {}", choice.heuristic.description())));
    }
    buttons(ui, level, entrant, is_rerun_next, controls);
    chosen.map(Order::Choose)
}

fn buttons<W: Insight>(
    ui: &mut Ui,
    level: &WatchedItem<W>,
    entrant: &Entrant,
    is_rerun_next: bool,
    controls: &mut Controls,
) {
    let (symbol, verb): (&str, &str) = match level.controller {
        Controller::Searching if !W::IS_OPEN => (icon::PAUSE, "Pause"),
        Controller::Searching => (icon::STOP, "Cancel"),
        Controller::Replaying if !level.replay.is_running => (icon::PLAY, "Resume"),
        Controller::Replaying | Controller::Playing { .. } => (icon::PAUSE, "Pause"),
        Controller::Hand if is_rerun_next => (icon::ARROW_CLOCKWISE, "Run again"),
        Controller::Hand if has_plan(level.timeline, level.found, entrant) => {
            (icon::PLAY, "Play the plan")
        }
        Controller::Hand | Controller::Walking { .. } => (icon::ROBOT, "Hand over"),
    };
    // While a person plays, the button that would solve it for them must not draw the eye.
    let is_agents_turn: bool = !matches!(
        level.controller,
        Controller::Hand | Controller::Walking { .. }
    );
    let has_goal: bool = level.timeline.world.has_goal();
    let width: f32 = ui.available_width();
    let is_open: bool = is_rerun_next || level.timeline.ending().is_none();
    ui.add_enabled_ui(has_goal && is_open, |ui| {
        let words: String = controls.with_key(verb, Command::HandOver);
        let face: Button = if is_agents_turn {
            main_button(symbol, &words)
        } else {
            button(symbol, &words)
        };
        let main: Button = face.min_size(vec2(width, 40.0));
        let tip: &str = "The agent plays from here; any move takes control back";
        controls.command_button(ui, main, tip, Command::HandOver);
    });
    ui.add_enabled_ui(has_goal, |ui| {
        ui.horizontal(|ui| {
            let half: egui::Vec2 = vec2(width / 2.0 - 4.0, 32.0);
            let hint: Button = button(icon::LIGHTBULB, "Hint").min_size(half);
            controls.command_button(ui, hint, "Show the next move", Command::Hint);
            let race: Button = button(icon::FLAG_CHECKERED, "Race").min_size(half);
            controls.command_button(ui, race, "Race agents side by side", Command::Race);
        });
    });
}
