//! Both Wumpus agents play the same seeded caves, and their scores are plotted.

use std::sync::mpsc::{Receiver, channel};

use bevy_egui::egui::{self, Color32, Panel, Ui};
use egui_plot::{Bar, BarChart, Line};

use super::remote::cave_chooser;
use crate::game::keys::Command;
use crate::game::panels::agent::still_plot;
use crate::game::panels::guide::Guide;
use crate::game::shell::{Screen, Shell};
use crate::game::theme::{AGENT, EXPLORED};
use crate::game::widgets::{button, figures, icon, quiet, side_panel, strong, top_bar};
use crate::play::Job;
use crate::search::Budget;
use crate::worlds::wumpus::{Explorer, Rules};
use crate::worlds::{Agent, Ending, Wumpus, seeded};

const CAVES: usize = 1000;
const PLAYERS: [(Agent, Color32); 2] = [(Agent::Cautious, EXPLORED), (Agent::Gambler, AGENT)];
const BIN: i32 = 100;

/// Each agent's score in one cave, and how it ended.
type Round = [(i32, Option<Ending>); 2];

struct Tournament {
    rules: Rules,
    side: i32,
    seed: u64,
    rounds: Vec<Round>,
    incoming: Receiver<Round>,
    _job: Job<()>,
}

pub fn tournament(rules: Rules, side: i32) -> Box<dyn Screen> {
    Box::new(Tournament::start(rules, side, 1))
}

impl Tournament {
    fn start(rules: Rules, side: i32, seed: u64) -> Self {
        let (results, incoming) = channel();
        let job = Job::start(Budget::seconds(60), move |budget| {
            let (mut random, mut explorers) =
                (seeded(seed), PLAYERS.map(|(agent, _)| Explorer::new(agent)));
            for _ in (0..CAVES).take_while(|_| !budget.is_cancelled()) {
                let cave = Wumpus::deal(rules, side, &mut random);
                _ = results.send(
                    explorers
                        .each_mut()
                        .map(|explorer| cave.explored_by(explorer))
                        .map(|end| (end.score, end.ending)),
                );
            }
        });
        Self {
            rules,
            side,
            seed,
            rounds: Vec::new(),
            incoming,
            _job: job,
        }
    }

    fn summary(&mut self, ui: &mut Ui) {
        let (played, again) = (
            self.rounds.len().max(1) as f64,
            button(icon::SHUFFLE, "Another 1,000 caves"),
        );
        let has_changed = cave_chooser(ui, &mut self.rules, &mut self.side);
        let wants_more = ui
            .add(again.min_size([ui.available_width(), 32.0].into()))
            .clicked();
        ui.label(quiet(format!(
            "Seed {}: {} of 1,000 caves played.",
            self.seed,
            crate::text::thousands(self.rounds.len() as u64)
        )));
        for (index, (agent, colour)) in PLAYERS.into_iter().enumerate() {
            let share = |ending| {
                format!(
                    "{:.1}%",
                    100.0
                        * self
                            .rounds
                            .iter()
                            .filter(|round| round[index].1 == Some(ending))
                            .count() as f64
                        / played
                )
            };
            let mean = self
                .rounds
                .iter()
                .map(|round| f64::from(round[index].0))
                .sum::<f64>()
                / played;
            ui.separator();
            ui.label(strong(format!("{}: mean {mean:.0}", agent.title()), 18.0).color(colour));
            ui.label(quiet(agent.description()));
            figures(
                ui,
                &[
                    ("Won", share(Ending::Won)),
                    ("Left", share(Ending::Left)),
                    ("Died", share(Ending::Died)),
                ],
            );
        }
        if has_changed || wants_more {
            *self = Self::start(self.rules, self.side, self.seed + u64::from(wants_more));
        }
    }

    fn plots(&self, ui: &mut Ui) {
        let height = ui.available_height() / 2.0 - 44.0;
        let scores = |index: usize| self.rounds.iter().map(move |round| round[index].0);
        ui.label(strong(
            "Caves by score: deaths on the left, empty-handed in the middle, gold on the right",
            15.0,
        ));
        still_plot("scores")
            .height(height)
            .show_grid([false, true])
            .include_x(-1150.0)
            .include_x(1050.0)
            .legend(egui_plot::Legend::default().position(egui_plot::Corner::LeftTop))
            .show(ui, |plot| {
                for (index, (agent, colour)) in PLAYERS.into_iter().enumerate() {
                    let mut bins = std::collections::BTreeMap::<i32, f64>::new();
                    scores(index)
                        .for_each(|score| *bins.entry(score.div_euclid(BIN)).or_default() += 1.0);
                    let bars = bins.into_iter().map(|(bin, count)| {
                        Bar::new(f64::from(bin * BIN) + 27.0 + 46.0 * index as f64, count)
                            .width(42.0)
                            .fill(colour)
                    });
                    plot.bar_chart(BarChart::new(agent.title(), bars.collect()).color(colour));
                }
            });
        ui.add_space(8.0);
        ui.label(strong("Mean score so far, cave by cave", 15.0));
        still_plot("means")
            .height(height)
            .show_grid([false, true])
            .include_x(0.0)
            .include_x(CAVES as f64)
            .include_y(0.0)
            .show(ui, |plot| {
                for (index, (agent, colour)) in PLAYERS.into_iter().enumerate() {
                    let totals = scores(index).scan(0.0, |total, score| {
                        Some(*total + f64::from(score)).inspect(|sum| *total = *sum)
                    });
                    let means: Vec<[f64; 2]> = (1..)
                        .zip(totals)
                        .skip(9)
                        .map(|(caves, total)| [f64::from(caves), total / f64::from(caves)])
                        .collect();
                    let style = if index == 0 {
                        egui_plot::LineStyle::dashed_dense()
                    } else {
                        egui_plot::LineStyle::Solid
                    };
                    plot.line(
                        Line::new(agent.title(), means)
                            .color(colour)
                            .width(2.0)
                            .style(style),
                    );
                }
            });
    }
}

impl Screen for Tournament {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.rounds.extend(self.incoming.try_iter());
        top_bar(
            ui,
            shell,
            "Back",
            ["Tournament", "Proof against risk, in the same caves"],
            |_, _| {},
        );
        side_panel(Panel::right("tournament"), 304.0, ui, |ui| self.summary(ui));
        egui::CentralPanel::default()
            .frame(egui::Frame::new().inner_margin(20))
            .show(ui, |ui| self.plots(ui));
        shell.is_busy |= self.rounds.len() < CAVES;
    }

    fn is_menu(&self) -> bool {
        true
    }

    fn guide(&self) -> Guide {
        let about = "Both agents play the same 1,000 random caves. The cautious one enters only squares that it has \
        proved safe, so it never dies but often leaves empty-handed. The gambler takes a risk whenever the odds \
        pay. The gold earns 1000, death costs 1000, and each action costs 1.";
        Guide::new("Tournament", [("Proof against risk", about)])
    }

    fn command(&mut self, _: Command, _: &mut Shell) -> bool {
        false
    }
}
