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
        let size: f32 = (label.size * lens.scale).round().min(32.0);
        if size < 8.0 {
            continue;
        }
        let mut job: LayoutJob = LayoutJob::simple(
            label.text.clone(),
            theme::bold(size),
            theme::colour(label.colour),
            // In step with the rounded size, so that the lines break where the scene expects.
            label.width / label.size * size,
        );
        job.halign = egui::Align::Center;
        for section in &mut job.sections {
            section.format.line_height = Some(Label::LINE_HEIGHT * size);
        }
        let galley: Arc<Galley> = painter.layout_job(job);
        // Lines that are set closer than the font's own spacing sit a little low.
        let rise: f32 = galley.size().y / 2.0 + 0.06 * size;
        let top: Pos2 = pos(lens.to_pixels(label.at)) - egui::vec2(0.0, rise);
        painter.galley(top, galley, theme::TEXT);
    }
}
