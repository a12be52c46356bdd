//! A node from near by: its position, its move and its values.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align, Color32, FontId, Galley, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::captions::Captions;
use super::scene::{Detail, PORTRAIT, Scene};
use super::signs;
use crate::game::ui::theme::{self, BACKGROUND, DANGER, PANEL, QUIET, TEXT};
use crate::game::ui::thumbnail;
use crate::picture::{Area, Quad};
use crate::play::tree::{Fate, Node};
use crate::text::thousands;
use crate::worlds::Puzzle;

/// Round the picture, and from one line of text to the next, at a card's usual size.
const BORDER: f32 = 4.0;
const LINE: f32 = 18.0;

pub fn paint<W: Puzzle>(
    ui: &Ui,
    scene: &Scene,
    (node, fate): (&Node, Fate),
    quads: &[Quad],
    captions: &Captions<W>,
) {
    let painter: &Painter = ui.painter();
    let zoom: f32 = scene.zoom();
    let card: Rect = scene.rect_of(node);
    let colour: Color32 = signs::colour(fate, node.root);
    let picture: Rect =
        Rect::from_min_size(card.min + vec2(BORDER, BORDER) * zoom, PORTRAIT * zoom);
    frame(painter, card, fate, colour);
    painter.rect_filled(picture, 0, BACKGROUND);
    thumbnail::paint(ui, picture, &scaled(quads, zoom));
    if matches!(fate, Fate::Pruned | Fate::CutOff | Fate::Superseded) {
        painter.rect_filled(picture, 0, BACKGROUND.gamma_multiply(0.35));
    }
    let radius: f32 = (8.0 * zoom).max(5.5);
    painter.circle_filled(card.left_top(), 1.5 * radius, BACKGROUND);
    signs::paint(painter, card.left_top(), radius, fate, node.root);
    let room: Rect = card.with_min_y(picture.bottom()).shrink2(vec2(3.0, 0.0));
    let lines: Vec<Line> = match scene.detail {
        Detail::Cards => in_full(node, fate, captions),
        _ => in_brief(node, captions, room.height() >= 2.0 * LINE),
    };
    write(painter, room, zoom.max(1.0), lines);
}

/// What waits or was left out has a broken edge.
fn frame(painter: &Painter, card: Rect, fate: Fate, colour: Color32) {
    match fate {
        Fate::Current | Fate::Planned | Fate::Expanded => {
            let width: f32 = if fate == Fate::Expanded { 1.5 } else { 3.0 };
            let fill: Color32 = PANEL.lerp_to_gamma(colour, 0.14);
            painter.rect(card, 6, fill, (width, colour), StrokeKind::Outside);
        }
        Fate::Frontier | Fate::Pruned | Fate::CutOff | Fate::Superseded => {
            let dash: f32 = if fate == Fate::Frontier { 9.0 } else { 3.0 };
            let corners: [Pos2; 5] = [
                card.left_top(),
                card.right_top(),
                card.right_bottom(),
                card.left_bottom(),
                card.left_top(),
            ];
            painter.rect_filled(card, 0, PANEL);
            let edge: Stroke = Stroke::new(1.5, colour);
            painter.extend(Shape::dashed_line(&corners, edge, dash, 4.0));
        }
    }
}

fn scaled(quads: &[Quad], zoom: f32) -> Vec<Quad> {
    let scale = |&quad: &Quad| Quad {
        area: Area {
            min: quad.area.min * zoom,
            max: quad.area.max * zoom,
        },
        ..quad
    };
    quads.iter().map(scale).collect()
}

/// Some text, its colour, and how many rows it may take. The first line of a card is bold.
type Line = (String, Color32, usize);

fn in_full<W: Puzzle>(node: &Node, fate: Fate, captions: &Captions<W>) -> Vec<Line> {
    let title: Line = (captions.title(node), TEXT, 1);
    if let Some(reason) = captions.dead_end(node) {
        return vec![title, (reason.to_owned(), DANGER, 2)];
    }
    let standing: String = match (fate, node.expanded_at()) {
        (Fate::Expanded | Fate::Current | Fate::Planned, Some(step)) => {
            format!("step {}", thousands(step))
        }
        _ => signs::word(fate).to_lowercase(),
    };
    let values: String = captions.values_in_a_row(node, " ");
    vec![title, (values, TEXT, 1), (standing, QUIET, 1)]
}

fn in_brief<W: Puzzle>(node: &Node, captions: &Captions<W>, has_two_lines: bool) -> Vec<Line> {
    let title: Option<Line> = has_two_lines.then(|| (captions.title(node), TEXT, 1));
    let value: Option<Line> = match captions.values(node).pop() {
        Some((name, value)) => Some((format!("{name} {value}"), TEXT, 1)),
        None => captions
            .dead_end(node)
            .map(|_| ("pruned".into(), DANGER, 1)),
    };
    title.into_iter().chain(value).collect()
}

fn write(painter: &Painter, room: Rect, growth: f32, lines: Vec<Line>) {
    // Whole sizes only, since each new one is drawn afresh into the font's atlas.
    let size: f32 = (14.0 * growth).floor();
    let lay_out = |(index, (text, colour, max_rows)): (usize, Line)| {
        let font: FontId = match index {
            0 => theme::bold(size),
            _ => FontId::proportional(size),
        };
        let mut job: LayoutJob = LayoutJob::simple(text, font, colour, room.width());
        job.halign = Align::Center;
        job.wrap = TextWrapping {
            max_rows,
            break_anywhere: max_rows == 1,
            ..job.wrap
        };
        painter.layout_job(job)
    };
    let galleys: Vec<Arc<Galley>> = lines.into_iter().enumerate().map(lay_out).collect();
    let height: f32 = galleys.iter().map(|galley| galley.size().y).sum();
    let mut top: f32 = room.center().y - height / 2.0;
    for galley in galleys {
        let next: f32 = top + galley.size().y;
        painter.galley(pos2(room.center().x, top), galley, TEXT);
        top = next;
    }
}
