//! The page, from top to bottom, and the button that opens it.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Ui, vec2};

use super::desk::{Ask, Desk, takes_scripts};
use super::exhibit::ToggleExhibit;
use super::trying::{BuiltInRuns, Tried};
use super::values::Values;
use super::verdict::{self, Offer};
use super::{bars, field, glossary, picker};
use crate::game::input::command::Command;
use crate::game::scripts::Scripts;
use crate::game::session::drawing::WatchedItem;
use crate::game::session::level::{Charted, Outlook};
use crate::game::session::playable::Playable;
use crate::game::session::steer::Order;
use crate::game::tasks::Task;
use crate::game::ui::controls::Controls;
use crate::game::ui::widgets::{button, icon, quiet, strong};
use crate::own::trial::Trial;
use crate::own::{Entrant, Script, ScriptError};
use crate::worlds::{Agent, Choice};

const FAILS: &str = "It fails during A*’s search";

type Findings<W> = (
    Option<&'static Tried<W>>,
    Has<Task<Tried<W>>>,
    Option<&'static BuiltInRuns>,
    Option<&'static Values>,
    &'static Outlook,
    Has<Charted>,
);

/// What the page reads, and the messages that it writes.
#[derive(SystemParam)]
pub struct HeuristicPage<'w, 's, W: Playable> {
    desk: Res<'w, Desk>,
    scripts: Res<'w, Scripts>,
    findings: Query<'w, 's, Findings<W>>,
    asks: MessageWriter<'w, Ask>,
    toggles: MessageWriter<'w, ToggleExhibit>,
}

impl<W: Playable> HeuristicPage<'_, '_, W> {
    pub fn is_open(&self) -> bool {
        self.desk.script::<W>(&self.scripts).is_some()
    }

    pub fn show_opener(&mut self, ui: &mut Ui) {
        if !takes_scripts::<W>() {
            return;
        }
        let size: egui::Vec2 = vec2(ui.available_width(), 32.0);
        let face: Button = button(icon::FUNCTION, "Your heuristic").min_size(size);
        let tip: &str = "Write a formula, and see at once how good it is";
        if ui.add(face).on_hover_text(tip).clicked() {
            self.asks.write(Ask::Open);
        }
    }

    /// Returns the order to use the script, if that was asked for.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        level: &WatchedItem<W>,
        chosen: &Entrant,
        controls: &mut Controls,
    ) -> Option<Order> {
        let script: &Script = self.desk.script::<W>(&self.scripts)?;
        let (tried, is_checking, built_in, values, outlook, has_fog) =
            self.findings.get(level.entity).ok()?;
        let is_fogged: bool = has_fog && !outlook.is_revealed;
        let error: Option<&ScriptError> = error_in(script, tried, values);
        ui.spacing_mut().item_spacing.y = 6.0;

        // Typing comes first, since a click in the same frame may take up another script.
        let mut later: Vec<Ask> = Vec::from_iter(heading(ui));
        let all: &[Script] = self.scripts.of(W::KIND);
        later.extend(picker::show(ui, all, script, self.desk.question.as_ref()));
        let id: egui::Id = egui::Id::new(("script", self.desk.sitting));
        let typed: Option<String> = field::show(ui, id, script.source(), error);
        self.asks
            .write_batch(typed.map(Ask::Edit).into_iter().chain(later));
        let file: Option<PathBuf> = self.scripts.shelf(W::KIND).saved_at(script.name());
        status(ui, script, file, is_checking);

        let offer: Offer = match (level.exhibit, is_fogged) {
            (Some(_), _) => Offer::GoBack,
            (None, true) => Offer::ShowThroughFog,
            (None, false) => Offer::Show,
        };
        let has_goal: bool = level.timeline.world.has_goal();
        let is_toggled: bool = ui
            .add_enabled_ui(!is_checking || error.is_some(), |ui| {
                judgement(ui, tried, error, has_goal, offer)
            })
            .inner;
        self.toggles
            .write_batch(is_toggled.then_some(ToggleExhibit));

        let entrant: Entrant = with_script(chosen, script);
        let command: Option<Command> = ui
            .add_enabled_ui(has_goal && error.is_none(), |ui| buttons(ui, &entrant))
            .inner;
        if let Some(Ok(trial)) = tried.map(|it| &it.trial).filter(|_| error.is_none()) {
            let built_in = built_in.map(|runs| runs.0.as_slice());
            ui.add_enabled_ui(!is_checking, |ui| bars::show(ui, &trial.run, built_in));
        }
        if let Some(values) = values {
            ui.scope(|ui| glossary::show(ui, &values.terms, is_fogged));
        }

        let command: Command = command?;
        if command == Command::HandOver {
            // The agent's own tab tells of its search.
            self.asks.write(Ask::Close);
            if level.timeline.ending().is_some() {
                controls.send(Command::Restart);
            }
        }
        controls.send(command);
        Some(Order::Choose(entrant))
    }
}

