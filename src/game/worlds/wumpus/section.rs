//! Wumpus's part of the side panel: what is known of a square, and why.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::reasons::{Asked, KnownOdds};
use crate::game::route::Go;
use crate::game::session::level::Timeline;
use crate::game::session::moves::MakeMoves;
use crate::game::ui::cave_tools::cave_tools;
use crate::game::ui::controls::Controls;
use crate::game::ui::section::SideSection;
use crate::game::ui::theme::PLAYER;
use crate::game::ui::widgets::{banner, button, icon, quiet};
use crate::worlds::Wumpus;
use crate::worlds::wumpus::{Action, Expedition, Odds, Rules};

type Cave = (
    Entity,
    &'static Timeline<Wumpus>,
    &'static KnownOdds,
    Option<&'static Asked>,
);

/// What the section reads and writes.
#[derive(SystemParam)]
pub struct CaveSection<'w, 's> {
    level: Single<'w, 's, Cave>,
    moves: MessageWriter<'w, MakeMoves<Wumpus>>,
    go: MessageWriter<'w, Go>,
}

impl SideSection for Wumpus {
    type Param = CaveSection<'static, 'static>;

    fn show_section(section: &mut CaveSection, ui: &mut Ui, controls: &mut Controls) {
        let (level, timeline, held, asked) = *section.level;
        match asked {
            Some(asked) => {
                let gamble: Option<Vec<Action>> = answer(ui, timeline.state(), &held.odds, asked);
                section
                    .moves
                    .write_batch(gamble.map(|plan| MakeMoves::walk(level, plan)));
            }
            None => {
                ui.label(quiet(
                    "Click a square to learn what is known of it, and why.",
                ));
            }
        }
        let rules: Rules = timeline.world.rules;
        ui.label(quiet(match rules {
            Rules::Robot => "Robot rules: glitter is felt beside the gold.",
            Rules::Classic => "Classic rules: glitter is felt on the gold.",
        }));
        controls.setting_switch(ui, "What can be proved", |it| &mut it.shows_flags);
        controls.setting_switch(ui, "Probabilities", |it| &mut it.shows_odds);
        if controls.settings().shows_odds && held.odds.is_estimate {
            ui.label(quiet(
                "So many breezes are tangled together that these are estimates.",
            ));
        }
        let side: i32 = timeline.world.grid.height();
        section
            .go
            .write_batch(cave_tools(ui, rules, side).map(Go::To));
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
