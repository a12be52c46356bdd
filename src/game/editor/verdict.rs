//! The solver's judgement, in words.

use bevy_egui::egui::{Color32, Ui};

use super::judge::{Finding, Judgement};
use crate::game::ui::theme::{DANGER, PLAYER, QUIET, SUCCESS};
use crate::game::ui::widgets::{banner, icon, strong, switch};
use crate::text::{counted, sentence};

const MOST_FAULTS: usize = 5;

/// Returns whether the switch that shows the solution was pressed.
pub fn show(ui: &mut Ui, judgement: &Judgement, mut shows_solution: bool) -> bool {
    let (symbol, text, colour) = headline(judgement);
    let has_plan: bool = matches!(
        judgement.finding,
        Finding::Solvable { .. } | Finding::OnlyByLuck
    );
    ui.label(strong("The solver's verdict", 15.0));
    banner(ui, symbol, &text, colour);
    for fault in judgement.faults_and_warnings().take(MOST_FAULTS) {
        banner(ui, icon::WARNING, &sentence(&fault.text), DANGER);
    }
    has_plan && switch(ui, &mut shows_solution, "Show the solution").changed()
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
                (_, false, true) => ("Solvable", "looking for fewer"),
                (_, false, false) => ("Solvable", "not proved optimal"),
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
