//! The level's solutions: the player's, the agents', and those that came with the file.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::naming::{Named, Namer};
use super::row::Row;
use crate::game::frame::Settle;
use crate::game::input::clipboard::CopyText;
use crate::game::input::command::Command;
use crate::game::library::{Library, Results};
use crate::game::route::Origin;
use crate::game::session::level::{Played, Recorded};
use crate::game::session::moves::{MakeMoves, Manner};
use crate::game::session::playable::Playable;
use crate::game::session::unaided::Unaided;
use crate::game::ui::controls::Controls;
use crate::game::ui::theme::{AGENT, PLAYER, TEXT};
use crate::game::ui::widgets::{button, icon, quiet, strong};
use crate::library::{PackSolution, Progress, Rating, Win};
use crate::play::{Attempt, Mover};
use crate::worlds::{Ending, LevelKey, Puzzle, counts};

const TIP: &str = "Watch it. Any move takes over, and your try is kept.";
const HIDDEN: &str = "This pack shows only solutions by you or your programs.";

pub fn plugin(app: &mut App) {
    app.add_message::<ListChange>();
    app.add_systems(Settle, change_list);
}

#[derive(Message)]
enum ListChange {
    Add(LevelKey, Win),
    Delete(LevelKey, Win),
}

fn change_list(mut changes: MessageReader<ListChange>, mut results: ResMut<Results>) {
    for change in changes.read() {
        match change {
            ListChange::Add(key, win) => results.record_win(*key, win.clone()),
            ListChange::Delete(key, win) => results.forget_solution(*key, win.clone()),
        }
    }
}

/// The counts of the file's solutions, which take a replay each to learn.
#[derive(Default)]
struct Counted {
    level: Option<Entity>,
    wins: Vec<Win>,
}

/// What the list reads and writes.
#[derive(SystemParam)]
pub struct SolutionList<'w, 's, W: Playable> {
    level: Single<'w, 's, (Entity, &'static Origin, Option<&'static Recorded>), With<Played>>,
    unaided: Query<'w, 's, (), With<Unaided>>,
    library: Res<'w, Library>,
    results: Res<'w, Results>,
    from_file: Local<'s, Counted>,
    moves: MessageWriter<'w, MakeMoves<W>>,
    changes: MessageWriter<'w, ListChange>,
    clipboard: MessageWriter<'w, CopyText>,
}

