//! The scores as a histogram, and their means as the caves go by.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};
use egui_plot::{Bar, BarChart, Corner, Legend, Line, LineStyle};

use super::rounds::{CAVES, Game, Player, Rounds};
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::widgets::{still_plot, strong};

/// The span of scores that one bar stands for.
const BIN: i32 = 100;
/// A program that walks in circles scores far less, and would squeeze the other bars together.
const LOWEST_BIN: i32 = -1500;
/// The mean of fewer caves swings too widely to plot.
const FEWEST_CAVES: usize = 10;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Centre));
}

fn show(mut ui: ResMut<RootUi>, rounds: Single<&Rounds>) {
    let players: Vec<Player> = rounds.standings().players;
    let panel: egui::CentralPanel =
        egui::CentralPanel::default().frame(egui::Frame::new().inner_margin(20));
    panel.show(&mut ui, |ui| {
        let height: f32 = ui.available_height() / 2.0 - 44.0;
        show_scores(ui, &players, height);
        ui.add_space(8.0);
        show_means(ui, &players, height);
    });
}

fn show_scores(ui: &mut Ui, players: &[Player], height: f32) {
    ui.label(strong(
        "Caves by score: deaths on the left, empty-handed in the middle, gold on the right",
        15.0,
    ));
    still_plot("scores")
        .height(height)
        .show_grid([false, true])
        .include_x(-1150.0)
        .include_x(1050.0)
        .legend(Legend::default().position(Corner::LeftTop))
        .show(ui, |plot| {
            let pitch: f64 = 92.0 / players.len() as f64;
            for (index, player) in players.iter().enumerate() {
                let offset: f64 = 4.0 + pitch * (index as f64 + 0.5);
                let bars: Vec<Bar> = histogram(&player.games)
                    .into_iter()
                    .map(|(least, count)| Bar::new(f64::from(least) + offset, count))
                    .map(|bar| bar.width(pitch - 4.0).fill(player.colour))
                    .collect();
                plot.bar_chart(BarChart::new(&player.name, bars).color(player.colour));
            }
        });
}

/// How many games fall in each bin, by the bin's least score.
fn histogram(games: &[Game]) -> BTreeMap<i32, f64> {
    let mut bins: BTreeMap<i32, f64> = BTreeMap::new();
    for game in games {
        let score: i32 = game.score.max(LOWEST_BIN);
        *bins.entry(score.div_euclid(BIN) * BIN).or_default() += 1.0;
    }
    bins
}

fn show_means(ui: &mut Ui, players: &[Player], height: f32) {
    let styles: [LineStyle; 3] = [
        LineStyle::dashed_dense(),
        LineStyle::Solid,
        LineStyle::dotted_dense(),
    ];
    ui.label(strong("Mean score so far, cave by cave", 15.0));
    still_plot("means")
        .height(height)
        .show_grid([false, true])
        .include_x(0.0)
        .include_x(CAVES as f64)
        .include_y(0.0)
        .show(ui, |plot| {
            for (player, style) in players.iter().zip(styles) {
                let line: Line = Line::new(&player.name, running_means(&player.games));
                plot.line(line.color(player.colour).width(2.0).style(style));
            }
        });
}

fn running_means(games: &[Game]) -> Vec<[f64; 2]> {
    let mut means: Vec<[f64; 2]> = Vec::new();
    let mut total: f64 = 0.0;
    for (caves, game) in (1..).zip(games) {
        total += f64::from(game.score);
        if caves >= FEWEST_CAVES {
            means.push([caves as f64, total / caves as f64]);
        }
    }
    means
}
