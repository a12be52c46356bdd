//! One line of the lists: two lines of text that can be pressed, and a menu beside them.

use bevy_egui::egui::{self, Align, Color32, Layout, Rect, Response, Sense, Ui, vec2};

use crate::game::ui::theme::{self, CONTROL, HOVER, QUIET, TEXT};
use crate::game::ui::widgets::{button, icon};

const HEIGHT: f32 = 52.0;
const MENU_WIDTH: f32 = 34.0;

/// What a row says.
pub struct Row<'a> {
    pub title: &'a str,
    pub details: &'a str,
    /// Of the title, and of the edge.
    pub colour: Color32,
    pub tip: &'a str,
}

impl Row<'_> {
    /// Returns the row's own response.
    pub fn show(&self, ui: &mut Ui, menu: impl FnOnce(&mut Ui)) -> Response {
        let shown = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let size: egui::Vec2 = vec2(ui.available_width() - MENU_WIDTH - 4.0, HEIGHT);
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            if ui.is_rect_visible(rect) {
                self.paint(ui, rect, &response);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.spacing_mut().button_padding.x = 4.0;
                let face: egui::Button =
                    button(icon::CARET_DOWN, "").min_size(vec2(MENU_WIDTH, 32.0));
                egui::containers::menu::MenuButton::from_button(face).ui(ui, menu);
            });
            response
        });
        let response: Response = shown.inner;
        response.on_hover_text(format!("{}\n{}", self.title, self.tip))
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response) {
        let fill: Color32 = if response.hovered() { HOVER } else { CONTROL };
        let edge: Color32 = if response.has_focus() {
            TEXT
        } else {
            Color32::TRANSPARENT
        };
        ui.painter()
            .rect(rect, 7, fill, (1.5, edge), egui::StrokeKind::Inside);
        for (down, text, font, colour) in [
            (5.0, self.title, theme::bold(14.0), self.colour),
            (23.0, self.details, egui::FontId::proportional(14.0), QUIET),
        ] {
            let mut job: egui::text::LayoutJob =
                egui::text::LayoutJob::simple_singleline(text.to_owned(), font, colour);
            job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 18.0);
            let corner: egui::Pos2 = rect.min + vec2(9.0, down);
            ui.painter()
                .galley(corner, ui.painter().layout_job(job), colour);
        }
    }
}
