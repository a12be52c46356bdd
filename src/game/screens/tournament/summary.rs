//! The tournament's top bar, and the panel with its controls and figures.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, Label, Panel, ProgressBar, RichText, Ui, vec2};

use super::guest::{Failures, MOST_IN_A_ROW};
use super::rounds::{CAVES, Deal, Game, Over, Player, Rounds, Standings};
use crate::game::route::Screen;
use crate::game::tasks::{CancelWork, Task};
use crate::game::ui::cave_tools::cave_chooser;
use crate::game::ui::chooser::Chooser;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{AGENT, DANGER};
use crate::game::ui::widgets::{button, figures, icon, quiet, side_panel, strong};
use crate::text::{counted, one_line, shortened, thousands};
use crate::worlds::{Agent, Ending};

const MOST_FAILURES_NAMED: usize = 4;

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

fn show_top_bar(
    mut ui: ResMut<RootUi>,
    playing: Option<Single<(&Rounds, &Task<Over>)>>,
    mut controls: Controls,
    mut cancellations: MessageWriter<CancelWork>,
) {
    let titles: [&str; 2] = ["Tournament", "Proof against risk, in the same caves"];
    controls.top_bar(&mut ui, "Back", titles, |ui, _| {
        let Some((rounds, task)) = playing.map(Single::into_inner) else {
            return;
        };
        if ui.add(button("", "Cancel")).clicked() {
            cancellations.write(CancelWork(task.work.clone()));
        }
        let share: f32 = rounds.standings().players[0].games.len() as f32 / CAVES as f32;
        ui.add(
            ProgressBar::new(share)
                .desired_width(160.0)
                .desired_height(8.0)
                .fill(AGENT),
        );
    });
}

fn show_summary(
    mut ui: ResMut<RootUi>,
    tournament: Single<(Entity, &Deal, &Rounds)>,
    mut chooser: Chooser,
    mut deals: MessageWriter<Deal>,
) {
    let (root, deal, rounds) = *tournament;
    let Standings { players, failures } = rounds.standings();
    side_panel(Panel::right("tournament"), 304.0, &mut ui, |ui| {
        if let Some(caves) = cave_chooser(ui, deal.caves) {
            deals.write(Deal {
                caves,
                ..deal.clone()
            });
        }
        if let Some(program) = chooser.show_programs(ui, root, &deal.program) {
            deals.write(Deal { program, ..*deal });
        }
        let another: Button = button(icon::SHUFFLE, "Another 1,000 caves");
        if ui
            .add(another.min_size(vec2(ui.available_width(), 32.0)))
            .clicked()
        {
            let seed: u64 = deal.seed + 1;
            deals.write(Deal {
                seed,
                ..deal.clone()
            });
        }
        ui.label(quiet(format!(
            "Seed {}: {} of 1,000 caves played.",
            deal.seed,
            thousands(players[0].games.len() as u64)
        )));
        // The user's own comes first, where the smallest window shows it.
        let (own, built_in): (Vec<&Player>, Vec<&Player>) =
            players.iter().partition(|it| it.agent == Agent::Program);
        for player in own {
            show_player(ui, player);
            show_failures(ui, &failures, player.games.len());
        }
        for player in built_in {
            show_player(ui, player);
        }
    });
}

fn show_player(ui: &mut Ui, player: &Player) {
    let games: &[Game] = &player.games;
    let played: f64 = games.len().max(1) as f64;
    let share = |ending: Ending| {
        let count: usize = games.iter().filter(|it| it.ending == Some(ending)).count();
        format!("{:.1}%", 100.0 * count as f64 / played)
    };
    let total: i32 = games.iter().map(|game| game.score).sum();
    let mean: f64 = f64::from(total) / played;
    ui.separator();
    ui.label(strong(format!("{}: mean {mean:.0}", player.name), 18.0).color(player.colour));
    if player.agent != Agent::Program {
        ui.label(quiet(player.agent.description()));
    }
    figures(
        ui,
        &[
            ("Won", share(Ending::Won)),
            ("Left", share(Ending::Left)),
            ("Died", share(Ending::Died)),
        ],
    );
}

fn show_failures(ui: &mut Ui, failures: &Failures, played: usize) {
    if failures.count() == 0 {
        return;
    }
    let caves = |count: usize| counted(count, "cave", "caves");
    let mut words: String = format!("It failed in {} of {}.", failures.count(), caves(played));
    if failures.is_withdrawn() {
        words += &format!(" After {MOST_IN_A_ROW} failures in a row it was withdrawn.");
    }
    ui.add(Label::new(RichText::new(words).color(DANGER)).wrap());
    for kind in failures.kinds.iter().take(MOST_FAILURES_NAMED) {
        let cause: String = shortened(&one_line(&kind.cause), 140);
        let first: usize = kind.first_cave;
        ui.label(quiet(match kind.caves - 1 {
            0 => format!("Cave {first}: {cause}"),
            more => format!("Cave {first} and {more} more: {cause}"),
        }));
    }
    let unnamed = failures.kinds.iter().skip(MOST_FAILURES_NAMED);
    let rest: usize = unnamed.map(|kind| kind.caves).sum();
    if rest > 0 {
        ui.label(quiet(format!("Other faults in {}.", caves(rest))));
    }
}
