//! The level browser: packs on the left, and the chosen pack's levels as a grid of thumbnails.

mod card;
mod shelves;

use std::sync::Arc;

use bevy_egui::egui::{self, Panel, Rect, Ui, vec2};
use card::Card;
use rustc_hash::FxHashMap;

use super::Origin;
use crate::game::keys::Command;
use crate::game::shell::{Go, Screen, Shell};
use crate::game::widgets::{button, give, icon, quiet, side_panel, strong, top_bar};
use crate::game::worlds;
use crate::library::{Entry, Pack, PackId, Scoreboard};
use crate::text::{counted, shortened};
use crate::worlds::grid::Dir;
use crate::worlds::wumpus::Rules;
use crate::worlds::{Difficulty, Recipe, WorldKind};

const GAP: f32 = 14.0;
const MOST_CACHED: usize = 400;

#[derive(Default)]
struct Levels {
    chosen: Option<PackId>,
    /// The pack that the scoreboard and the cards are of.
    shown: Arc<Pack>,
    scoreboard: Scoreboard,
    cards: FxHashMap<usize, Card>,
    endless: Option<([Recipe; 3], Arc<Pack>)>,
    cursor: Cursor,
}

/// Where the arrow keys are.
#[derive(Default)]
struct Cursor {
    level: usize,
    is_in_packs: bool,
    /// It must be scrolled into view.
    has_moved: bool,
    columns: usize,
}

pub fn levels(chosen: Option<PackId>) -> Box<dyn Screen> {
    Box::new(Levels {
        chosen,
        ..Levels::default()
    })
}

impl Levels {
    fn play(&self, id: &PackId, index: usize, shell: &mut Shell) {
        let origin = match (id, &self.endless) {
            (PackId::Endless(_), Some((recipes, _))) => Origin::endless(recipes[index]),
            _ => Origin {
                id: Some(id.clone()),
                pack: self.shown.clone(),
                index,
            },
        };
        super::play(origin, shell)
            .into_iter()
            .for_each(|screen| shell.go(Go::To(screen)));
    }

    /// Takes up the chosen pack, with the cursor on the level last played if that is in it.
    fn follow_choice(&mut self, shell: &Shell) -> Option<PackId> {
        let (id, pack) = self.find_pack(shell)?;
        if !Arc::ptr_eq(&pack, &self.shown) {
            let bookmark = shell
                .store
                .settings
                .bookmark
                .as_ref()
                .filter(|bookmark| bookmark.pack == id);
            self.cursor.level = bookmark
                .map_or(0, |bookmark| bookmark.index)
                .min(pack.entries.len().saturating_sub(1));
            self.cursor.has_moved = true;
            (self.scoreboard, self.cards) = (Scoreboard::of(&pack), FxHashMap::default());
            (self.chosen, self.shown) = (Some(id.clone()), pack);
        }
        Some(id)
    }

    /// The chosen pack, or the first if that has gone. An endless pack shows its next level of each difficulty.
    fn find_pack(&mut self, shell: &Shell) -> Option<(PackId, Arc<Pack>)> {
        let Some(PackId::Endless(Recipe { world, .. })) = self.chosen else {
            let packs = shell.store.packs();
            return packs
                .iter()
                .find(|(id, _)| Some(id) == self.chosen.as_ref())
                .or(packs.first())
                .cloned();
        };
        let recipes =
            Difficulty::ALL.map(|difficulty| shell.store.settings.endless_level(world, difficulty));
        let kept = self.endless.take().filter(|(made, _)| *made == recipes);
        let (_, pack) = self.endless.insert(kept.unwrap_or_else(|| {
            let note =
                "Generated levels, each proved solvable. Win one and another follows.".to_owned();
            (
                recipes,
                Arc::new(Pack {
                    title: format!("Endless {}", world.name()),
                    note,
                    ..Pack::of(recipes.map(Entry::generated).into())
                }),
            )
        }));
        Some((shelves::endless_id(world), pack.clone()))
    }

    fn heading(&self, ui: &mut Ui, shell: &mut Shell, id: &PackId) {
        let pack = &self.shown;
        let tools = |ui: &mut Ui| {
            if matches!(id, PackId::Opened(_) | PackId::Own(_))
                && ui
                    .add(button(icon::TRASH, ""))
                    .on_hover_text("Remove this pack from the list")
                    .clicked()
            {
                shell.store.unshelve(id);
                shell.notices.offer_undo(id.clone(), pack.clone());
            }
            if ui
                .add(button(icon::EXPORT, "Export"))
                .on_hover_text("Write this pack to a file")
                .clicked()
            {
                shell.files.ask_to_export(pack.clone());
            }
            give(
                ui,
                shell,
                button(icon::PENCIL_SIMPLE, "Edit"),
                "Edit this pack",
                Command::Edit,
            );
            if pack.world() == Some(WorldKind::Wumpus) {
                worlds::wumpus::tools(ui, shell, Rules::Classic, 4);
            }
        };
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(strong(&pack.title, 26.0)),
            tools,
        );

