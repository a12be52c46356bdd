//! Playing Wumpus: percepts, odds, and the reasons behind them.

use bevy_egui::egui::{self, Ui};

use super::{Card, Playable};
use crate::game::board::Pointer;
use crate::game::keys::Command;
use crate::game::screens;
use crate::game::shell::{Go, Shell};
use crate::game::theme::{AGENT, PLAYER};
use crate::game::widgets::{banner, button, give, icon, quiet, strong, switch};
use crate::library::Settings;
use crate::picture::{Art, Layer, Picture, centre_of, palette, vec2};
use crate::play::{Job, Mover, Phase, Session};
use crate::search::Budget;
use crate::worlds::Wumpus;
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::{Action, Expedition, Explorer, Knowledge, Odds, Percept, Rules};

#[derive(Default)]
pub struct Kit {
    odds: Option<(Knowledge, Odds)>,
    asked: Option<Question>,
    /// Why the agent makes the move that lies ahead.
    caption: Option<String>,
    captioning: Option<Job<String>>,
}

/// A square that was clicked.
struct Question {
    cell: Cell,
    /// Why it was safe, if the click also walked there.
    proof: Option<String>,
}

impl Playable for Wumpus {
    type Kit = Kit;

    const CARD: Card = Card {
        blurb: "Reason your way to the gold",
        level: 3,
        speed: 0.7,
    };
    const RULES: &str = "Find the gold, grab it, and climb out at the ladder. A breeze means a pit on a square beside you, and a \
        stench the Wumpus; either kills. Under robot rules glitter means gold beside you; under classic rules, at your feet. \
        You have one arrow, which flies straight ahead. Each action costs 1, the arrow 10 more and death 1000; the gold earns \
        1000. An arrow key turns and steps; with Shift it only turns.";
    const MOUSE: &str = "Click a square to learn what is known of it and, if it is proved safe, to walk there. The right \
        button only asks. The buttons under the cave do the rest.";
    const COMMANDS: &[(Command, &str)] = &[
        (Command::Fire, "fire"),
        (Command::Grab, "grab"),
        (Command::Climb, "climb"),
    ];

    /// Each decision has a caption to be read.
    const PACE: f32 = 0.4;

    fn moves_for(&self, state: &Expedition, command: Command) -> Vec<Action> {
        let turns = |dir| match (dir as usize + 4 - state.knowledge.pose.facing as usize) % 4 {
            3 => vec![Action::Left],
            quarters => vec![Action::Right; quarters],
        };
        match command {
            Command::Move(dir) => [turns(dir), vec![Action::Forward]].concat(),
            Command::Turn(dir) => turns(dir),
            Command::Fire => vec![Action::Shoot],
            Command::Grab => vec![Action::Grab],
            Command::Climb => vec![Action::Climb],
            _ => Vec::new(),
        }
    }

    fn follow(kit: &mut Kit, session: &Session<Self>) {
        let (attempt, knowledge) = (
            session.attempt(),
            session.attempt().state().knowledge.clone(),
        );
        if kit
            .odds
            .as_ref()
            .is_none_or(|(known, _)| known.without_pose() != knowledge.without_pose())
        {
            kit.odds = Some((knowledge.clone(), Odds::of(&knowledge)));
        }
        let is_undone = |cell| session.phase() != Phase::Walking && cell != knowledge.pose.at;
        kit.asked
            .take_if(|asked| asked.proof.is_some() && is_undone(asked.cell));
        match attempt.ahead().first().map(|next| next.mover) {
            Some(Mover::Agent(agent)) => {
                kit.captioning = Some(Job::start(Budget::seconds(60), move |_| {
                    Explorer::new(agent)
                        .decide_unwatched(&knowledge)
                        .caption(&knowledge)
                }));
            }
            _ => (kit.caption, kit.captioning) = (None, None),
        }
    }

