//! How a pass of IDA* stands.

use bevy_egui::egui::Ui;

use crate::game::ui::widgets::{figures, quiet};
use crate::play::reasons::{Depth, number};
use crate::search::Trace;
use crate::text::thousands;

const MEANING: &str = "A child whose f is over the limit is cut off. When the stack runs out, \
    the next pass begins with a limit that lets in the least f that was cut off.";

/// Shows nothing for any other search.
pub fn show(ui: &mut Ui, trace: &Trace, step: u64) {
    let Some(depth) = Depth::at(trace, step) else {
        return;
    };
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "–".to_owned());
    let shown: [(&str, String); 3] = [
        ("Pass", thousands(depth.pass as u64)),
        ("Limit", number(depth.limit)),
        ("Next limit", or_dash(depth.next_limit.map(number))),
    ];
    let row = ui.scope(|ui| figures(ui, &shown));
    row.response.on_hover_text(MEANING);
    if let Some(count) = depth.cut_offs {
        let count: String = thousands(count.into());
        ui.label(quiet(format!("Cut off in this pass: {count}")));
    }
}
