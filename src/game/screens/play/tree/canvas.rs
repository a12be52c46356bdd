//! Paints the part of a tree that is in view.

use bevy::math::dvec2;
use bevy_egui::egui::{Align2, FontId, Mesh, Painter, Pos2, Rect, StrokeKind, Ui, pos2, vec2};

use super::captions::Captions;
use super::card;
use super::scene::{Detail, Scene, precise};
use super::state::Portraits;
use super::{edges, signs};
use crate::game::session::playable::Playable;
use crate::game::ui::theme::{self, BACKGROUND, PLAYER, QUIET, TEXT};
use crate::play::tree::{Bounds, Fate, Node};
use crate::search::End;
use crate::text::thousands;

/// The least sign on which a value can be read, and the least at which the current node is drawn.
const LEAST_WRITTEN: f32 = 23.0;
const LEAST_CURRENT: f32 = 12.0;
const DIGIT_WIDTH: f32 = 9.0;
const RULER_WIDTH: f32 = 42.0;

pub fn paint<W: Playable>(ui: &Ui, scene: &Scene, captions: &Captions<W>, portraits: &Portraits) {
    let painter: &Painter = ui.painter();
    let current: Option<&Node> = (captions.found.trace)
        .current(scene.step)
        .and_then(|record| scene.tree.node_of(record));
    edges::paint_all(painter, scene);
    if scene.detail == Detail::Specks {
        specks(painter, scene);
    }
    edges::paint_ways(painter, scene, current);
    match scene.detail {
        Detail::Specks => {}
        Detail::Signs => {
            for (node, fate) in scene.in_view() {
                sign(painter, scene, node, fate, captions);
            }
        }
        Detail::Pictures | Detail::Cards => {
            for (node, fate) in scene.in_view() {
                let quads = portraits.get(&node.record).map_or(&[][..], Vec::as_slice);
                card::paint(ui, scene, (node, fate), quads, captions);
            }
        }
    }
    if let Some(node) = current.filter(|_| scene.size().x < LEAST_CURRENT)
        && let Some(fate) = node.fate(scene.step)
    {
        let at: Pos2 = scene.at(node.at);
        signs::paint(painter, at, LEAST_CURRENT / 2.0, fate, node.root);
    }
    name_roots(painter, scene);
    ruler(painter, scene);
}

/// Rings the node that is pointed at, here or in the inspector.
pub fn light(painter: &Painter, scene: &Scene, node: &Node) {
    let ring: Rect = scene.rect_of(node).expand(5.0);
    painter.rect_stroke(ring, 10, (2.5, PLAYER), StrokeKind::Outside);
}

fn specks(painter: &Painter, scene: &Scene) {
    let mut mesh: Mesh = Mesh::default();
    for (node, fate) in scene.in_view() {
        mesh.add_colored_rect(scene.rect_of(node), signs::colour(fate, node.root));
    }
    painter.add(mesh);
}

fn sign<W: Playable>(
    painter: &Painter,
    scene: &Scene,
    node: &Node,
    fate: Fate,
    captions: &Captions<W>,
) {
    let at: Pos2 = scene.at(node.at);
    let side: f32 = scene.size().x;
    signs::paint(painter, at, side / 2.0, fate, node.root);
    if let Some(ink) = signs::ink(fate).filter(|_| side >= LEAST_WRITTEN)
        && let Some((_, value)) = captions.values(node).pop()
        && DIGIT_WIDTH * (value.len() as f32 + 0.5) <= side
    {
        painter.text(at, Align2::CENTER_CENTER, value, theme::bold(14.0), ink);
    }
}

/// Where there are two trees, each says which end it grows from.
fn name_roots(painter: &Painter, scene: &Scene) {
    if scene.tree.roots().all(|root| root.root == End::Start) {
        return;
    }
    for root in scene.tree.roots() {
        let name: &str = match root.root {
            End::Start => "From the start",
            End::Goal => "From the goal",
        };
        let at: Pos2 = scene.rect_of(root).center_top() - vec2(0.0, 10.0);
        painter.text(at, Align2::CENTER_BOTTOM, name, theme::bold(14.0), TEXT);
    }
}

/// The depth of the rows, down the left edge.
fn ruler(painter: &Painter, scene: &Scene) {
    let strip: Rect = scene.rect.with_max_x(scene.rect.left() + RULER_WIDTH);
    painter.rect_filled(strip, 0, BACKGROUND.gamma_multiply(0.9));
    let write = |y: f32, text: String| {
        let at: Pos2 = pos2(strip.center().x + 2.0, y);
        let font: FontId = FontId::proportional(14.0);
        painter.text(at, Align2::CENTER_CENTER, text, font, QUIET);
    };
    let window: Bounds = scene.camera.window(precise(scene.rect.size()));
    let stride: u64 = round_stride(26.0 / scene.camera.pitch.y);
    let first: u64 = (window.min.y as u64).next_multiple_of(stride);
    let last: u64 = window.max.y.min(scene.tree.bounds().max.y) as u64;
    write(strip.top() + 12.0, "depth".to_owned());
    for depth in (first..=last).step_by(stride as usize) {
        let y: f32 = scene.at(dvec2(0.0, depth as f64)).y;
        if y > strip.top() + 27.0 {
            write(y, thousands(depth));
        }
    }
}

/// The first of 1, 2, 5, 10, 20 and so on that is no less than `least`.
fn round_stride(least: f64) -> u64 {
    let mut strides = (0..12).flat_map(|power| [1, 2, 5].map(|it| it * 10_u64.pow(power)));
    strides.find(|&it| it as f64 >= least).unwrap_or(u64::MAX)
}
