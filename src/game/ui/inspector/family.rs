//! The current node under its parent, among its siblings, and over its children.

use bevy_egui::egui::{self, Align2, Color32, FontId, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};

use super::place::about_node;
use crate::game::ui::theme::{
    self, AGENT, BACKGROUND, DANGER, EXPLORED, HOVER, PLAYER, QUIET, TEXT,
};
use crate::play::{Finding, reasons};
use crate::search::{Record, RecordId, Trace};
use crate::worlds::Puzzle;

const MOST_BRANCHES: usize = 7;
const RADIUS: f32 = 16.0;

/// Each node shows the value that decides. Returns the one that the pointer is on.
pub fn show<W: Puzzle>(
    ui: &mut Ui,
    world: &W,
    found: &Finding<W>,
    current: RecordId,
    step: u64,
) -> Option<RecordId> {
    let trace: &Trace = &found.trace;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 156.0), Sense::hover());
    let painter: &egui::Painter = ui.painter();
    let nodes: Vec<(RecordId, Pos2)> = lay_out(trace, current, rect);
    let pointed: Option<RecordId> = response.hover_pos().and_then(|pointer| {
        let under = nodes.iter().find(|(_, at)| at.distance(pointer) <= RADIUS);
        under.map(|&(id, _)| id)
    });
    painter.rect_filled(rect, 8, BACKGROUND);
    for &(id, at) in &nodes {
        let parent: Option<RecordId> = trace.record(id).parent;
        if let Some(&(_, above)) = nodes.iter().find(|&&(other, _)| Some(other) == parent) {
            let colour: Color32 = if id == current { TEXT } else { HOVER };
            painter.line_segment([above, at], Stroke::new(1.5, colour));
        }
    }
    for &(id, at) in &nodes {
        let value: String = reasons::values(found, id).pop().unwrap_or_default().1;
        if pointed == Some(id) {
            painter.circle_stroke(at, RADIUS + 3.5, Stroke::new(2.0, TEXT));
        }
        node(painter, at, trace.record(id), value, id == current, step);
    }
    let caption: String = match reasons::values(found, current).last() {
        Some((name, _)) => format!("Parent, siblings and children, by {name}"),
        None => "Parent, siblings and children".to_owned(),
    };
    let foot: Pos2 = rect.center_bottom() - vec2(0.0, 6.0);
    painter.text(
        foot,
        Align2::CENTER_BOTTOM,
        caption,
        FontId::proportional(14.0),
        QUIET,
    );
    if let Some(id) = pointed {
        response.on_hover_text(about_node(world, found, id, step));
    }
    pointed
}

/// Siblings keep the order in which they were made, since ties go by it.
fn lay_out(trace: &Trace, current: RecordId, rect: Rect) -> Vec<(RecordId, Pos2)> {
    let parent: Option<RecordId> = trace.record(current).parent;
    let brood: Vec<RecordId> = parent.map_or(vec![current], |id| trace.children(id).collect());
    let own: usize = brood.partition_point(|&id| id < current);
    let first: usize = own
        .saturating_sub(MOST_BRANCHES / 2)
        .min(brood.len().saturating_sub(MOST_BRANCHES));
    let rows: [(Vec<RecordId>, f32); 3] = [
        (Vec::from_iter(parent), 23.0),
        (
            brood.into_iter().skip(first).take(MOST_BRANCHES).collect(),
            67.0,
        ),
        (trace.children(current).take(MOST_BRANCHES).collect(), 111.0),
    ];
    let mut nodes: Vec<(RecordId, Pos2)> = Vec::new();
    for (ids, down) in rows {
        let count: f32 = ids.len() as f32;
        let pitch: f32 = (rect.width() / count).min(52.0);
        for (index, id) in ids.into_iter().enumerate() {
            let across: f32 = (index as f32 - (count - 1.0) / 2.0) * pitch;
            nodes.push((id, rect.center_top() + vec2(across, down)));
        }
    }
    nodes
}

fn node(
    painter: &egui::Painter,
    at: Pos2,
    record: &Record,
    value: String,
    is_current: bool,
    step: u64,
) {
    let none: Color32 = Color32::TRANSPARENT;
    let (fill, edge, ink, text): (Color32, Color32, Color32, String) = match record.h {
        Err(_) => (BACKGROUND, DANGER, DANGER, "×".to_owned()),
        _ if record.is_cut_off => (BACKGROUND, none, PLAYER, value),
        _ if is_current => (TEXT, none, BACKGROUND, value),
        _ if record.is_expanded(step) => (EXPLORED, none, TEXT, value),
        _ if record.is_in_frontier(step) => (BACKGROUND, AGENT, AGENT, value),
        _ => (BACKGROUND, HOVER, QUIET, value),
    };
    let label = painter.layout_no_wrap(text, theme::bold(14.0), ink);
    let size: egui::Vec2 = vec2((label.size().x + 8.0).max(2.0 * RADIUS), 2.0 * RADIUS);
    let body: Rect = Rect::from_center_size(at, size);
    painter.rect(
        body,
        RADIUS,
        fill,
        Stroke::new(1.5, edge),
        egui::StrokeKind::Middle,
    );
    if record.is_cut_off {
        let turn = |index: u8| f32::from(index) * std::f32::consts::TAU / 32.0;
        let ring: Vec<Pos2> = (0..=32)
            .map(|index| at + egui::Vec2::angled(turn(index)) * size / 2.0)
            .collect();
        painter.extend(Shape::dashed_line(
            &ring,
            Stroke::new(1.5, PLAYER),
            5.0,
            3.4,
        ));
    }
    painter.galley(at - label.size() / 2.0, label, ink);
}