impl<W: Playable> SolutionList<'_, '_, W> {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        attempt: &Attempt<W>,
        namer: &mut Namer,
        controls: &mut Controls,
    ) {
        // A win in reverse is stored as a forward solution, and is listed with those.
        if W::IS_REVERSED {
            return;
        }
        ui.label(strong("Solutions", 15.0));
        let key: Option<LevelKey> = self.level.2.map(|key| key.0);
        let progress: Arc<Progress> = key
            .map(|key| self.results.progress(key))
            .unwrap_or_default();
        let mut stored: Vec<&Win> = progress.solutions().iter().collect();
        let is_unaided: bool = self.unaided.contains(self.level.0);
        if is_unaided {
            stored.retain(|win| win.mover.is_unaided());
            ui.label(quiet(HIDDEN));
        }
        stored.sort_by_key(|win| (!win.is_own(), win.moves));
        for win in &stored {
            ui.push_id(&win.plan, |ui| self.stored_row(ui, win, &progress, namer));
        }
        self.count_file(&attempt.world);
        let is_listed = |win: &&Win| !is_unaided && stored.iter().all(|old| old.plan != win.plan);
        let from_file: Vec<Win> = self
            .from_file
            .wins
            .iter()
            .filter(is_listed)
            .cloned()
            .collect();
        for win in &from_file {
            ui.push_id(&win.plan, |ui| self.file_row(ui, win));
        }
        if stored.is_empty() && from_file.is_empty() {
            ui.label(quiet("None yet. Your best ones will be kept here."));
        }
        if key.is_some() && attempt.ending() == Some(Ending::Won) {
            offer_to_keep(ui, Win::of(attempt), &progress, namer);
        }
        if !stored.is_empty() {
            let export: egui::Button = button(icon::EXPORT, "Export with the pack")
                .min_size([ui.available_width(), 32.0].into());
            let tip: &str = "Write the pack to a file, with all your solutions";
            controls.command_button(ui, export, tip, Command::Save);
        }
    }

    fn count_file(&mut self, world: &W) {
        let (level, origin, _) = *self.level;
        if self.from_file.level == Some(level) && !self.library.is_changed() {
            return;
        }
        let solutions = origin
            .entry(&self.library)
            .into_iter()
            .flat_map(|it| &it.solutions);
        *self.from_file = Counted {
            level: Some(level),
            wins: solutions.filter_map(|it| counted(world, it)).collect(),
        };
    }

    fn stored_row(&mut self, ui: &mut Ui, win: &Win, progress: &Progress, namer: &mut Namer) {
        let honour: String = progress.title_of(win).unwrap_or_default();
        let maker: &str = if win.is_own() { "" } else { " · helped" };
        let tip: String = format!("{honour}\n{TIP}");
        let details: String = counts(win.moves, win.tally) + maker;
        let row: Row = Row {
            title: if win.name.is_empty() {
                &honour
            } else {
                &win.name
            },
            details: &details,
            colour: if win.is_own() { PLAYER } else { AGENT },
            tip: tip.trim(),
        };
        let response: egui::Response = row.show(ui, |ui| {
            if ui.button("Name it").clicked() {
                namer.begin(Named::Solution(win.clone()), &win.name);
            }
            self.copy_item(ui, win);
            if ui.button("Delete it").clicked() {
                let key: Option<LevelKey> = self.level.2.map(|key| key.0);
                self.changes
                    .write_batch(key.map(|key| ListChange::Delete(key, win.clone())));
            }
        });
        if response.clicked() {
            self.watch(win);
        }
        namer.show(ui, &Named::Solution(win.clone()));
    }

    fn file_row(&mut self, ui: &mut Ui, win: &Win) {
        let details: String = if W::IS_OPEN {
            counts(win.moves, win.tally) + " · file"
        } else {
            "Shows the way · file".to_owned()
        };
        let row: Row = Row {
            title: if win.name.is_empty() {
                "Solution"
            } else {
                &win.name
            },
            details: &details,
            colour: TEXT,
            tip: &format!("It came with the file.\n{TIP}"),
        };
        let response: egui::Response = row.show(ui, |ui| {
            self.copy_item(ui, win);
            let Some(key) = self.level.2 else {
                return;
            };
            if ui.button("It is my own: count it").clicked() {
                let own: Win = Win {
                    mover: Mover::Hand,
                    // Another solution may beat it, and then its title would be wrong.
                    name: Some(&win.name)
                        .filter(|it| !it.starts_with("Best by "))
                        .cloned()
                        .unwrap_or_default(),
                    ..win.clone()
                };
                self.changes.write(ListChange::Add(key.0, own));
            }
        });
        if response.clicked() {
            self.watch(win);
        }
    }

    fn copy_item(&mut self, ui: &mut Ui, win: &Win) {
        if ui.button("Copy its moves").clicked() {
            self.clipboard.write(CopyText(win.plan.clone()));
        }
    }

    fn watch(&mut self, win: &Win) {
        self.moves.write(MakeMoves {
            level: self.level.0,
            actions: W::read_plan(&win.plan).unwrap_or_default(),
            manner: Manner::Stored {
                is_own: win.is_own(),
            },
        });
    }
}

/// A win that is no best is not in the list, until it has a name.
fn offer_to_keep(ui: &mut Ui, win: Win, progress: &Progress, namer: &mut Namer) {
    if progress.solutions().iter().any(|old| old.plan == win.plan) {
        return;
    }
    let named: Named = Named::Solution(win);
    let keep: egui::Button = button(icon::BOOKMARK_SIMPLE, "Keep this solution")
        .min_size([ui.available_width(), 32.0].into());
    if ui.add(keep).clicked() {
        namer.begin(named.clone(), "");
    }
    namer.show(ui, &named);
}

fn counted<W: Puzzle>(world: &W, solution: &PackSolution) -> Option<Win> {
    let plan: Vec<W::Action> = world.winning_plan(&solution.plan)?;
    let end: W::State = world.replay(&world.start(), &plan).ok()?;
    Some(Win {
        name: solution.name.clone(),
        moves: plan.len(),
        tally: world.tally(&end),
        mover: Mover::Recording,
        plan: solution.plan.clone(),
        rating: Rating::of(world.appraise(&plan)),
    })
}
