//! Two to four agents on one level, side by side and in step by nodes expanded.

mod results;

use std::sync::Arc;

use bevy_egui::egui::{self, Panel, Rect, Ui, vec2};

use super::Origin;
use crate::game::board::{Board, Framing};
use crate::game::keys::Command;
use crate::game::panels::guide::{Guide, SEARCH};
use crate::game::panels::{agent, banners, timeline};
use crate::game::shell::{Go, Screen, Shell};
use crate::game::theme::{self, PANEL};
use crate::game::widgets::{button, give, glyph, icon, main_button, panel_frame, quiet, top_bar};
use crate::game::worlds::Playable;
use crate::library::Win;
use crate::picture::{View, overlay, palette};
use crate::play::{Attempt, Finding, Job, Mover, Replay};
use crate::search::Budget;
use crate::worlds::{Agent, Choice, LevelKey};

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
        Self {
            choice,
            result: None,
            board: Board::fixed(),
        }
    }
}

struct Race<W: Playable> {
    start: Attempt<W>,
    origin: Origin,
    key: LevelKey,
    lanes: Vec<Lane<W>>,
    /// One search at a time, so that each is timed with the machine to itself.
    search: Option<Job<Finding<W>>>,
    replay: Replay,
}

pub fn race<W: Playable>(world: Arc<W>, origin: Origin, chosen: Choice) -> Box<dyn Screen> {
    let usual = [
        Agent::Bfs,
        Agent::Astar,
        Agent::Greedy,
        Agent::Cautious,
        Agent::Gambler,
    ]
    .into_iter()
    .filter(|agent| world.agents().contains(agent));
    let mut choices: Vec<Choice> = origin
        .entry()
        .agents
        .iter()
        .copied()
        .filter(|choice| choice.suits(&*world))
        .collect();
    if choices.len() < *LANES.start() {
        choices = usual.map(Choice::of::<W>).collect();
    }
    if chosen.agent != Agent::Auto && !choices.contains(&chosen) {
        choices.push(chosen);
    }
    choices.truncate(*LANES.end());
    let lanes = choices.into_iter().map(Lane::new).collect();
    Box::new(Race {
        key: LevelKey::of(&*world),
        start: Attempt::new(world),
        origin,
        lanes,
        search: None,
        replay: Replay::default(),
    })
}

impl<W: Playable> Race<W> {
    fn is_ready(&self) -> bool {
        self.lanes.iter().all(|lane| lane.result.is_some())
    }

    /// A lesson is a level that names the agents to compare.
    fn is_lesson(&self) -> bool {
        self.origin.entry().agents.len() >= *LANES.start()
    }

    fn tools(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.is_lesson() && self.origin.has_next() {
            let onward = main_button(
                "",
                &format!("Next lesson ({})", shell.key(Command::Confirm)),
            );
            give(ui, shell, onward, "Next lesson", Command::Confirm);
        }
        if ui
            .add_enabled(
                self.lanes.len() < *LANES.end(),
                button(icon::PLUS_CIRCLE, "Add an agent"),
            )
            .clicked()
        {
            let agents = self.start.world.agents();
            let unused = agents
                .iter()
                .rev()
                .find(|&&agent| self.lanes.iter().all(|lane| lane.choice.agent != agent));
            self.lanes.push(Lane::new(Choice::of::<W>(
                unused.copied().unwrap_or_default(),
            )));
        }
        if ui
            .add_enabled(
                self.lanes.len() > *LANES.start(),
                button(icon::MINUS_CIRCLE, "Remove one"),
            )
            .clicked()
        {
            self.lanes.pop();
            (self.search, self.replay.steps) = (None, 0);
        }
    }