    fn panels(kit: &mut Kit, session: &mut Session<Self>, ui: &mut Ui, shell: &mut Shell) {
        kit.caption = Job::collect(&mut kit.captioning).or(kit.caption.take());
        shell.is_busy |= kit.captioning.is_some();
        let state = session.attempt().state();
        if state.ending.is_some() {
            return;
        }
        let frame = crate::game::widgets::panel_frame().fill(crate::game::theme::BACKGROUND);
        egui::Panel::bottom("senses")
            .resizable(false)
            .exact_size(72.0)
            .frame(frame)
            .show(ui, |ui| {
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    let (known, is_home) = (
                        &state.knowledge,
                        state.knowledge.pose.at == state.knowledge.start(),
                    );
                    for (is_possible, symbol, word, command) in [
                        (is_home, icon::LADDER_SIMPLE, "Climb", Command::Climb),
                        (
                            known.is_on_gold(),
                            icon::HAND_GRABBING,
                            "Grab",
                            Command::Grab,
                        ),
                        (known.has_arrow, icon::CROSSHAIR, "Fire", Command::Fire),
                    ] {
                        ui.add_enabled_ui(is_possible, |ui| {
                            give(ui, shell, button(symbol, word), word, command)
                        });
                    }
                    ui.with_layout(
                        egui::Layout::left_to_right(egui::Align::Center),
                        |ui| match &kit.caption {
                            Some(caption) => {
                                _ = ui.add(
                                    egui::Label::new(strong(caption, 15.0).color(AGENT)).wrap(),
                                )
                            }
                            None => _ = ui.add(egui::Label::new(senses(state)).wrap()),
                        },
                    );
                });
            });
    }

    fn section(kit: &mut Kit, session: &mut Session<Self>, ui: &mut Ui, shell: &mut Shell) {
        answer(kit, session, ui);
        let (rules, side) = (session.world().rules, session.world().grid.height());
        ui.label(quiet(if rules == Rules::Robot {
            "Robot rules: glitter is felt beside the gold."
        } else {
            "Classic rules: glitter is felt on the gold."
        }));
        switch(ui, &mut shell.settings().shows_flags, "What can be proved");
        switch(ui, &mut shell.settings().shows_odds, "Probabilities");
        if shell.settings().shows_odds
            && kit.odds.as_ref().is_some_and(|(_, odds)| odds.is_estimate)
        {
            ui.label(quiet(
                "So many breezes are tangled together that these are estimates.",
            ));
        }
        tools(ui, shell, rules, side);
    }

    fn overlay(kit: &Kit, session: &Session<Self>, picture: &mut Picture, settings: &Settings) {
        let state = session.attempt().state();
        if let Some((_, odds)) = kit
            .odds
            .as_ref()
            .filter(|_| settings.shows_odds && state.ending.is_none())
        {
            state.knowledge.draw_odds(odds, picture);
        }
        state.knowledge.draw_rulers(picture);
        if let Some(Question { cell, proof: None }) = kit.asked {
            picture
                .add(Layer::Marks, Art::Frame, centre_of(cell))
                .stretched(vec2(1.04, 1.04))
                .tinted(palette::PLAYER.faded(0.7));
        }
    }

    fn is_revealed(_: &Kit, _: &Session<Self>, settings: &Settings) -> bool {
        settings.shows_flags && !settings.shows_odds
    }

    fn point(kit: &mut Kit, session: &mut Session<Self>, pointer: &Pointer, _: &mut Shell) {
        let (response, world) = (&pointer.response, session.world().clone());
        if !response.clicked() && !response.secondary_clicked() {
            return;
        }
        kit.asked = pointer.place(&*world).map(|place| {
            let (cell, known) = (world.grid.cell(place), &session.attempt().state().knowledge);
            let reason = known.reason(cell, &Odds::of(known));
            super::walk_on_click(session, pointer);
            Question {
                cell,
                proof: (session.phase() == Phase::Walking).then_some(reason),
            }
        });
    }
}

/// What is known of the square that was clicked. No click takes a risk, so a button offers it.
fn answer(kit: &Kit, session: &mut Session<Wumpus>, ui: &mut Ui) {
    let state = session.attempt().state();
    let Some((Question { cell, proof }, (_, odds))) = kit.asked.as_ref().zip(kit.odds.as_ref())
    else {
        ui.label(quiet(
            "Click a square to learn what is known of it, and why.",
        ));
        return;
    };
    let reason = proof
        .clone()
        .unwrap_or_else(|| state.knowledge.reason(*cell, odds));
    banner(ui, icon::QUESTION, &format!("{cell}  {reason}"), PLAYER);
    if let Some(plan) = state
        .knowledge
        .gamble_on(*cell)
        .filter(|_| state.ending.is_none())
    {
        let words = format!("Risk it: {} deadly", odds.percent(odds.death[*cell]));
        if ui
            .add(button(icon::DICE_FIVE, &words).min_size([ui.available_width(), 32.0].into()))
            .clicked()
        {
            _ = session.lay(&plan, Mover::Hand);
        }
    }
}

/// The ways to the tournament and the remote control.
pub fn tools(ui: &mut Ui, shell: &mut Shell, rules: Rules, side: i32) {
    ui.horizontal(|ui| {
        if ui
            .add(button(icon::CHART_BAR, "Tournament"))
            .on_hover_text("Both agents play 1,000 caves")
            .clicked()
        {
            shell.go(Go::To(screens::tournament(rules, side)));
        }
        if ui
            .add(button(icon::BROADCAST, "Remote"))
            .on_hover_text("You report the percepts, and the agent moves")
            .clicked()
        {
            shell.go(Go::To(screens::remote(rules, side)));
        }
    });
}

fn senses(state: &Expedition) -> String {
    let (known, is_robot) = (&state.knowledge, state.knowledge.rules == Rules::Robot);
    let words = |percept| match percept {
        Percept::Breeze => "A breeze: there is a pit beside you.",
        Percept::Stench => "A stench: the Wumpus is near.",
        Percept::Glitter if is_robot => "Glitter: the gold is beside you.",
        Percept::Glitter | Percept::Gold => "The gold is here: grab it!",
        Percept::Bump => "Bump! That is a wall.",
        Percept::Scream => "A scream: the Wumpus is dead.",
    };
    let mut felt: Vec<&str> = state.percepts.iter().map(words).collect();
    felt.extend(
        known
            .has_gold
            .then_some("You have the gold: climb out at the ladder."),
    );
    if felt.is_empty() {
        "You feel nothing: every square beside you is safe.".to_owned()
    } else {
        felt.join("  ")
    }
}
