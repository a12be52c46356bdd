//! The play screen's menu: the rarer commands, solutions to watch, and earlier attempts.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::game::input::bindings::label;
use crate::game::input::command::Command;
use crate::game::library::{Library, Results};
use crate::game::route::Origin;
use crate::game::session::level::{Played, Recorded};
use crate::game::session::moves::{MakeMoves, Manner};
use crate::game::session::playable::Playable;
use crate::game::session::steer::{Order, Steer};
use crate::game::ui::controls::Controls;
use crate::game::ui::widgets::{button, icon};
use crate::library::Progress;
use crate::play::SavedAttempt;
use crate::worlds::counts;

const MOST_SOLUTIONS: usize = 8;
const COMMANDS: [(&str, Command); 7] = [
    ("Previous level", Command::PreviousLevel),
    ("Next level", Command::NextLevel),
    ("Where did I go wrong?", Command::FindMistake),
    ("Copy the level", Command::Copy),
    ("Copy the moves", Command::CopyPlan),
    ("Paste a level or moves", Command::Paste),
    ("Save the moves as a GIF", Command::Film),
];

/// The button with three dots, and what opens under it.
#[derive(SystemParam)]
pub struct LevelMenu<'w, 's, W: Playable> {
    level: Single<'w, 's, (Entity, &'static Origin, Option<&'static Recorded>), With<Played>>,
    library: Res<'w, Library>,
    results: Res<'w, Results>,
    moves: MessageWriter<'w, MakeMoves<W>>,
    orders: MessageWriter<'w, Steer>,
}

impl<W: Playable> LevelMenu<'_, '_, W> {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let face: egui::Button = button(icon::DOTS_THREE_OUTLINE, "");
        egui::containers::menu::MenuButton::from_button(face).ui(ui, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| self.items(ui, controls));
        });
    }

    fn items(&mut self, ui: &mut Ui, controls: &mut Controls) {
        for (words, command) in COMMANDS {
            if W::IS_OPEN || command != Command::FindMistake {
                controls.menu_item(ui, words, command);
            }
        }
        for &command in W::MENU {
            controls.menu_item(ui, label(command), command);
        }
        let (level, origin, key) = *self.level;
        let progress: Arc<Progress> = key
            .map(|key| self.results.progress(key.0))
            .unwrap_or_default();
        for (whose, best) in [
            ("your", &progress.by_hand),
            ("the agents'", &progress.with_help),
        ] {
            if let Some(win) = best {
                let words: String = format!("Watch {whose} best: {}", counts(win.moves, win.tally));
                self.watch_item(ui, &words, &win.plan);
            }
        }
        let saved: Vec<String> = origin.entry(&self.library).map_or(Vec::new(), |entry| {
            entry
                .solutions
                .iter()
                .take(if W::IS_REVERSED { 0 } else { MOST_SOLUTIONS })
                .cloned()
                .collect()
        });
        for plan in saved {
            let moves: usize = W::read_plan(&plan).map_or(0, |moves| moves.len());
            self.watch_item(
                ui,
                &format!("Watch a saved solution: {}", counts(moves, None)),
                &plan,
            );
        }
        for attempt in progress.earlier.iter().rev() {
            let moves: usize = attempt.moves::<W>();
            let words: String = format!("Take up an earlier attempt: {}", counts(moves, None));
            if ui.button(words).clicked() {
                let at_its_end: SavedAttempt = SavedAttempt {
                    cursor: moves,
                    ..attempt.clone()
                };
                self.orders.write(Steer(level, Order::Restore(at_its_end)));
            }
        }
    }

    fn watch_item(&mut self, ui: &mut Ui, words: &str, plan: &str) {
        if ui.button(words).clicked() {
            self.moves.write(MakeMoves {
                level: self.level.0,
                actions: W::read_plan(plan).unwrap_or_default(),
                manner: Manner::Solution { is_new: false },
            });
        }
    }
}
