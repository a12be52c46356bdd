//! The solver's judgement, in words.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Color32, Ui};

use super::draft::EditDraft;
use super::intent::notice::Intent;
use super::judge::{Finding, Judgement};
use crate::game::input::command::Command;
use crate::game::ui::controls::Controls;
use crate::game::ui::theme::{DANGER, PLAYER, QUIET, SUCCESS};
use crate::game::ui::widgets::{banner, icon, strong, switch};
use crate::text::{counted, sentence};

const MOST_FAULTS: usize = 5;

pub fn show(
    ui: &mut Ui,
    intent: &Intent,
    mut shows_solution: bool,
    controls: &mut Controls,
    edits: &mut MessageWriter<EditDraft>,
) {
    let judgement: &Judgement = intent.judgement;
    let (symbol, text, colour) = headline(judgement);
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.label(strong("The solver's verdict", 15.0));
    banner(ui, symbol, &text, colour);
    let words: &str = match intent.saving() {
        Some(_) => "Show the shorter way",
        None => "Show the solution",
    };
    if judgement.has_plan() && switch(ui, &mut shows_solution, words).changed() {
        controls.send(Command::Hint);
    }
    // There may be room for only one of the two, so the more pressing comes first.
    if !intent.is_upset() {
        faults(ui, judgement);
    }
    edits.write_batch(intent.show(ui));
    if intent.is_upset() {
        faults(ui, judgement);
    }
}

fn faults(ui: &mut Ui, judgement: &Judgement) {
    for fault in judgement.faults_and_warnings().take(MOST_FAULTS) {
        banner(ui, icon::WARNING, &sentence(&fault.text), DANGER);
    }
}

/// A symbol, the words, and their colour.
fn headline(judgement: &Judgement) -> (&'static str, String, Color32) {
    let (symbol, text, colour): (&str, &str, Color32) = match judgement.finding {
        _ if !judgement.faults.is_empty() => (icon::PENCIL_SIMPLE, "Not playable yet.", QUIET),
        _ if !judgement.has_goal => (
            icon::INFO,
            "No quest, so the player roams. Choose a room and make it the goal.",
            QUIET,
        ),
        Finding::Solvable {
            moves,
            cost,
            is_optimal,
            difficulty,
        } => {
            let (how, proof) = match (judgement.is_open, is_optimal, judgement.is_thinking) {
                (false, ..) => ("Can be won by logic alone", "the cautious agent's"),
                (_, true, _) => ("Solvable", "optimal"),
                (_, false, true) => ("Solvable", "unproved so far"),
                (_, false, false) => ("Solvable", "unproved"),
            };
            let moves: String = counted(moves, "move", "moves");
            let par: String = match cost {
                Some(cost) => format!("cost {cost} in {moves}"),
                None => moves,
            };
            let text: String = format!("{how}. {difficulty:?}.\nPar {par}, {proof}.");
            return (icon::CHECK_CIRCLE, text, SUCCESS);
        }
        Finding::OnlyByLuck => (
            icon::DICE_FIVE,
            "Can be won only by luck: the explorer must guess.",
            PLAYER,
        ),
        Finding::Impossible => (icon::PROHIBIT, "Impossible: it cannot be won.", DANGER),
        Finding::Unknown if judgement.is_thinking => (icon::HOURGLASS, "Not known yet…", QUIET),
        Finding::Unknown => (icon::HOURGLASS, "Not known: the solver gave up.", PLAYER),
    };
    (symbol, text.to_owned(), colour)
}
