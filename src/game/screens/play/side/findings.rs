//! A search's figures, while it runs and after it ends.

use std::time::Duration;

use bevy_egui::egui::Ui;

use crate::game::session::drawing::WatchedItem;
use crate::game::tasks::Work;
use crate::game::ui::agent::{legend, plot, verdict};
use crate::game::ui::inspector::pass_figures;
use crate::game::ui::theme::{AGENT, EXPLORED};
use crate::game::ui::widgets::{banner, duration, figures, icon, quiet};
use crate::play::Finding;
use crate::text::thousands;
use crate::worlds::Insight;

const HELD: &str = "Held is the nodes in memory: the frontier, and the table of those seen.";

pub fn show<W: Insight>(ui: &mut Ui, level: &WatchedItem<W>) {
    // A hidden world's section tells of each decision, and the routes are the least of that.
    if !W::IS_OPEN {
        return;
    }
    if let Some(search) = level.search {
        running(ui, &search.work);
    } else if let Some(found) = level.found {
        finished(ui, level, found);
    }
}

fn counters(ui: &mut Ui, expanded: u64, [frontier, held]: [u64; 2], time: Duration) {
    let shown: [(&str, String); 3] = [
        ("Expanded", thousands(expanded)),
        ("Frontier", thousands(frontier)),
        ("Held", thousands(held)),
    ];
    let row = ui.scope(|ui| figures(ui, &shown));
    row.response.on_hover_text(HELD);
    ui.label(quiet(format!("Time: {}", duration(time))));
}

fn running(ui: &mut Ui, work: &Work) {
    let text: String = match work.budget.best() {
        Some((packed, best)) => {
            let boxes: usize = best.pieces.len();
            format!("Searching… Best so far: {packed} of {boxes} boxes packed.")
        }
        None => "Searching…".to_owned(),
    };
    banner(ui, icon::MAGNIFYING_GLASS, &text, AGENT);
    let (expanded, frontier) = work.budget.progress();
    counters(ui, expanded, [frontier, work.budget.held()], work.elapsed());
}

fn finished<W: Insight>(ui: &mut Ui, level: &WatchedItem<W>, found: &Finding<W>) {
    let step: u64 = level.replay.step();
    if level.is_replaying() && !level.replay.is_finished() {
        banner(
            ui,
            icon::MAGNIFYING_GLASS,
            "Replaying the search…",
            EXPLORED,
        );
    } else {
        let (symbol, text, colour) = verdict(found, level.timeline);
        banner(ui, symbol, &text, colour);
    }
    let expanded: u64 = if level.replay.is_finished() {
        found.report.expanded
    } else {
        step
    };
    counters(ui, expanded, found.trace.sizes(step), found.report.time);
    pass_figures(ui, &found.trace, step);
    plot(ui, &found.trace, step);
    if level.is_replaying() {
        legend(ui, &*level.timeline.world, found);
    }
    if found.trace.is_sampled() {
        ui.label(quiet(
            "This search was too large to keep whole, so its later part is sampled.",
        ));
    }
}