        let facts = [
            Some(counted(pack.entries.len(), "level", "levels")),
            (!pack.author.is_empty()).then(|| format!("by {}", shortened(&pack.author, 80))),
            self.scoreboard
                .stars(&mut shell.store)
                .map(|stars| stars.to_string()),
        ];
        ui.label(quiet(
            facts
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join("  ·  "),
        ));
        if !pack.note.is_empty() {
            ui.label(shortened(&crate::text::one_line(&pack.note), 260));
        }
        ui.add_space(6.0);
    }

    fn grid(&mut self, ui: &mut Ui, shell: &mut Shell, id: &PackId) {
        let (count, columns) = (
            self.shown.entries.len(),
            (((ui.available_width() + GAP - 12.0) / (Card::SIZE.x + GAP)) as usize).max(1),
        );
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        self.cursor.columns = columns;
        egui::ScrollArea::vertical()
            .id_salt(id)
            .auto_shrink(false)
            .show_rows(ui, Card::SIZE.y, count.div_ceil(columns), |ui, rows| {
                if std::mem::take(&mut self.cursor.has_moved) {
                    let below = (self.cursor.level / columns) as f32 - rows.start as f32;
                    let card = Rect::from_min_size(
                        ui.cursor().min + vec2(0.0, below * (Card::SIZE.y + GAP)),
                        Card::SIZE,
                    );
                    ui.scroll_to_rect(card.expand(GAP), None);
                    shell.is_busy = true;
                }
                for row in rows {
                    ui.horizontal(|ui| {
                        for index in row * columns..count.min((row + 1) * columns) {
                            let has_cursor = index == self.cursor.level && !self.cursor.is_in_packs;
                            let card = self
                                .cards
                                .entry(index)
                                .or_insert_with(|| Card::of(&self.shown.entries[index], index));
                            if card.show(ui, shell, has_cursor).clicked() {
                                self.play(id, index, shell);
                            }
                        }
                    });
                }
            });
        if self.cards.len() > MOST_CACHED {
            self.cards.clear();
        }
    }
}

impl Screen for Levels {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        top_bar(
            ui,
            shell,
            "Title",
            ["Levels", "Drop a file here, or paste a level, to add it"],
            |ui, shell| {
                if ui
                    .add(button(icon::FOLDERS, "Open folder"))
                    .on_hover_text("Open a folder of .wld files as one world")
                    .clicked()
                {
                    shell.files.ask_to_open_folder();
                }
                give(
                    ui,
                    shell,
                    button(icon::FOLDER_OPEN, "Open"),
                    "Open a file of levels",
                    Command::Open,
                );
            },
        );
        side_panel(Panel::left("packs"), 260.0, ui, |ui| {
            if let Some(id) = shelves::show(ui, &shell.store, self.chosen.as_ref(), &self.cursor) {
                (self.chosen, shell.is_busy) = (Some(id), true);
            }
        });
        let Some(id) = self.follow_choice(shell) else {
            return;
        };
        let margin = egui::Margin {
            left: 24,
            right: 16,
            top: 18,
            bottom: 0,
        };
        egui::CentralPanel::default()
            .frame(egui::Frame::new().inner_margin(margin))
            .show(ui, |ui| {
                self.heading(ui, shell, &id);
                self.grid(ui, shell, &id);
            });
    }

    fn command(&mut self, command: Command, shell: &mut Shell) -> bool {
        match (command, self.follow_choice(shell)) {
            (Command::Edit, id) => shell.go(Go::To(super::edit::edit(
                id.as_ref(),
                &self.shown,
                self.cursor.level,
                shell,
            ))),
            (Command::Confirm, _) if self.cursor.is_in_packs => self.cursor.is_in_packs = false,
            (Command::Confirm, Some(id)) if !self.shown.entries.is_empty() => {
                self.play(&id, self.cursor.level, shell)
            }
            _ => return false,
        }
        true
    }

    fn is_menu(&self) -> bool {
        true
    }

    fn steer(&mut self, dir: Dir, shell: &mut Shell) -> bool {
        self.follow_choice(shell);
        let (cursor, (down, right)) = (&mut self.cursor, dir.offset());
        let moved = |index: usize, by: i32, count: usize| {
            index
                .saturating_add_signed(by as isize)
                .min(count.saturating_sub(1))
        };
        if cursor.is_in_packs && down != 0 {
            let ids = shelves::ids(&shell.store);
            let index = ids
                .iter()
                .position(|id| Some(id) == self.chosen.as_ref())
                .unwrap_or(0);
            self.chosen = ids.get(moved(index, down, ids.len())).cloned();
        } else if cursor.is_in_packs
            || (dir == Dir::Left && cursor.level.is_multiple_of(cursor.columns))
        {
            cursor.is_in_packs = dir == Dir::Left;
        } else {
            cursor.level = moved(
                cursor.level,
                down * cursor.columns as i32 + right,
                self.shown.entries.len(),
            );
        }
        cursor.has_moved = true;
        true
    }

    /// Play may move on to other levels, so the pack is taken up afresh afterward.
    fn leave(&mut self, _: &mut Shell) {
        self.shown = Arc::default();
    }
}
