//! Two to four agents on one level, side by side and in step by nodes expanded.

use std::sync::Arc;

use bevy_egui::egui::{self, Panel, Rect, Ui, vec2};

use crate::game::board::{Board, Framing};
use crate::game::keys::Command;
use crate::game::panels::guide::{Guide, SEARCH};
use crate::game::panels::{agent, timeline};
use crate::game::shell::{Screen, Shell};
use crate::game::theme::{AGENT, PLAYER, QUIET, TEXT};
use crate::game::widgets::{button, duration, icon, panel_frame, top_bar};
use crate::game::worlds::Playable;
use crate::library::{Entry, Win};
use crate::picture::{View, overlay, palette};
use crate::play::{Attempt, Finding, Job, Mover, Replay};
use crate::search::Budget;
use crate::text::thousands;
use crate::worlds::{Agent, Choice, counts};

const LANES: std::ops::RangeInclusive<usize> = 2..=4;
const SECONDS_A_LANE: u64 = 10;
/// A race is there to be watched, so it runs at half the pace of a replay.
const PACE: f32 = 0.5;

struct Lane<W: Playable> {
    choice: Choice,
    /// The search, and its plan laid out.
    result: Option<(Finding<W>, Attempt<W>)>,
    board: Board,
}

impl<W: Playable> Lane<W> {
    fn new(choice: Choice) -> Self {
        Self { choice, result: None, board: Board::fixed() }
    }
}

struct Race<W: Playable> {
    start: Attempt<W>,
    title: String,
    best: Option<Win>,
    lanes: Vec<Lane<W>>,
    /// One search at a time, so that each is timed with the machine to itself.
    search: Option<Job<Finding<W>>>,
    replay: Replay,
}

pub fn race<W: Playable>(world: Arc<W>, entry: &Entry, chosen: Choice, best: Option<Win>) -> Box<dyn Screen> {
    let usual = [Agent::Bfs, Agent::Astar, Agent::Greedy, Agent::Cautious, Agent::Gambler]
        .into_iter()
        .filter(|agent| world.agents().contains(agent));
    let mut choices: Vec<Choice> =
        entry.agents.iter().copied().filter(|choice| choice.suits(&*world)).collect();
    if choices.len() < *LANES.start() {
        choices = usual.map(Choice::of::<W>).collect();
    }
    if chosen.agent != Agent::Auto && !choices.contains(&chosen) {
        choices.push(chosen);
    }
    choices.truncate(*LANES.end());
    let lanes = choices.into_iter().map(Lane::new).collect();
    Box::new(Race {
        start: Attempt::new(world),
        title: entry.title.clone(),
        best,
        lanes,
        search: None,
        replay: Replay::default(),
    })
}

impl<W: Playable> Race<W> {
    fn has_finished(&self, lane: &Lane<W>) -> bool {
        self.is_ready()
            && lane.result.as_ref().is_some_and(|(found, _)| self.replay.step() >= found.trace.steps())
    }

    fn is_ready(&self) -> bool {
        self.lanes.iter().all(|lane| lane.result.is_some())
    }

    fn table(&self, ui: &mut Ui) {
        ui.spacing_mut().interact_size.y = 0.0;
        egui::Grid::new("results")
            .striped(true)
            .min_col_width(ui.available_width() / 12.0)
            .spacing([22.0, 5.0])
            .show(ui, |ui| {
                let mut row = |cells: [String; 7], colour| {
                    cells.into_iter().for_each(|cell| _ = ui.label(egui::RichText::new(cell).color(colour)));
                    ui.end_row();
                };
                row(
                    ["Agent", "Result", "Plan", "Optimal", "Nodes", "Peak frontier", "Time"]
                        .map(str::to_owned),
                    QUIET,
                );
                for lane in &self.lanes {
                    let mut cells: [String; 7] = [
                        lane.choice.title(),
                        "searching…".to_owned(),
                        "".into(),
                        "".into(),
                        "".into(),
                        "".into(),
                        "".into(),
                    ];
                    if let Some((Finding { report, .. }, plan)) =
                        lane.result.as_ref().filter(|_| self.has_finished(lane))
                    {
                        let moves = plan.timeline().len();
                        cells[1..].clone_from_slice(&[
                            report.status.word().replace('-', " "),
                            if moves == 0 {
                                "–".to_owned()
                            } else {
                                counts(moves, plan.world.tally(plan.state_at(moves)))
                            },
                            if report.optimal { "yes" } else { "not promised" }.to_owned(),
                            thousands(report.expanded),
                            thousands(report.peak_frontier as u64),
                            duration(report.time),
                        ]);
                    } else if self.is_ready() {
                        cells[4] = thousands(self.replay.step());
                    }
                    row(cells, TEXT);
                }
                let (result, plan) = self
                    .best
                    .as_ref()
                    .map_or(("not yet", "–".to_owned()), |best| ("solved", counts(best.moves, best.tally)));
                row(["Your best", result, &plan, "", "", "", ""].map(str::to_owned), PLAYER);
            });
    }

