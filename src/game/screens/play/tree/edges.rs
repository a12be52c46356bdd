//! The lines from parents to children.

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, pos2};

use super::scene::{Detail, SPECK, Scene};
use crate::game::ui::theme::{AGENT, TEXT};
use crate::play::tree::{Fate, Node};

const EDGE: Color32 = Color32::from_rgb(0x4a, 0x54, 0x6c);

pub fn paint_all(painter: &Painter, scene: &Scene) {
    // From afar there are thousands, which one mesh draws far sooner than as many shapes.
    let mut mesh: Mesh = Mesh::default();
    for &(node, _) in &scene.seen {
        let Some(parent) = scene.tree.parent_of(node) else {
            continue;
        };
        if scene.detail == Detail::Specks {
            add_hairline(&mut mesh, scene.at(parent.at), scene.at(node.at));
        } else {
            painter.line(route(scene, parent, node), Stroke::new(1.5, EDGE));
        }
    }
    painter.add(mesh);
}

fn add_hairline(mesh: &mut Mesh, from: Pos2, to: Pos2) {
    let side: Vec2 = 0.5 * (to - from).normalized().rot90();
    let first: u32 = mesh.vertices.len() as u32;
    for corner in [from - side, from + side, to - side, to + side] {
        mesh.colored_vertex(corner, EDGE.gamma_multiply(0.7));
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first + 1, first + 2, first + 3);
}

/// The way from the root to the current node or, once it is found, the plan.
pub fn paint_ways(painter: &Painter, scene: &Scene, current: Option<&Node>) {
    let width: f32 = (scene.size().x / 5.0).clamp(2.0, 5.0);
    for end in scene.tree.plan_ends(scene.step) {
        paint_way(painter, scene, end, Stroke::new(width, AGENT));
    }
    if let Some(node) = current.filter(|node| node.fate(scene.step) == Some(Fate::Current)) {
        paint_way(painter, scene, node, Stroke::new(0.7 * width, TEXT));
    }
}

fn paint_way(painter: &Painter, scene: &Scene, end: &Node, stroke: Stroke) {
    let rows_a_line: usize = (f64::from(SPECK) / scene.camera.pitch.y).ceil() as usize;
    let mut below: &Node = end;
    for above in scene.tree.ancestry(end).step_by(rows_a_line.max(1)).skip(1) {
        let reach: Rect = Rect::from_two_pos(scene.at(above.at), scene.at(below.at));
        if scene.rect.intersects(reach) {
            painter.line(route(scene, above, below), stroke);
        }
        below = above;
    }
}

/// Between cards a line turns square corners, so that it passes behind none.
fn route(scene: &Scene, parent: &Node, child: &Node) -> Vec<Pos2> {
    let from: Pos2 = scene.at(parent.at);
    let to: Pos2 = scene.at(child.at);
    if scene.detail < Detail::Pictures || from.x == to.x {
        return vec![from, to];
    }
    let between: f32 = from.y.midpoint(to.y);
    vec![from, pos2(from.x, between), pos2(to.x, between), to]
}
