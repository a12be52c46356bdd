//! Wumpus's part of the side panel: the agent's decision, and what is known of a square.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::aids::Aids;
use super::briefed::{Briefed, is_under_way};
use super::decision;
use super::reasons::{Asked, KnownOdds};
use super::toll::{Aid, Switch};
use crate::game::route::Go;
use crate::game::session::level::{ChosenAgent, Controller, Timeline};
use crate::game::session::moves::MakeMoves;
use crate::game::session::unaided::Unaided;
use crate::game::ui::cave_tools::cave_tools;
use crate::game::ui::controls::Controls;
use crate::game::ui::section::SideSection;
use crate::game::ui::theme::PLAYER;
use crate::game::ui::widgets::{banner, button, icon, quiet, switch};
use crate::worlds::Wumpus;
use crate::worlds::wumpus::{Action, Expedition, Odds, Rules};

type Cave = (
    Entity,
    &'static Timeline<Wumpus>,
    &'static KnownOdds,
    &'static Aids,
    Option<&'static Asked>,
    &'static Controller,
    Option<&'static Briefed>,
    &'static ChosenAgent,
);

/// What the section reads and writes.
#[derive(SystemParam)]
pub struct CaveSection<'w, 's> {
    level: Single<'w, 's, Cave>,
    unaided: Query<'w, 's, (), With<Unaided>>,
    moves: MessageWriter<'w, MakeMoves<Wumpus>>,
    switches: MessageWriter<'w, Switch>,
    go: MessageWriter<'w, Go>,
}

impl SideSection for Wumpus {
    type Param = CaveSection<'static, 'static>;

    fn show_section(section: &mut CaveSection, ui: &mut Ui, _: &mut Controls) {
        let (level, timeline, held, aids, asked, &controller, briefed, chosen) = *section.level;
        if let Some(briefed) = briefed {
            decision::show(ui, briefed, is_under_way(timeline, controller));
        } else if controller == Controller::Searching {
            ui.label(quiet("Deciding…"));
        }
        match asked {
            Some(asked) => {
                let gamble: Option<Vec<Action>> = answer(ui, timeline.state(), &held.odds, asked);
                section
                    .moves
                    .write_batch(gamble.map(|plan| MakeMoves::walk(level, plan)));
            }
            None if aids.shows_any() => {
                ui.label(quiet(
                    "Click a square to learn what is known of it, and why.",
                ));
            }
            None => {}
        }
        if section.unaided.contains(level) {
            ui.label(quiet("This pack hides proofs and probabilities."));
        } else {
            aid_switches(ui, *aids, &mut section.switches);
        }
        if aids.shows_odds && held.odds.is_estimate {
            ui.label(quiet(
                "So many breezes are tangled together that these are estimates.",
            ));
        }
        let rules: Rules = timeline.world.rules;
        let side: i32 = timeline.world.grid.height();
        section
            .go
            .write_batch(cave_tools(ui, rules, side, chosen.program()).map(Go::To));
    }
}

fn aid_switches(ui: &mut Ui, aids: Aids, switches: &mut MessageWriter<Switch>) {
    for (aid, name, mut is_on) in [
        (Aid::Flags, "What can be proved", aids.shows_flags),
        (Aid::Odds, "Probabilities", aids.shows_odds),
    ] {
        if switch(ui, &mut is_on, name).changed() {
            switches.write(Switch { aid, is_on });
        }
    }
}

/// No click takes a risk, so a button offers it. Returns the risky moves, if it is pressed.
fn answer(ui: &mut Ui, state: &Expedition, odds: &Odds, asked: &Asked) -> Option<Vec<Action>> {
    let Asked { cell, proof } = asked;
    let reason: String = proof
        .clone()
        .unwrap_or_else(|| state.knowledge.reason(*cell, odds));
    banner(ui, icon::QUESTION, &format!("{cell}  {reason}"), PLAYER);
    let plan: Vec<Action> = state
        .knowledge
        .gamble_on(*cell)
        .filter(|_| state.ending.is_none())?;
    let words: String = format!("Risk it: {} deadly", odds.percent(odds.death[*cell]));
    let risk: egui::Button =
        button(icon::DICE_FIVE, &words).min_size([ui.available_width(), 32.0].into());
    ui.add(risk).clicked().then_some(plan)
}
