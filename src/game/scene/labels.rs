//! A picture's words, which egui writes over the board.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Galley, Painter, Pos2};

use super::points::pos;
use crate::game::ui::theme;
use crate::picture::{Label, Lens};

pub fn write_labels(painter: &Painter, lens: Lens, labels: &[Label]) {
    for label in labels {
        // Whole sizes keep the glyph cache small while the camera zooms.
        let size: f32 = (label.size * lens.scale).round().min(24.0);
        if size < 8.0 {
            continue;
        }
        let mut job: LayoutJob = LayoutJob::simple(
            label.text.clone(),
            theme::bold(size),
            theme::colour(label.colour),
            label.width * lens.scale,
        );
        job.halign = egui::Align::Center;
        job.wrap.max_rows = 2;
        let galley: Arc<Galley> = painter.layout_job(job);
        let top: Pos2 = pos(lens.to_pixels(label.at)) - egui::vec2(0.0, galley.size().y / 2.0);
        painter.galley(top, galley, theme::TEXT);
    }
}
