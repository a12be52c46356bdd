//! A race's table, and what can be said of each lane beside the others.

use bevy_egui::egui::{self, Color32, Ui};

use super::{Lane, Race};
use crate::game::theme::{AGENT, PLAYER, QUIET, TEXT};
use crate::game::widgets::duration;
use crate::game::worlds::Playable;
use crate::library::Win;
use crate::play::{Attempt, Finding};
use crate::text::{counted, thousands};
use crate::worlds::{AgentReport, counts};

const HEADINGS: [&str; 7] = [
    "Agent",
    "Result",
    "Plan",
    "Optimal",
    "Nodes",
    "Peak frontier",
    "Time",
];

fn row(ui: &mut Ui, cells: &[impl AsRef<str>], colour: Color32) {
    cells
        .iter()
        .for_each(|cell| _ = ui.label(egui::RichText::new(cell.as_ref()).color(colour)));
    ui.end_row();
}

impl<W: Playable> Race<W> {
    /// The lane's search and its plan, once the race has got to the end of that search.
    pub(super) fn finish<'a>(&self, lane: &'a Lane<W>) -> Option<&'a (Finding<W>, Attempt<W>)> {
        lane.result
            .as_ref()
            .filter(|(found, _)| self.is_ready() && self.replay.step() >= found.trace.steps())
    }

    pub(super) fn standing(&self, lane: &Lane<W>) -> (String, Color32) {
        let nodes = |count: u64| counted(count as usize, "node", "nodes");
        let report = match self.finish(lane) {
            Some((found, _)) => &found.report,
            None if self.is_ready() => return (nodes(self.replay.step()) + "…", TEXT),
            None => return ("Getting ready…".to_owned(), QUIET),
        };
        let solved = self
            .lanes
            .iter()
            .filter_map(|lane| Some(&self.finish(lane)?.0.report));
        let shortest = solved
            .filter(|report| report.is_solved())
            .map(|report: &AgentReport<_>| report.plan.len())
            .min();
        let (plan, colour) =
            match shortest.map(|shortest| report.plan.len().saturating_sub(shortest)) {
                _ if !report.is_solved() => (report.status.word().replace('-', " "), PLAYER),
                Some(extra @ 1..) => (counted(extra, "move", "moves") + " longer", PLAYER),
                _ => (counted(report.plan.len(), "move", "moves"), AGENT),
            };
        (format!("{}, {plan}", nodes(report.expanded)), colour)
    }

    pub(super) fn table(&self, ui: &mut Ui, best: Option<&Win>) {
        ui.spacing_mut().interact_size.y = 0.0;
        let grid = egui::Grid::new("results")
            .striped(true)
            .min_col_width(ui.available_width() / 12.0);
        grid.spacing([22.0, 5.0]).show(ui, |ui| {
            row(ui, &HEADINGS, QUIET);
            for lane in &self.lanes {
                let Some((Finding { report, .. }, plan)) = self.finish(lane) else {
                    row(ui, &[&lane.choice.title(), "searching…"], TEXT);
                    continue;
                };
                let moves = Some(plan.timeline().len()).filter(|&moves| moves > 0);
                let cells = [
                    lane.choice.title(),
                    report.status.word().replace('-', " "),
                    moves.map_or("–".to_owned(), |moves| {
                        counts(moves, plan.world.tally(plan.state_at(moves)))
                    }),
                    if report.optimal {
                        "yes"
                    } else {
                        "not promised"
                    }
                    .to_owned(),
                    thousands(report.expanded),
                    thousands(report.peak_frontier as u64),
                    duration(report.time),
                ];
                row(ui, &cells, TEXT);
            }
            match best {
                Some(best) => row(
                    ui,
                    &["Your best", "solved", &counts(best.moves, best.tally)],
                    PLAYER,
                ),
                None => row(ui, &["Your best", "not yet"], PLAYER),
            }
        });
    }
}