    fn lane(&mut self, ui: &mut Ui, shell: &mut Shell, index: usize, rect: Rect) {
        let (is_ready, has_finished, step) = (
            self.is_ready(),
            self.finish(&self.lanes[index]).is_some(),
            self.replay.step(),
        );
        let (text, colour) = self.standing(&self.lanes[index]);
        let (lane, start, world) = (&mut self.lanes[index], &self.start, &*self.start.world);
        let (head, scene) = rect.split_top_bottom_at_y(rect.top() + 112.0);
        ui.painter().rect_filled(head, 0, PANEL);
        ui.scope_builder(
            egui::UiBuilder::new().max_rect(head.shrink2(vec2(12.0, 8.0))),
            |ui| {
                ui.spacing_mut().item_spacing.y = 5.0;
                if agent::chooser(ui, index, world, &mut lane.choice) {
                    (lane.result, self.search) = (None, None);
                }
                ui.painter().text(
                    head.left_bottom() + vec2(12.0, -8.0),
                    egui::Align2::LEFT_BOTTOM,
                    text,
                    theme::bold(15.0),
                    colour,
                );
            },
        );
        let framing = Framing::on(world, world.glimpse(start.state()).place).seen_from_afar();
        let result = lane.result.as_ref().filter(|_| is_ready);
        lane.board.show(ui, shell, scene, &framing, |picture| {
            world.draw(
                &View {
                    attempt: Some(start),
                    is_revealed: true,
                },
                picture,
            );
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
        let entry = self.origin.entry();
        let (title, note) = (
            entry.title.clone(),
            if self.is_lesson() {
                entry.note.clone()
            } else {
                String::new()
            },
        );
        top_bar(ui, shell, "Level", ["Race", &title], |ui, shell| {
            self.tools(ui, shell)
        });
        banners::note(ui, &note, |_| {});
        Panel::bottom("race")
            .resizable(false)
            .exact_size(138.0 + 23.0 * self.lanes.len() as f32)
            .frame(panel_frame())
            .show(ui, |ui| {
                ui.horizontal(|ui| {
                    timeline::search_row(ui, shell, &mut self.replay)
                        .into_iter()
                        .for_each(|step| self.replay.seek(step))
                });
                ui.spacing_mut().interact_size.y = 0.0;
                ui.horizontal(|ui| {
                    for (symbol, colour, meaning) in agent::LEGEND {
                        ui.label(glyph(symbol).color(colour));
                        ui.label(quiet(meaning));
                        ui.add_space(10.0);
                    }
                });
                self.table(ui, shell.store.progress(self.key).by_hand.as_ref());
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

    fn command(&mut self, command: Command, shell: &mut Shell) -> bool {
        if matches!(command, Command::Confirm | Command::NextLevel) && self.is_lesson() {
            let next = self
                .origin
                .neighbour(true)
                .and_then(|origin| super::play(origin, shell));
            shell.go(Go::Back);
            next.into_iter()
                .for_each(|next| shell.go(Go::Instead(next)));
            return true;
        }
        let restarts = matches!(command, Command::Restart | Command::HandOver);
        timeline::steer(&mut self.replay, command)
            || restarts
                .then(|| self.replay.start(self.replay.steps))
                .is_some()
    }

    fn advance(&mut self, seconds: f32, shell: &mut Shell) {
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
            return self.replay.advance(
                seconds
                    * if self.replay.pace.is_none() {
                        PACE
                    } else {
                        1.0
                    },
            );
        };
        self.replay.start(0);
        if let Some(found) = Job::collect(&mut self.search) {
            let mut plan = self.start.clone();
            _ = plan.lay_plan(&found.report.plan, Mover::Agent(found.choice.agent));
            if found.report.is_solved() && self.origin.id.is_some() {
                let mut won = plan.clone();
                won.seek(usize::MAX);
                shell.store.record_side_win(self.key, Win::of(&won));
            }
            lane.result = Some((found, plan));
        } else if self.search.is_none() {
            let (world, choice) = (self.start.world.clone(), lane.choice);
            self.search = Some(Job::start(Budget::seconds(SECONDS_A_LANE), move |budget| {
                Finding::of(&*world, &world.start(), choice, budget)
            }));
        }
    }
}
