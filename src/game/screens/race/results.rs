//! A race's table, and what can be said of each lane beside the others.

use bevy::ecs::query::QueryData;
use bevy::prelude::{Entity, Has, Query};
use bevy_egui::egui::{self, Color32, RichText, Ui};

use super::lanes::{Lane, Stage};
use crate::game::session::level::{ChosenAgent, Found, SearchReplay, Timeline};
use crate::game::session::run::FileChanged;
use crate::game::session::search::SearchTask;
use crate::game::ui::theme::{AGENT, PLAYER, QUIET, TEXT};
use crate::game::ui::widgets::duration;
use crate::library::Win;
use crate::text::{counted, thousands};
use crate::worlds::{AgentReport, Puzzle, counts};

const HEADINGS: [&str; 8] = [
    "Agent",
    "Result",
    "Plan",
    "Optimal",
    "Nodes",
    "Peak frontier",
    "Peak held",
    "Time",
];
/// Of a lane whose search failed, or that had no goal to search for.
const NO_RESULT: &str = "no result";

/// A lane, to be looked at.
#[derive(QueryData)]
pub struct Runner<W: Puzzle> {
    pub entity: Entity,
    pub place: &'static Lane,
    pub chosen: &'static ChosenAgent,
    pub search: Option<&'static SearchTask<W>>,
    stage: &'static Stage,
    timeline: &'static Timeline<W>,
    replay: &'static SearchReplay,
    found: Option<&'static Found<W>>,
    is_changed: Has<FileChanged>,
}

impl<W: Puzzle> RunnerItem<'_, '_, W> {
    /// The lane's report, once the race has got to the end of its search.
    fn finish(&self) -> Option<&AgentReport<W::Action>> {
        let found: &Found<W> = self.found.filter(|_| *self.stage == Stage::Finished)?;
        Some(&found.report)
    }

    fn cells(&self) -> Vec<String> {
        let title: String = marked_if_changed(self.chosen.title(), self.is_changed);
        let Some(report) = self.finish() else {
            let state: &str = match self.stage {
                Stage::Finished => NO_RESULT,
                _ => "searching…",
            };
            return vec![title, state.to_owned()];
        };
        let plan: String = match self.timeline.timeline().len() {
            0 => "–".to_owned(),
            moves => counts(
                moves,
                self.timeline.world.tally(&self.timeline.state_at(moves)),
            ),
        };
        let world: &W = &self.timeline.world;
        let promise: &str = if report.optimal {
            self.chosen.choice().agent.objective(world).promise()
        } else {
            "not promised"
        };
        vec![
            title,
            report.status.word().replace('-', " "),
            plan,
            promise.to_owned(),
            thousands(report.expanded),
            thousands(report.peak_frontier as u64),
            thousands(report.peak_held as u64),
            duration(report.time),
        ]
    }
}

/// A result of a program's older file must not pass for the new one's.
pub fn marked_if_changed(title: String, is_changed: bool) -> String {
    if is_changed {
        title + " (old file)"
    } else {
        title
    }
}

/// From the left.
pub fn in_order<'a, 's, W: Puzzle>(
    lanes: &'a Query<'_, 's, Runner<W>>,
) -> Vec<RunnerItem<'a, 's, W>> {
    let mut lanes: Vec<RunnerItem<W>> = lanes.iter().collect();
    lanes.sort_by_key(|lane| *lane.place);
    lanes
}

/// The line over a lane's board, and its colour.
pub fn standing<W: Puzzle>(lane: &RunnerItem<W>, lanes: &[RunnerItem<W>]) -> (String, Color32) {
    let Some(report) = lane.finish() else {
        let tried: u64 = lane.search.map_or(0, |task| task.work.budget.progress().0);
        return match lane.stage {
            Stage::Finished => (NO_RESULT.to_owned(), PLAYER),
            Stage::Racing => (nodes(lane.replay.step()) + "…", TEXT),
            _ if tried > 0 => (format!("Getting ready… {}", nodes(tried)), QUIET),
            _ => ("Getting ready…".to_owned(), QUIET),
        };
    };
    let shortest: Option<usize> = lanes
        .iter()
        .filter_map(RunnerItem::finish)
        .filter(|report| report.is_solved())
        .map(|report| report.plan.len())
        .min();
    let extra: usize = shortest.map_or(0, |shortest| report.plan.len().saturating_sub(shortest));
    let (plan, colour): (String, Color32) = match extra {
        _ if !report.is_solved() => (report.status.word().replace('-', " "), PLAYER),
        0 => (counted(report.plan.len(), "move", "moves"), AGENT),
        _ => (counted(extra, "move", "moves") + " longer", PLAYER),
    };
    (format!("{}, {plan}", nodes(report.expanded)), colour)
}

fn nodes(count: u64) -> String {
    counted(count as usize, "node", "nodes")
}

pub fn table<W: Puzzle>(ui: &mut Ui, lanes: &[RunnerItem<W>], best: Option<&Win>) {
    let grid: egui::Grid = egui::Grid::new("results")
        .striped(true)
        .min_col_width(ui.available_width() / 12.0)
        .spacing([22.0, 5.0]);
    grid.show(ui, |ui| {
        row(ui, &HEADINGS, QUIET);
        for lane in lanes {
            row(ui, &lane.cells(), TEXT);
        }
        match best.map(|best| counts(best.moves, best.tally)) {
            Some(best) => row(ui, &["Your best", "solved", &best], PLAYER),
            None => row(ui, &["Your best", "not yet"], PLAYER),
        }
    });
}

pub fn row(ui: &mut Ui, cells: &[impl AsRef<str>], colour: Color32) {
    for cell in cells {
        ui.label(RichText::new(cell.as_ref()).color(colour));
    }
    ui.end_row();
}
