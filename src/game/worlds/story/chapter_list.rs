//! The plan's chapters: the present one in words, and all of them in a list.

use bevy_egui::egui::{self, Align2, FontId, Rect, Sense, Ui, vec2};

use crate::game::ui::theme::{self, AGENT, BACKGROUND, HOVER, QUIET, TEXT};
use crate::game::ui::widgets::{quiet, strong, tinted_frame};
use crate::text::{capitalised, counted};
use crate::worlds::sokoban::story::{Chapter, Chapters};
use crate::worlds::{Puzzle, Sokoban};

const ROW: f32 = 24.0;
const ROWS_SHOWN: usize = 6;

/// `made` counts the plan's moves. Returns the count to go to, if a chapter was clicked.
pub fn show(
    ui: &mut Ui,
    world: &Sokoban,
    chapters: &Chapters,
    made: Option<usize>,
) -> Option<usize> {
    let present: Option<usize> = made.and_then(|made| chapters.at(made));
    let count: usize = chapters.list.len();
    tinted_frame(AGENT).show(ui, |ui| {
        // Chapters go by quickly, and the list must not jump about under them.
        ui.set_min_size(vec2(ui.available_width(), 58.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        let line = |ui: &mut Ui, text: egui::RichText| ui.add(egui::Label::new(text).truncate());
        let Some(index) = present else {
            line(ui, strong(counted(count, "chapter", "chapters"), 15.0));
            ui.label(quiet("Each is the trip of one box. Click one to go to it."));
            return;
        };
        let chapter: &Chapter = &chapters.list[index];
        line(ui, quiet(format!("Chapter {} of {count}", index + 1)));
        line(ui, strong(capitalised(&chapter.purpose.in_words()), 16.0));
        line(ui, quiet(way(world, chapter)));
    });
    let clicked: Option<usize> = list(ui, world, chapters, present);
    clicked.map(|index| chapters.list[index].moves.start)
}

/// Where the numbers on the goals come from.
pub fn about_numbers(chapters: &Chapters) -> &'static str {
    match (chapters.is_order_planned, chapters.keeps_order()) {
        (false, _) => {
            "The winner had no packing order for the goals. They are numbered as this plan fills them."
        }
        (true, true) => {
            "The goals are numbered in the order that the solver planned, and this plan keeps to it."
        }
        (true, false) => {
            "The goals are numbered in the order that the solver planned. This plan departs from it in places."
        }
    }
}

fn way(world: &Sokoban, chapter: &Chapter) -> String {
    let pushes: usize = chapter.route.len() - 1;
    let [from, to] = [0, pushes].map(|index| world.name_of(chapter.route[index]));
    format!("{from} to {to}, {}", counted(pushes, "push", "pushes"))
}

fn list(
    ui: &mut Ui,
    world: &Sokoban,
    chapters: &Chapters,
    present: Option<usize>,
) -> Option<usize> {
    let count: usize = chapters.list.len();
    let height: f32 = ROW * count.min(ROWS_SHOWN) as f32;
    let mut area: egui::ScrollArea = egui::ScrollArea::vertical()
        .id_salt("chapters")
        .min_scrolled_height(height)
        .max_height(height);
    // It follows the plan from chapter to chapter, and between those is free to be scrolled.
    let followed: egui::Id = egui::Id::new("followed chapter");
    if let Some(index) = present.filter(|_| ui.data(|it| it.get_temp(followed)) != present) {
        let top: usize = index
            .saturating_sub(2)
            .min(count.saturating_sub(ROWS_SHOWN));
        area = area.vertical_scroll_offset(ROW * top as f32);
        ui.data_mut(|it| it.insert_temp(followed, index));
    }
    let mut clicked: Option<usize> = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, ROW, count, |ui, rows| {
            for index in rows {
                let chapter: &Chapter = &chapters.list[index];
                let response: egui::Response = row(ui, index, chapter, present == Some(index));
                let advice: String = chapter.concern.map_or_else(String::new, |concern| {
                    format!("\nThe advisor that {concern} proposed it.")
                });
                if response
                    .on_hover_text(way(world, chapter) + advice.as_str())
                    .clicked()
                {
                    clicked = Some(index);
                }
            }
        });
    });
    clicked
}

fn row(ui: &mut Ui, index: usize, chapter: &Chapter, is_present: bool) -> egui::Response {
    let (rect, response): (Rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    let painter: &egui::Painter = ui.painter();
    let (fill, font) = match (is_present, response.hovered()) {
        (true, _) => (BACKGROUND.lerp_to_gamma(AGENT, 0.3), theme::bold(14.0)),
        (false, true) => (HOVER, FontId::proportional(14.0)),
        (false, false) => (BACKGROUND, FontId::proportional(14.0)),
    };
    painter.rect_filled(rect.shrink2(vec2(0.0, 1.0)), 4, fill);
    for (across, align, text, colour) in [
        (34.0, Align2::RIGHT_CENTER, (index + 1).to_string(), QUIET),
        (44.0, Align2::LEFT_CENTER, chapter.purpose.in_words(), TEXT),
    ] {
        let at: egui::Pos2 = rect.left_center() + vec2(across, 0.0);
        painter.text(at, align, text, font.clone(), colour);
    }
    response
}
