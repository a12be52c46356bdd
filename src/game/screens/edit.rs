//! The editor: a pack, the level in hand, and the keeping of both. The drawing is done at a desk.

mod desk;
mod grid_bench;
mod map_bench;
mod room_form;
mod strip;

use std::sync::Arc;

use bevy_egui::egui::{self, Panel, TextEdit, Ui};
use desk::AnyDesk;

use super::Origin;
use crate::game::keys::{Command, Press};
use crate::game::panels::guide::Guide;
use crate::game::shell::{Go, Screen, Shell};
use crate::game::theme::DANGER;
use crate::game::widgets::{
    banner, button, choose, give, icon, main_button, quiet, side_panel, strong, top_bar,
};
use crate::library::{self, Draft, Entry, Pack, PackId, UndoGroup};
use crate::play::Job;
use crate::search::Budget;
use crate::worlds::{Difficulty, Recipe};

/// Changes that come faster than this are autosaved together.
const AUTOSAVE_SECONDS: f32 = 0.3;

struct Editor {
    id: PackId,
    draft: Draft,
    desk: Option<Box<dyn AnyDesk>>,
    strip: strip::Strip,
    /// The draft's revision when it was last saved as a pack, and when it was last autosaved.
    saved: Option<u64>,
    autosaved: u64,
    unsaved_for: f32,
    difficulty: Difficulty,
    seed: u64,
    generating: Option<Job<Entry>>,
}

/// A new pack with one blank level.
pub fn edit_new() -> Box<dyn Screen> {
    Box::new(Editor::new(
        PackId::fresh(),
        Arc::new(Pack {
            title: "My pack".into(),
            ..Pack::default()
        }),
        0,
        None,
    ))
}

/// The user's own pack is edited itself, from its draft if it has one. Any other is edited as a copy.
pub fn edit(id: Option<&PackId>, pack: &Arc<Pack>, index: usize, shell: &Shell) -> Box<dyn Screen> {
    let draft = shell
        .store
        .drafts()
        .iter()
        .find(|(held, _)| Some(held) == id);
    Box::new(match (id, draft) {
        (_, Some((id, draft))) => Editor::new(id.clone(), draft.clone(), index, None),
        (Some(id @ PackId::Own(_)), None) => Editor::new(id.clone(), pack.clone(), index, Some(0)),
        _ => Editor::new(
            PackId::fresh(),
            Arc::new(Pack {
                title: format!("{} (copy)", pack.title),
                ..Pack::clone(pack)
            }),
            index,
            None,
        ),
    })
}

/// A field whose typing is one step to undo. Returns that step and the new text, if it changed.
fn text_field(ui: &mut Ui, hint: &str, text: &str, rows: usize) -> Option<(UndoGroup, String)> {
    let mut text = text.to_owned();
    let field = if rows == 1 {
        TextEdit::singleline(&mut text)
    } else {
        TextEdit::multiline(&mut text).desired_rows(rows)
    };
    let response = ui.add(
        field
            .id_salt(hint)
            .hint_text(hint)
            .margin(6)
            .desired_width(f32::INFINITY),
    );
    response.changed().then(|| {
        (
            UndoGroup::Field(response.id.value()),
            crate::text::printable(&text),
        )
    })
}

impl Editor {
    fn new(id: PackId, pack: Arc<Pack>, index: usize, saved: Option<u64>) -> Self {
        let (desk, strip, difficulty, generating) = Default::default();
        Self {
            id,
            draft: Draft::new(pack, index),
            desk,
            strip,
            saved,
            autosaved: 0,
            unsaved_for: 0.0,
            difficulty,
            seed: 1,
            generating,
        }
    }

    /// The desk for the level in hand, and the draft. A level that could not be read has no desk.
    fn desk(&mut self) -> Option<(&mut dyn AnyDesk, &mut Draft)> {
        let level = self.draft.entry().level.as_ref().ok()?;
        if !self
            .desk
            .as_mut()
            .is_some_and(|desk| desk.follow(level, self.draft.index()))
        {
            self.desk = Some(desk::for_level(level, self.draft.index()));
        }
        Some((self.desk.as_mut()?.as_mut(), &mut self.draft))
    }

    fn autosave(&mut self, shell: &mut Shell) {
        if std::mem::replace(&mut self.autosaved, self.draft.revision()) != self.draft.revision() {
            shell.store.keep_draft(&self.id, self.draft.pack().clone());
        }
        self.unsaved_for = 0.0;
    }

