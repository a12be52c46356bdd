//! The tournament's top bar, and the panel with its controls and figures.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, Color32, Panel, Ui, vec2};

use super::rounds::{Deal, Game, Over, PLAYERS, Rounds};
use crate::game::route::Screen;
use crate::game::tasks::{CancelWork, Task};
use crate::game::ui::cave_tools::cave_chooser;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::widgets::{button, figures, icon, quiet, side_panel, strong};
use crate::text::thousands;
use crate::worlds::{Agent, Ending};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_top_bar.in_set(Placement::TopBar),
            show_summary.in_set(Placement::Sides),
        )
            .run_if(in_state(Screen::Tournament)),
    );
}

fn show_top_bar(mut ui: ResMut<RootUi>, mut controls: Controls) {
    let titles: [&str; 2] = ["Tournament", "Proof against risk, in the same caves"];
    controls.top_bar(&mut ui, "Back", titles, |_, _| {});
}

fn show_summary(
    mut ui: ResMut<RootUi>,
    tournament: Single<(&Deal, &Rounds, Option<&Task<Over>>)>,
    mut deals: MessageWriter<Deal>,
    mut cancellations: MessageWriter<CancelWork>,
) {
    let (&deal, rounds, task) = *tournament;
    let games: [Vec<Game>; 2] = rounds.by_player();
    side_panel(Panel::right("tournament"), 304.0, &mut ui, |ui| {
        if let Some(caves) = cave_chooser(ui, deal.caves) {
            deals.write(Deal { caves, ..deal });
        }
        if wide_button(ui, button(icon::SHUFFLE, "Another 1,000 caves")) {
            let seed: u64 = deal.seed + 1;
            deals.write(Deal { seed, ..deal });
        }
        ui.label(quiet(format!(
            "Seed {}: {} of 1,000 caves played.",
            deal.seed,
            thousands(games[0].len() as u64)
        )));
        for ((agent, colour), games) in PLAYERS.into_iter().zip(&games) {
            ui.separator();
            show_player(ui, agent, colour, games);
        }
        // It comes last, so that nothing moves when it goes.
        if let Some(task) = task
            && wide_button(ui, button("", "Cancel"))
        {
            cancellations.write(CancelWork(task.work.clone()));
        }
    });
}

/// True if it was pressed.
fn wide_button(ui: &mut Ui, button: Button) -> bool {
    ui.add(button.min_size(vec2(ui.available_width(), 32.0)))
        .clicked()
}

fn show_player(ui: &mut Ui, agent: Agent, colour: Color32, games: &[Game]) {
    let played: f64 = games.len().max(1) as f64;
    let share = |ending: Ending| {
        let count: usize = games.iter().filter(|it| it.ending == Some(ending)).count();
        format!("{:.1}%", 100.0 * count as f64 / played)
    };
    let total: i32 = games.iter().map(|game| game.score).sum();
    let mean: f64 = f64::from(total) / played;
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
