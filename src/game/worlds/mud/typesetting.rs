//! How the console's lines are set, so that they read like the page of a book.

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Color32, FontId, Margin, Ui};

use crate::game::ui::theme::{AGENT, DANGER, PLAYER, QUIET, TEXT, bold};
use crate::worlds::mud::console::{Line, Tone};

const SIZE: f32 = 15.5;
const LEADING: f32 = 22.0;
/// Warmer than the rest, since clues are set in it.
const PARCHMENT: Color32 = Color32::from_rgb(0xf2, 0xe2, 0xc0);

pub fn show_line(ui: &mut Ui, (tone, text): &Line) {
    let body = |colour: Color32| format(FontId::proportional(SIZE), colour);
    let aside: TextFormat = format(FontId::proportional(14.0), QUIET);
    let (space_above, parts): (f32, Vec<(&str, TextFormat)>) = match tone {
        Tone::Typed => (8.0, vec![(text, format(FontId::monospace(14.0), PLAYER))]),
        Tone::Heading => {
            let (name, id) = text.split_at(text.rfind(" (room ").unwrap_or(text.len()));
            (12.0, vec![(name, format(bold(18.0), TEXT)), (id, aside)])
        }
        Tone::Caption => (4.0, vec![(text, format(bold(14.5), PARCHMENT))]),
        Tone::Listing | Tone::Contents => {
            let (label, list) = text.split_at(text.find(": ").map_or(0, |colon| colon + 1));
            (0.0, vec![(label, format(bold(14.0), AGENT)), (list, aside)])
        }
        Tone::Prose => (0.0, vec![(text, body(TEXT.lerp_to_gamma(QUIET, 0.15)))]),
        Tone::Quote => (0.0, vec![(text, body(PARCHMENT))]),
        Tone::Route => (0.0, vec![(text, body(AGENT))]),
        Tone::Refusal => (0.0, vec![(text, body(DANGER))]),
    };
    let mut job: LayoutJob = LayoutJob::default();
    for (words, format) in parts {
        job.append(words, 0.0, format);
    }
    ui.add_space(space_above);
    if *tone == Tone::Quote {
        show_quote(ui, job);
    } else {
        ui.label(job);
    }
}

fn format(font: FontId, colour: Color32) -> TextFormat {
    TextFormat {
        line_height: Some(LEADING),
        ..TextFormat::simple(font, colour)
    }
}

/// Indented, beside a rule that runs on through the gap to the next line.
fn show_quote(ui: &mut Ui, job: LayoutJob) {
    let indent: Margin = Margin {
        left: 12,
        ..Margin::ZERO
    };
    let frame = egui::Frame::new().inner_margin(indent);
    let quote: egui::Rect = frame.show(ui, |ui| ui.label(job)).response.rect;
    let rule: egui::Rangef = quote.y_range().expand(ui.spacing().item_spacing.y / 2.0);
    ui.painter()
        .vline(quote.left() + 2.0, rule, (2.0, PLAYER.gamma_multiply(0.6)));
}
