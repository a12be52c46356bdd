//! The field in which a script is typed.

use std::ops::Range;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Color32, FontId, Frame, Id, Response, ScrollArea, Stroke, TextBuffer, TextEdit, TextFormat, Ui,
};

use crate::game::limits::Limit;
use crate::game::ui::limited::limited;
use crate::game::ui::theme::{BACKGROUND, CONTROL, DANGER, PLAYER, TEXT};
use crate::game::ui::widgets::quiet;
use crate::own::ScriptError;
use crate::own::trial::culprit;

/// The field grows only into room that the verdict, the buttons and the bars do not need.
const ROOM_FOR_THE_REST: f32 = 540.0;
const LEAST_HEIGHT: f32 = 82.0;

/// Returns the new text, if it changed.
pub fn show(ui: &mut Ui, id: Id, source: &str, error: Option<&ScriptError>) -> Option<String> {
    let limit: Limit = Limit::SCRIPT;
    if source.chars().count() > limit.most {
        ui.label(quiet(format!(
            "This script has over {limit}, so it can be edited only in its file."
        )));
        return None;
    }
    let marked: Option<Range<usize>> = error.and_then(|error| culprit(error, source));
    let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        // The mark is of the text as it was before this frame's keys.
        let marked: Option<Range<usize>> = marked.clone().filter(|_| text.as_str() == source);
        let mut job: LayoutJob = highlighted(text.as_str(), marked);
        job.wrap.max_width = width;
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let mut text: String = source.to_owned();
    let field: TextEdit = TextEdit::multiline(&mut text)
        .code_editor()
        .frame(Frame::NONE)
        .hint_text("A formula, such as 0")
        .desired_rows(3)
        .desired_width(f32::INFINITY)
        .layouter(&mut lay_out);
    let has_focus: bool = ui.memory(|memory| memory.has_focus(id));
    let tallest: f32 = (ui.clip_rect().height() - ROOM_FOR_THE_REST).max(LEAST_HEIGHT);
    let area: ScrollArea = ScrollArea::vertical()
        .id_salt(id)
        .min_scrolled_height(tallest)
        .max_height(tallest);
    let response: Response = frame(if has_focus { PLAYER } else { CONTROL })
        .show(ui, |ui| {
            area.show(ui, |ui| limited(ui, id, limit, source, field))
                .inner
        })
        .inner;
    response.changed().then_some(text)
}

/// "34 of 10,000 characters".
pub fn length_in_words(source: &str) -> String {
    Limit::SCRIPT.used(source.chars().count())
}

fn frame(edge: Color32) -> Frame {
    Frame::new()
        .fill(BACKGROUND)
        .stroke((1.5, edge))
        .corner_radius(7)
        .inner_margin(7)
}

fn highlighted(text: &str, marked: Option<Range<usize>>) -> LayoutJob {
    let plain: TextFormat = TextFormat::simple(FontId::monospace(14.0), TEXT);
    let wrong: TextFormat = TextFormat {
        background: BACKGROUND.lerp_to_gamma(DANGER, 0.5),
        underline: Stroke::new(2.0, DANGER),
        ..plain.clone()
    };
    let mut job: LayoutJob = LayoutJob::default();
    match marked {
        Some(marked) => {
            job.append(&text[..marked.start], 0.0, plain.clone());
            job.append(&text[marked.clone()], 0.0, wrong);
            job.append(&text[marked.end..], 0.0, plain);
        }
        None => job.append(text, 0.0, plain),
    }
    job
}
