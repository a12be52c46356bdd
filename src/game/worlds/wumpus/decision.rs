//! The agent's decision in the side panel: a sentence, and the choices that it weighed.

use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Sense, Ui, vec2};

use crate::game::ui::theme::{self, AGENT, PANEL, PLAYER, QUIET, TEXT};
use crate::game::ui::widgets::{banner, icon, quiet, strong};
use crate::worlds::wumpus::{Aim, Briefing, Prospect};

const MOST_ROWS: usize = 8;
const ROW_HEIGHT: f32 = 22.0;
/// From a row's right end to that of its chance.
const WORTH_WIDTH: f32 = 62.0;

pub fn show(ui: &mut Ui, briefing: &Briefing, is_under_way: bool) {
    let heading: &str = if is_under_way {
        "It has decided"
    } else {
        "Its last decision"
    };
    ui.label(strong(heading, 15.0));
    let (symbol, colour) = emblem(briefing);
    banner(ui, symbol, &briefing.sentence, colour);
    if let Some(reckoning) = briefing.reckoning {
        ui.scope(|ui| table(ui, &briefing.prospects, colour));
        ui.label(quiet(reckoning));
    }
    ui.separator();
}

/// A symbol and a colour for the kind of decision.
pub fn emblem(briefing: &Briefing) -> (&'static str, Color32) {
    match briefing.aim {
        Aim::Step(_) if briefing.is_gamble => (icon::DICE_FIVE, PLAYER),
        Aim::Step(_) => (icon::FOOTPRINTS, AGENT),
        Aim::Shoot(_) => (icon::CROSSHAIR, AGENT),
        Aim::Grab => (icon::HAND_GRABBING, AGENT),
        Aim::Home => (icon::LADDER_SIMPLE, AGENT),
    }
}

fn table(ui: &mut Ui, prospects: &[Prospect], colour: Color32) {
    ui.spacing_mut().item_spacing.y = 0.0;
    row(ui, ["Choice", "Odds", "Worth"], QUIET, false);
    // However many shots there are, going home is what they must beat.
    let is_listed = |(rank, it): &(usize, &Prospect)| *rank < MOST_ROWS || it.aim == Aim::Home;
    let mut left_out: usize = prospects.len();
    for (rank, prospect) in prospects.iter().enumerate().filter(is_listed) {
        let worth: Option<String> = prospect.worth_in_figures();
        let colour: Color32 = match worth {
            _ if rank == 0 => colour,
            Some(_) => TEXT,
            None => QUIET,
        };
        let worth: &str = worth.as_deref().unwrap_or("–");
        let name: String = prospect.aim.name();
        row(ui, [&name, &prospect.chance, worth], colour, rank == 0);
        left_out -= 1;
    }
    if left_out > 0 {
        row(ui, [&format!("and {left_out} more"), "", ""], QUIET, false);
    }
}

fn row(ui: &mut Ui, [name, chance, worth]: [&str; 3], colour: Color32, is_chosen: bool) {
    let size: egui::Vec2 = vec2(ui.available_width(), ROW_HEIGHT);
    let rect: Rect = ui.allocate_exact_size(size, Sense::hover()).0;
    let painter: &egui::Painter = ui.painter();
    let font: FontId = FontId::proportional(14.0);
    let mut worth_font: FontId = font.clone();
    if is_chosen {
        let band: Rect = rect.expand2(vec2(5.0, 0.0));
        painter.rect_filled(band, 5, PANEL.lerp_to_gamma(colour, 0.16));
        worth_font = theme::bold(14.0);
    }
    let left: egui::Pos2 = rect.left_center();
    let right: egui::Pos2 = rect.right_center();
    let middle: egui::Pos2 = right - vec2(WORTH_WIDTH, 0.0);
    painter.text(left, Align2::LEFT_CENTER, name, font.clone(), colour);
    painter.text(middle, Align2::RIGHT_CENTER, chance, font, colour);
    painter.text(right, Align2::RIGHT_CENTER, worth, worth_font, colour);
}