    fn save(&mut self, shell: &mut Shell) -> bool {
        self.autosave(shell);
        self.saved = shell
            .store
            .publish(&self.id, self.draft.pack().clone())
            .then_some(self.draft.revision());
        self.saved.is_some()
    }

    fn generator(&mut self, ui: &mut Ui) {
        ui.label(strong("Generate a level", 15.0));
        ui.horizontal(|ui| {
            ui.add(
                egui::DragValue::new(&mut self.seed)
                    .prefix("Seed ")
                    .range(0..=999_999_999u64),
            );
            choose(
                ui,
                "difficulty",
                &mut self.difficulty,
                &Difficulty::ALL,
                |difficulty| format!("{difficulty:?}"),
            );
        });
        let generate =
            button(icon::DICE_FIVE, "Generate").min_size([ui.available_width(), 32.0].into());
        if ui
            .add_enabled(self.generating.is_none(), generate)
            .on_hover_text("Add a level that is proved solvable")
            .clicked()
        {
            let recipe = Recipe {
                world: self.draft.entry().world,
                difficulty: self.difficulty,
                seed: self.seed,
            };
            (self.generating, self.seed) = (
                Some(Job::start(Budget::seconds(60), move |_| {
                    Entry::generated(recipe)
                })),
                self.seed + 1,
            );
        }
    }

    fn words(&mut self, ui: &mut Ui) {
        type Field = (&'static str, usize, fn(&mut Pack, usize) -> &mut String);
        let level: [Field; 2] = [
            ("Title", 1, |pack, index| &mut pack.entries[index].title),
            ("A note for the player", 2, |pack, index| {
                &mut pack.entries[index].note
            }),
        ];
        let pack: [Field; 3] = [
            ("The pack's title", 1, |pack, _| &mut pack.title),
            ("Author", 1, |pack, _| &mut pack.author),
            ("A note on the pack", 2, |pack, _| &mut pack.note),
        ];
        let (held, entry) = (self.draft.pack().clone(), self.draft.entry().clone());
        for (heading, fields, texts) in [
            ("Level", &level[..], &[&entry.title, &entry.note][..]),
            ("Pack", &pack, &[&held.title, &held.author, &held.note]),
        ] {
            ui.label(strong(heading, 15.0));
            for (&(hint, rows, field), text) in fields.iter().zip(texts) {
                if let Some((step, text)) = text_field(ui, hint, text, rows) {
                    self.draft
                        .change(step, |pack, &mut index| *field(pack, index) = text);
                }
            }
        }
    }

    fn menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if ui.button("New pack").clicked() {
            shell.go(Go::Instead(edit_new()));
        }
        if ui.button("Duplicate this pack").clicked() {
            shell.go(Go::Instead(edit(
                None,
                self.draft.pack(),
                self.draft.index(),
                shell,
            )));
        }
        if ui.button("Export the pack…").clicked() {
            shell.files.ask_to_export(self.draft.pack().clone());
        }
        if ui.button("Export this level…").clicked() {
            let (entry, author) = (self.draft.entry().clone(), self.draft.pack().author.clone());
            shell.files.ask_to_export(Arc::new(Pack {
                title: entry.title.clone(),
                author,
                ..Pack::of(vec![entry])
            }));
        }
        if ui
            .add(egui::Button::new("Copy as text").shortcut_text(shell.key(Command::Copy)))
            .clicked()
        {
            shell.commands.push(Command::Copy);
        }
    }
}

