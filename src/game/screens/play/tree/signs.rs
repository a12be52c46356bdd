//! The shape, the colour and the word for each fate of a node.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::game::ui::theme::{self, AGENT, BACKGROUND, DANGER, EXPLORED, PLAYER, QUIET, TEXT};
use crate::picture::palette::EXPLORED_FROM_GOAL;
use crate::play::tree::Fate;
use crate::search::End;

pub fn word(fate: Fate) -> &'static str {
    match fate {
        Fate::Current => "Current",
        Fate::Expanded => "Expanded",
        Fate::Frontier => "Frontier",
        Fate::Pruned => "Pruned",
        Fate::CutOff => "Cut off",
        Fate::Superseded => "Superseded",
        Fate::Planned => "Plan",
    }
}

pub fn colour(fate: Fate, root: End) -> Color32 {
    match fate {
        Fate::Current => TEXT,
        Fate::Expanded if root == End::Goal => theme::colour(EXPLORED_FROM_GOAL),
        Fate::Expanded => EXPLORED,
        Fate::Frontier | Fate::Planned => AGENT,
        Fate::Pruned => DANGER,
        Fate::CutOff => PLAYER,
        Fate::Superseded => QUIET,
    }
}

/// The colour in which a value can be read on the sign, if it has room for one.
pub fn ink(fate: Fate) -> Option<Color32> {
    match fate {
        Fate::Current | Fate::Planned => Some(BACKGROUND),
        Fate::Expanded | Fate::CutOff => Some(TEXT),
        Fate::Frontier => Some(AGENT),
        Fate::Pruned | Fate::Superseded => None,
    }
}

pub fn paint(painter: &Painter, at: Pos2, radius: f32, fate: Fate, root: End) {
    let colour: Color32 = colour(fate, root);
    let line: Stroke = Stroke::new((radius / 4.0).clamp(1.2, 2.0), colour);
    let point = |x: f32, y: f32| at + radius * vec2(x, y);
    let square: Rect = Rect::from_center_size(at, Vec2::splat(1.8 * radius));
    match fate {
        Fate::Expanded => {
            painter.circle_filled(at, radius, colour);
        }
        Fate::Frontier => {
            painter.circle(at, radius - line.width, BACKGROUND, line);
        }
        Fate::Current => {
            let corners = [(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)];
            let corners: Vec<Pos2> = corners.map(|(x, y)| point(x, y)).into();
            painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        }
        Fate::Planned => {
            painter.rect_filled(square, radius / 4.0, colour);
        }
        Fate::CutOff => {
            let corners = [(-1.15, -0.7), (1.15, -0.7), (0.0, 1.25)];
            let corners: Vec<Pos2> = corners.map(|(x, y)| point(x, y)).into();
            painter.add(Shape::convex_polygon(corners, BACKGROUND, line));
        }
        Fate::Pruned => {
            let line: Stroke = Stroke::new(1.4 * line.width, colour);
            painter.line_segment([point(-0.65, -0.65), point(0.65, 0.65)], line);
            painter.line_segment([point(-0.65, 0.65), point(0.65, -0.65)], line);
        }
        Fate::Superseded => {
            let square: Rect = square.shrink(0.15 * radius);
            painter.rect(square, 0, BACKGROUND, line, StrokeKind::Inside);
            painter.line_segment([point(-0.7, 0.7), point(0.7, -0.7)], line);
        }
    }
}
