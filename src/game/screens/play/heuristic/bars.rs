//! A*'s nodes and its plan's cost with the script, beside those with each built-in heuristic.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Sense, Ui, pos2, vec2};

use super::trying::SECONDS;
use crate::game::ui::theme::{BACKGROUND, DANGER, EXPLORED, PLAYER, QUIET, TEXT};
use crate::own::trial::Run;
use crate::text::thousands;
use crate::worlds::Outcome;

const ROW_HEIGHT: f32 = 18.0;
const COST_WIDTH: f32 = 40.0;

/// `built_in` is `None` while those are being run.
pub fn show(ui: &mut Ui, own: &Run, built_in: Option<&[Run]>) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let others: &[Run] = built_in.unwrap_or_default();
    let all = || std::iter::once(own).chain(others);
    let most: u64 = all().map(|run| run.expanded).max().unwrap_or(0).max(1);
    let least_cost: Option<usize> = all().filter_map(|run| run.cost).min();
    let heading: Rect = next_row(ui);
    write(
        ui,
        heading,
        ["A* from the start", "Nodes", "Cost"],
        [QUIET; 2],
    );
    bar(ui, own, "Yours", PLAYER, most, least_cost);
    for run in others {
        bar(ui, run, &run.heuristic, EXPLORED, most, least_cost);
    }
    if built_in.is_none() {
        let row: Rect = next_row(ui);
        write(ui, row, ["Trying the built-in ones…", "", ""], [QUIET; 2]);
    }
}

fn next_row(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)).1
}

fn bar(ui: &mut Ui, run: &Run, name: &str, colour: Color32, most: u64, least_cost: Option<usize>) {
    let row: Rect = next_row(ui);
    let track: Rect = row.with_max_x(row.max.x - COST_WIDTH);
    let length: f32 = track.width() * run.expanded as f32 / most as f32;
    ui.painter().rect_filled(track, 3, BACKGROUND);
    ui.painter().rect_filled(
        track.with_max_x(track.min.x + length.max(2.0)),
        3,
        BACKGROUND.lerp_to_gamma(colour, 0.42),
    );
    let is_dear: bool = run.cost > least_cost;
    let (more, tip): (&str, String) = match run.status {
        Outcome::GaveUp(_) => ("+", format!("It found no plan in {SECONDS} seconds.")),
        Outcome::Solved if is_dear => ("", "There is a plan that costs less.".to_owned()),
        Outcome::Solved => ("", "Nodes expanded, and what the plan costs.".to_owned()),
        _ => ("", "It ended with no plan.".to_owned()),
    };
    let nodes: String = thousands(run.expanded) + more;
    let cost: String = run.cost.map_or("–".to_owned(), |cost| cost.to_string());
    let cost_ink: Color32 = if is_dear { DANGER } else { TEXT };
    write(ui, row, [name, &nodes, &cost], [TEXT, cost_ink]);
    ui.interact(row, ui.id().with(name), Sense::hover())
        .on_hover_text(tip);
}

fn write(ui: &Ui, row: Rect, [name, nodes, cost]: [&str; 3], [ink, cost_ink]: [Color32; 2]) {
    for (text, x, align, ink) in [
        (name, row.min.x + 5.0, Align2::LEFT_CENTER, ink),
        (
            nodes,
            row.max.x - COST_WIDTH - 5.0,
            Align2::RIGHT_CENTER,
            ink,
        ),
        (cost, row.max.x, Align2::RIGHT_CENTER, cost_ink),
    ] {
        let font: FontId = FontId::proportional(14.0);
        ui.painter()
            .text(pos2(x, row.center().y), align, text, font, ink);
    }
}