/// What is wrong with the text as it now is. To run out of time is no error.
fn error_in<'a, W: Playable>(
    script: &Script,
    tried: Option<&'a Tried<W>>,
    values: Option<&'a Values>,
) -> Option<&'a ScriptError> {
    let tried: Option<&Tried<W>> = tried.filter(|it| it.source == script.source());
    let values: Option<&Values> = values.filter(|it| it.source == script.source());
    let in_trial: Option<&ScriptError> = tried.and_then(|it| it.trial.as_ref().err());
    let in_survey: Option<&ScriptError> = values.and_then(|it| it.survey.as_ref().err());
    in_trial.or(in_survey).filter(|error| error.stop.is_none())
}

fn heading(ui: &mut Ui) -> Option<Ask> {
    let row = |ui: &mut Ui| {
        let is_closed: bool = ui.add(button(icon::CARET_LEFT, "Agent")).clicked();
        ui.label(strong("Your heuristic", 16.0));
        is_closed.then_some(Ask::Close)
    };
    ui.horizontal(row).inner
}

fn status(ui: &mut Ui, script: &Script, file: Option<PathBuf>, is_checking: bool) {
    let state: &str = match file {
        _ if is_checking => " · Checking…",
        Some(_) => " · Saved",
        None => "",
    };
    let words: String = field::length_in_words(script.source()) + state;
    let tip: String = match file {
        Some(file) => format!("Saved as {}", file.display()),
        None => "It is saved as you type.".to_owned(),
    };
    let line: egui::Label = egui::Label::new(quiet(words).small()).truncate();
    ui.add(line).on_hover_text(tip);
}

/// True if the button by a counterexample was pressed.
fn judgement<W: Playable>(
    ui: &mut Ui,
    tried: Option<&Tried<W>>,
    error: Option<&ScriptError>,
    has_goal: bool,
    offer: Offer,
) -> bool {
    let is_fogged: bool = offer == Offer::ShowThroughFog;
    let last: Option<&Result<Trial<W>, ScriptError>> = tried.map(|it| &it.trial);
    match (error, last) {
        (None, Some(Err(error))) if error.stop.is_some() => {
            verdict::show_waiting(
                ui,
                "Not checked",
                "This level is too large to check in time.",
            );
        }
        (Some(error), _) | (None, Some(Err(error))) => verdict::show_error(ui, error, is_fogged),
        (None, Some(Ok(trial))) => match &trial.run.fault {
            Some(_) if is_fogged => verdict::show_trouble(ui, FAILS, "hand over to see where"),
            Some(fault) => verdict::show_trouble(ui, FAILS, fault),
            None => return verdict::show(ui, &trial.verdict, offer),
        },
        (None, None) if has_goal => {
            verdict::show_waiting(ui, "Checking…", "Is it admissible and consistent?");
        }
        (None, None) => {
            let advice: &str = "Right-click a room to give your heuristic somewhere to go.";
            verdict::show_waiting(ui, "There is no goal yet", advice);
        }
    }
    false
}

/// The chosen agent with this script, or A* if that agent takes no heuristic.
fn with_script(chosen: &Entrant, script: &Script) -> Entrant {
    let mut choice: Choice = chosen.choice();
    if !choice.agent.takes_heuristic() {
        choice.agent = Agent::Astar;
    }
    chosen
        .clone()
        .with_choice(choice)
        .with_script(script.clone())
}

fn buttons(ui: &mut Ui, entrant: &Entrant) -> Option<Command> {
    let half: egui::Vec2 = vec2(ui.available_width() / 2.0 - 4.0, 32.0);
    let agent: String = entrant.agent_title();
    let mut asked: Option<Command> = None;
    ui.horizontal(|ui| {
        for (symbol, words, verb, command) in [
            (icon::ROBOT, "Hand over", "plays", Command::HandOver),
            (icon::FLAG_CHECKERED, "Race", "races", Command::Race),
        ] {
            let response: egui::Response = ui.add(button(symbol, words).min_size(half));
            let tip: String = format!("{agent} {verb} with this heuristic");
            if response.on_hover_text(tip).clicked() {
                asked = Some(command);
            }
        }
    });
    asked
}
