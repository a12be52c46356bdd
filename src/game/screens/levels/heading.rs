//! The chosen pack's title, its tools and its stars.

use std::sync::{Arc, Weak};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Response, Ui};

use super::actions::RemovePack;
use super::choice::ChoiceStep;
use super::finder::Finder;
use super::listing::Listing;
use crate::game::files::dialog::AskForPath;
use crate::game::files::document::Document;
use crate::game::frame::Settle;
use crate::game::input::command::Command;
use crate::game::library::{Library, Results};
use crate::game::route::Go;
use crate::game::ui::cave_tools::cave_tools;
use crate::game::ui::controls::Controls;
use crate::game::ui::notes::{note_in_brief, notes_button};
use crate::game::ui::widgets::{button, icon, quiet, strong};
use crate::library::{Pack, PackId, Scoreboard};
use crate::text::{counted, one_line, shortened};
use crate::worlds::WorldKind;
use crate::worlds::wumpus::Rules;

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, follow_pack.in_set(ChoiceStep::Follow));
}

/// The chosen pack's scoreboard, which is too slow to make in each frame.
#[derive(Component, Default)]
pub struct PackScore {
    /// A pack that is changed is a new allocation, so this tells when to count again.
    counted: Weak<Pack>,
    scoreboard: Scoreboard,
}

fn follow_pack(browser: Single<(&mut PackScore, Listing)>, library: Res<Library>) {
    let (mut score, listing) = browser.into_inner();
    if let Some(pack) = listing.pack(&library)
        && score.counted.as_ptr() != Arc::as_ptr(pack)
    {
        score.counted = Arc::downgrade(pack);
        score.scoreboard = Scoreboard::of(pack);
    }
}

/// What the heading reads, and the messages that its buttons write.
#[derive(SystemParam)]
pub struct Heading<'w, 's> {
    score: Single<'w, 's, &'static PackScore>,
    results: Res<'w, Results>,
    finder: Finder<'w, 's>,
    controls: Controls<'w>,
    removals: MessageWriter<'w, RemovePack>,
    dialogs: MessageWriter<'w, AskForPath>,
    go: MessageWriter<'w, Go>,
}

impl Heading<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, id: &PackId, pack: &Arc<Pack>, count: usize) {
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(strong(&pack.title, 26.0)),
            |ui| self.tools(ui, id, pack),
        );
        let mut facts: Vec<String> = vec![counted(count, "level", "levels")];
        if !pack.author.is_empty() {
            facts.push(format!("by {}", shortened(&pack.author, 80)));
        }
        if let Some(stars) = self.score.scoreboard.stars(&self.results) {
            facts.push(stars.to_string());
        }
        if pack.is_unaided {
            facts.push("built-in agents and hints are off".to_owned());
        }
        ui.label(quiet(facts.join("  ·  ")));
        if !pack.note.is_empty() {
            let note: String = one_line(&note_in_brief(&pack.note, self.controls.keymap()));
            ui.label(shortened(&note, 260));
        }
        ui.add_space(6.0);
        self.finder.show(ui, &mut self.controls, count);
    }

    fn tools(&mut self, ui: &mut Ui, id: &PackId, pack: &Arc<Pack>) {
        if matches!(id, PackId::Opened(_) | PackId::Own(_)) {
            let remove: Response = ui
                .add(button(icon::TRASH, ""))
                .on_hover_text("Remove this pack from the list");
            if remove.clicked() {
                self.removals.write(RemovePack(id.clone()));
            }
        }
        let export: Response = ui
            .add_enabled(!pack.entries.is_empty(), button(icon::EXPORT, "Export"))
            .on_hover_text("Write this pack to a file, with your solutions");
        if export.clicked() {
            let document: Document = Document::export_with_solutions(pack.clone(), &self.results);
            self.dialogs.write(AskForPath::Save(document));
        }
        let edit: Button = button(icon::PENCIL_SIMPLE, "Edit");
        self.controls
            .command_button(ui, edit, "Edit this pack", Command::Edit);
        if !pack.note.is_empty() || !pack.author.is_empty() {
            notes_button(ui, &mut self.controls);
        }
        let world: Option<WorldKind> = match id {
            PackId::Endless(recipe) => Some(recipe.world),
            _ => pack.world(),
        };
        if world == Some(WorldKind::Wumpus)
            && let Some(route) = cave_tools(ui, Rules::Classic, 4, None)
        {
            self.go.write(Go::To(route));
        }
    }
}