    fn lane(&mut self, ui: &mut Ui, shell: &mut Shell, index: usize, rect: Rect) {
        let (is_ready, has_finished, step) =
            (self.is_ready(), self.has_finished(&self.lanes[index]), self.replay.step());
        let (lane, start, world) = (&mut self.lanes[index], &self.start, &*self.start.world);
        let (head, scene) = rect.split_top_bottom_at_y(rect.top() + 112.0);
        ui.painter().rect_filled(head, 0, crate::game::theme::PANEL);
        ui.scope_builder(egui::UiBuilder::new().max_rect(head.shrink2(vec2(12.0, 8.0))), |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            if agent::chooser(ui, index, world, &mut lane.choice) {
                (lane.result, self.search) = (None, None);
            }
            let (text, colour) = match lane.result.as_ref().filter(|_| is_ready) {
                Some((found, _)) if has_finished => (
                    format!("Done after {} nodes", thousands(found.report.expanded)),
                    if found.report.is_solved() { AGENT } else { PLAYER },
                ),
                Some(_) => (format!("{} nodes…", thousands(step)), TEXT),
                None => ("Getting ready…".to_owned(), QUIET),
            };
            ui.painter().text(
                head.left_bottom() + vec2(12.0, -8.0),
                egui::Align2::LEFT_BOTTOM,
                text,
                crate::game::theme::bold(15.0),
                colour,
            );
        });
        let framing = Framing::on(world, world.glimpse(start.state()).place).seen_from_afar();
        let result = lane.result.as_ref().filter(|_| is_ready);
        lane.board.show(ui, shell, scene, &framing, |picture| {
            world.draw(&View { attempt: Some(start), is_revealed: true }, picture);
            let Some((found, plan)) = result else { return };
            overlay::spread(picture, world, &found.trace, step);
            match has_finished {
                true => overlay::path(picture, world, plan.places_ahead(), palette::AGENT),
                false => overlay::current_node(picture, world, &found.trace, step),
            }
        });
    }
}

impl<W: Playable> Screen for Race<W> {
    fn guide(&self) -> Guide {
        use Command::*;
        let about = "Two to four agents search the level from its start. They keep in step, a node each at a time, so \
        the first to finish is the one that had least to look at. The table tells whose plan is the shortest.";
        Guide::new("Race", [("How it works", about), SEARCH])
            .key("Pause, resume", HandOver)
            .key("Race again", Restart)
            .keys([StepBack, StepOn, First, Last, Slower, Faster])
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        top_bar(ui, shell, "Level", ["Race", &self.title.clone()], |ui, _| {
            if ui
                .add_enabled(self.lanes.len() < *LANES.end(), button(icon::PLUS_CIRCLE, "Add an agent"))
                .clicked()
            {
                let agents = self.start.world.agents();
                let unused = agents
                    .iter()
                    .rev()
                    .find(|&&agent| self.lanes.iter().all(|lane| lane.choice.agent != agent));
                self.lanes.push(Lane::new(Choice::of::<W>(unused.copied().unwrap_or_default())));
            }
            if ui
                .add_enabled(self.lanes.len() > *LANES.start(), button(icon::MINUS_CIRCLE, "Remove one"))
                .clicked()
            {
                self.lanes.pop();
                (self.search, self.replay.steps) = (None, 0);
            }
        });
        Panel::bottom("race")
            .resizable(false)
            .exact_size(112.0 + 23.0 * self.lanes.len() as f32)
            .frame(panel_frame())
            .show(ui, |ui| {
                ui.horizontal(|ui| {
                    timeline::search_row(ui, shell, &mut self.replay)
                        .into_iter()
                        .for_each(|step| self.replay.seek(step))
                });
                self.table(ui);
            });
        let (room, count) = (ui.available_rect_before_wrap(), self.lanes.len());
        let width = (room.width() + 4.0) / count as f32;
        for index in 0..count {
            self.lane(
                ui,
                shell,
                index,
                Rect::from_min_size(
                    room.min + vec2(width * index as f32, 0.0),
                    vec2(width - 4.0, room.height()),
                ),
            );
        }
        shell.is_busy |= !self.is_ready() || self.replay.is_running;
    }

    fn command(&mut self, command: Command, _: &mut Shell) -> bool {
        let restarts = matches!(command, Command::Restart | Command::HandOver);
        timeline::steer(&mut self.replay, command)
            || restarts.then(|| self.replay.start(self.replay.steps)).is_some()
    }

    fn advance(&mut self, seconds: f32, _: &mut Shell) {
        let Some(lane) = self.lanes.iter_mut().find(|lane| lane.result.is_none()) else {
            let steps = self
                .lanes
                .iter()
                .flat_map(|lane| &lane.result)
                .map(|(found, _)| found.trace.steps())
                .max()
                .unwrap_or(0);
            if self.replay.steps != steps {
                self.replay.start(steps);
            }
            return self.replay.advance(seconds * if self.replay.pace.is_none() { PACE } else { 1.0 });
        };
        self.replay.start(0);
        if let Some(found) = Job::collect(&mut self.search) {
            let mut plan = self.start.clone();
            _ = plan.lay_plan(&found.report.plan, Mover::Agent(found.choice.agent));
            lane.result = Some((found, plan));
        } else if self.search.is_none() {
            let (world, choice) = (self.start.world.clone(), lane.choice);
            self.search = Some(Job::start(Budget::seconds(SECONDS_A_LANE), move |budget| {
                Finding::of(&*world, &world.start(), choice, budget)
            }));
        }
    }
}
