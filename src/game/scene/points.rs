//! Between egui's geometry and the picture's.

use bevy_egui::egui;

use crate::picture::{Area, Vec2, vec2};

pub fn area(rect: egui::Rect) -> Area {
    Area {
        min: point(rect.min),
        max: point(rect.max),
    }
}

pub fn pos(point: Vec2) -> egui::Pos2 {
    egui::pos2(point.x, point.y)
}

pub fn point(pos: egui::Pos2) -> Vec2 {
    vec2(pos.x, pos.y)
}
