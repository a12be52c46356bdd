//! The head of the frontier, in the search's own order.

use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Response, Sense, Ui, vec2};

use super::place::about_node;
use crate::game::ui::theme::{AGENT, BACKGROUND, HOVER, QUIET, TEXT};
use crate::game::ui::widgets::{quiet, strong};
use crate::play::{Finding, reasons};
use crate::search::{End, Pass, Record, RecordId, Trace};
use crate::text::{shortened, thousands};
use crate::worlds::{Agent, Puzzle};

const MOST_ROWS: usize = 7;
const ROW_HEIGHT: f32 = 22.0;
const COLUMN_WIDTH: f32 = 46.0;
/// About what a letter of a name takes.
const LETTER_WIDTH: f32 = 7.5;

/// Returns the node whose row the pointer is on.
pub fn show<W: Puzzle>(ui: &mut Ui, world: &W, found: &Finding<W>, step: u64) -> Option<RecordId> {
    let trace: &Trace = &found.trace;
    let is_stack: bool = trace.pass(step).and_then(Pass::limit).is_some();
    let title: &str = if is_stack {
        "Stack, top first"
    } else if found.agent() == Agent::Program {
        "Frontier, as later asked for"
    } else {
        "Frontier, next first"
    };
    let [waiting, held] = trace.sizes(step).map(thousands);
    // What a program holds is not known.
    let all: &str = match found.agent() {
        Agent::Program => "in the tree",
        _ => "held in memory",
    };
    let head: Vec<RecordId> = trace.frontier_head(step, MOST_ROWS);
    let mut pointed: Option<RecordId> = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(strong(title, 15.0));
        ui.label(quiet(format!("{waiting} waiting, of {held} {all}")));
        let Some(&first) = head.first() else {
            return;
        };
        ui.add_space(4.0);
        let names = reasons::values(found, first)
            .into_iter()
            .map(|(name, _)| name.to_owned());
        row(
            ui,
            "Where",
            names.collect(),
            Color32::TRANSPARENT,
            [QUIET; 2],
        );
        for (index, &id) in head.iter().enumerate() {
            let record: &Record = trace.record(id);
            let mut name: String = world.name_of(record.glimpse.place);
            if record.root == End::Goal {
                name = format!("goal’s end: {name}");
            }
            let values = reasons::values(found, id)
                .into_iter()
                .map(|(_, value)| value);
            let stripe: Color32 = [BACKGROUND, Color32::TRANSPARENT][index % 2];
            let response: Response = row(ui, &name, values.collect(), stripe, [AGENT, TEXT]);
            if response.hovered() {
                pointed = Some(id);
                response.on_hover_text(about_node(world, found, id, step));
            }
        }
    });
    pointed
}

fn row(
    ui: &mut Ui,
    name: &str,
    cells: Vec<String>,
    fill: Color32,
    [name_ink, ink]: [Color32; 2],
) -> Response {
    let (rect, response): (Rect, Response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    let painter: &egui::Painter = ui.painter();
    let font: FontId = FontId::proportional(14.0);
    let is_lit: bool = response.hovered() && name_ink != QUIET;
    painter.rect_filled(rect, 4, if is_lit { HOVER } else { fill });
    let inner: Rect = rect.shrink2(vec2(6.0, 0.0));
    let mut right: f32 = inner.right();
    for cell in cells.into_iter().rev() {
        let at: egui::Pos2 = egui::pos2(right, inner.center().y);
        let used: Rect = painter.text(at, Align2::RIGHT_CENTER, cell, font.clone(), ink);
        right -= COLUMN_WIDTH.max(used.width() + 6.0);
    }
    let name: String = shortened(
        name,
        ((right - inner.left()) / LETTER_WIDTH).max(4.0) as usize,
    );
    painter.text(
        inner.left_center(),
        Align2::LEFT_CENTER,
        name,
        font,
        name_ink,
    );
    response
}