impl Screen for Editor {
    fn guide(&self) -> Guide {
        use Command::*;
        let keeping = "The solver judges the level as you draw. Your work is kept as a draft all the time, and Save \
        puts the pack in the level browser. The … menu exports it to a file.";
        let sections = self.desk.iter().flat_map(|desk| desk.guide()).copied();
        Guide::new(
            "Editor",
            Vec::from_iter(sections.chain([("Judging and keeping", keeping)])),
        )
        .key("Playtest, and come back", Edit)
        .key("Show the solution", Hint)
        .keys([Undo, Redo, Save, PreviousLevel, NextLevel, Fit])
        .key("Copy the selection or the level", Copy)
        .key("Paste either", Paste)
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let state = if self.saved == Some(self.draft.revision()) {
            "saved"
        } else {
            "draft"
        };
        top_bar(
            ui,
            shell,
            "Back",
            ["Editor", &format!("{} · {state}", self.draft.pack().title)],
            |ui, shell| {
                egui::containers::menu::MenuButton::from_button(button(
                    icon::DOTS_THREE_OUTLINE,
                    "",
                ))
                .ui(ui, |ui| self.menu(ui, shell));
                give(
                    ui,
                    shell,
                    main_button(icon::PLAY, "Playtest"),
                    "Playtest, and come back",
                    Command::Edit,
                );
                give(
                    ui,
                    shell,
                    button(icon::FLOPPY_DISK, "Save"),
                    "Save the pack to the level browser",
                    Command::Save,
                );
                ui.add_enabled_ui(self.draft.can_redo(), |ui| {
                    give(
                        ui,
                        shell,
                        button(icon::ARROW_U_UP_RIGHT, ""),
                        "Redo",
                        Command::Redo,
                    )
                });
                ui.add_enabled_ui(self.draft.can_undo(), |ui| {
                    give(
                        ui,
                        shell,
                        button(icon::ARROW_U_UP_LEFT, ""),
                        "Undo",
                        Command::Undo,
                    )
                });
            },
        );
        let before = (self.draft.revision(), self.draft.index());
        side_panel(Panel::right("properties"), 280.0, ui, |ui| {
            match self.desk() {
                Some((desk, _)) => desk.verdict(ui),
                None => banner(
                    ui,
                    icon::WARNING,
                    &self
                        .draft
                        .entry()
                        .playable()
                        .err()
                        .map(|error| error.cause)
                        .unwrap_or_default(),
                    DANGER,
                ),
            }
            ui.separator();
            self.words(ui);
            ui.separator();
            self.generator(ui);
        });
        self.strip.show(ui, shell, &mut self.draft);
        match self.desk() {
            Some((desk, draft)) => desk.show(ui, shell, draft),
            None => {
                _ = ui.centered_and_justified(|ui| {
                    ui.label(quiet(
                        "This level could not be read. Delete it, or choose another.",
                    ))
                })
            }
        }
        shell.is_busy |= before != (self.draft.revision(), self.draft.index());
    }

    fn typed(&mut self, press: &Press, _: &mut Shell) -> bool {
        self.desk()
            .is_some_and(|(desk, draft)| desk.typed(press, draft))
    }

    fn paste(&mut self, text: &str, shell: &mut Shell) -> bool {
        if !self
            .desk()
            .is_some_and(|(desk, draft)| desk.paste(text, draft))
        {
            match library::read_pasted(text) {
                Ok(pack) => self.draft.add(pack.entries),
                Err(error) => shell.notices.refuse(format!("Nothing to paste: {error}.")),
            }
        }
        true
    }

    fn command(&mut self, command: Command, shell: &mut Shell) -> bool {
        match command {
            Command::Undo => self.draft.undo(),
            Command::Redo => self.draft.redo(),
            Command::PreviousLevel => self.draft.select(self.draft.index().saturating_sub(1)),
            Command::NextLevel => self.draft.select(self.draft.index() + 1),
            Command::Save if self.save(shell) => shell
                .notices
                .tell("Saved. The pack is in the level browser."),
            Command::Save => shell
                .notices
                .warn("The pack could not be saved. Export it to keep it."),
            Command::Edit => {
                let playtest = super::play(
                    Origin {
                        id: None,
                        pack: self.draft.pack().clone(),
                        index: self.draft.index(),
                    },
                    shell,
                );
                playtest
                    .into_iter()
                    .for_each(|screen| shell.go(Go::To(screen)));
            }
            Command::Copy => {
                let selection = self.desk().and_then(|(desk, _)| desk.copy());
                shell.notices.tell(if selection.is_some() {
                    "Copied the selection."
                } else {
                    "Copied the level."
                });
                shell.copied =
                    selection.or_else(|| Some(library::level_as_text(self.draft.entry())));
            }
            _ => return self.desk().is_some_and(|(desk, _)| desk.command(command)),
        }
        true
    }

    fn advance(&mut self, seconds: f32, shell: &mut Shell) {
        if let Some(entry) = Job::collect(&mut self.generating) {
            self.draft.add(vec![entry]);
        }
        let has_new_par = self
            .desk()
            .is_some_and(|(desk, draft)| desk.poll(shell).is_some_and(|par| draft.note_par(par)));
        if has_new_par && self.saved == Some(self.draft.revision()) {
            self.save(shell);
        }
        let is_unsaved = self.autosaved != self.draft.revision();
        self.unsaved_for += if is_unsaved { seconds } else { 0.0 };
        if self.unsaved_for > AUTOSAVE_SECONDS {
            self.autosave(shell);
        }
        shell.is_busy |= is_unsaved || self.generating.is_some();
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.autosave(shell);
    }
}
