//! The card under the field: what is wrong with the script, or how sound it is.

use bevy_egui::egui::{Button, Color32, Label, Ui, vec2};

use crate::game::ui::theme::{DANGER, PLAYER, QUIET, SUCCESS, TEXT};
use crate::game::ui::widgets::{button, glyph, icon, strong, tinted_frame};
use crate::own::ScriptError;
use crate::own::trial::{Soundness, Verdict};
use crate::text::{one_line, sentence, shortened};
use crate::worlds::Puzzle;

const LONGEST_ERROR: usize = 240;
const MEANINGS: &str = "Admissible: it never guesses more than the true cost, so A* finds a plan \
    of least cost.\nConsistent: over one move it never falls by more than that move costs, so A* \
    expands no state twice.";

/// What the button by a counterexample would do.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    Show,
    ShowThroughFog,
    GoBack,
}

/// True if the button was pressed.
pub fn show<W: Puzzle>(ui: &mut Ui, verdict: &Verdict<W>, offer: Offer) -> bool {
    let (symbol, colour): (&str, Color32) = match verdict.soundness {
        Soundness::Sound => (icon::CHECK_CIRCLE, SUCCESS),
        Soundness::Unproved => (icon::QUESTION, QUIET),
        Soundness::Inconsistent => (icon::WARNING, PLAYER),
        Soundness::Inadmissible => (icon::X_CIRCLE, DANGER),
    };
    let face: Button = match offer {
        Offer::Show => button(icon::EYE, "Show me"),
        Offer::ShowThroughFog => button(icon::EYE, "Show me (reveals the map)"),
        Offer::GoBack => button(icon::ARROW_U_UP_LEFT, "Back to my position"),
    };
    let mut is_pressed: bool = false;
    let card = ui.scope(|ui| {
        card(ui, symbol, verdict.headline, colour, |ui| {
            ui.label(&verdict.detail);
            if verdict.flaw.is_some() {
                is_pressed = ui
                    .add(face.min_size(vec2(ui.available_width(), 28.0)))
                    .clicked();
            }
        });
    });
    card.response.on_hover_text(MEANINGS);
    is_pressed
}

/// Under fog it does not say in which room the error came.
pub fn show_error(ui: &mut Ui, error: &ScriptError, is_fogged: bool) {
    let headline: String = match error.position {
        Some((line, column)) => format!("Error at line {line}, column {column}"),
        None => "Error".to_owned(),
    };
    let cause: &str = if is_fogged {
        error.cause_alone()
    } else {
        &error.cause
    };
    show_trouble(ui, &headline, cause);
}

pub fn show_trouble(ui: &mut Ui, headline: &str, cause: &str) {
    card(ui, icon::WARNING, headline, DANGER, |ui| {
        ui.label(sentence(&shortened(&one_line(cause), LONGEST_ERROR)));
    });
}

pub fn show_waiting(ui: &mut Ui, headline: &str, detail: &str) {
    card(ui, icon::HOURGLASS, headline, QUIET, |ui| {
        ui.label(detail);
    });
}

fn card(ui: &mut Ui, symbol: &str, headline: &str, colour: Color32, body: impl FnOnce(&mut Ui)) {
    tinted_frame(colour).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal(|ui| {
            ui.label(glyph(symbol).color(colour));
            let ink: Color32 = colour.lerp_to_gamma(TEXT, 0.25);
            ui.add(Label::new(strong(headline, 14.5).color(ink)).wrap());
        });
        body(ui);
    });
}
