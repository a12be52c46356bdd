//! The console as it is laid out: the story so far or the notes, and the field under them.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Color32, Panel, ScrollArea, Ui};

use super::field::Field;
use super::offers::{self, Deed, Deeds};
use super::transcript::{ConsoleRequest, Page, Transcript};
use super::typesetting::show_line;
use crate::game::input::command::Command;
use crate::game::limits::Limit;
use crate::game::session::level::Timeline;
use crate::game::ui::controls::Controls;
use crate::game::ui::limited::limited;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{BACKGROUND, PANEL};
use crate::game::ui::widgets::{glyph, icon, quiet, scroll_to_focus};
use crate::play::Attempt;
use crate::worlds::Mud;
use crate::worlds::mud::console::{self, Line, Tone};

/// How strongly the rooms that were left behind are printed.
const PAST_OPACITY: f32 = 0.55;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::World));
}

fn show(
    level: Single<(Entity, &Timeline<Mud>, &Transcript, &mut Field)>,
    mut root: ResMut<RootUi>,
    controls: Controls,
    mut deeds: Deeds,
) {
    let (level, timeline, transcript, mut field) = level.into_inner();
    let fill: Color32 = BACKGROUND.lerp_to_gamma(PANEL, 0.45);
    let console: Panel = Panel::left("console")
        .exact_size((0.36 * root.available_width()).clamp(280.0, 440.0))
        .resizable(false)
        .frame(
            egui::Frame::new()
                .fill(fill)
                .inner_margin(egui::Margin::symmetric(14, 10)),
        );
    let foot: Panel = Panel::bottom("prompt")
        .resizable(false)
        .exact_size(42.0)
        .show_separator_line(false)
        .frame(egui::Frame::NONE);
    console.show(&mut root, |ui| {
        let page: Option<Page> = show_tabs(ui, transcript.page);
        deeds.requests.write_batch(page.map(ConsoleRequest::Show));
        foot.show(ui, |ui| {
            ui.add_space(7.0);
            field.show(
                ui,
                &controls.keymap().for_keyboard().label(Command::Confirm),
            );
        });
        match transcript.page {
            Page::Story => {
                let deed: Option<Deed> = show_story(ui, level, timeline, transcript);
                deeds.ask(level, timeline, deed);
            }
            Page::Notes => {
                let sought: Option<String> = show_notes(ui, timeline, transcript);
                deeds.requests.write_batch(sought.map(ConsoleRequest::Seek));
            }
        }
    });
}

/// Returns the page that was asked for.
fn show_tabs(ui: &mut Ui, shown: Page) -> Option<Page> {
    let mut asked: Option<Page> = None;
    ui.horizontal(|ui| {
        for (page, symbol, name) in [
            (Page::Story, icon::BOOK_OPEN_TEXT, "Story"),
            (Page::Notes, icon::NOTEBOOK, "Notes"),
        ] {
            let tab = egui::Button::selectable(page == shown, (glyph(symbol), name));
            if ui.add(tab).clicked() {
                asked = Some(page);
            }
        }
    });
    asked
}

fn page_of_text(ui: &mut Ui, area: ScrollArea, contents: impl FnOnce(&mut Ui)) {
    area.auto_shrink(false).animated(false).show(ui, |ui| {
        ui.set_width(ui.available_width() - 6.0);
        ui.spacing_mut().item_spacing.y = 4.0;
        contents(ui);
        scroll_to_focus(ui);
    });
}

fn show_story(
    ui: &mut Ui,
    level: Entity,
    attempt: &Attempt<Mud>,
    transcript: &Transcript,
) -> Option<Deed> {
    let lines = &transcript.lines;
    let present: usize = lines
        .iter()
        .rposition(|line| line.0 == Tone::Heading)
        .unwrap_or(0);
    let newest: usize = lines.len() - transcript.newest;
    let needs_scroll: bool = is_new(ui, (level, transcript.revision, ui.available_size()));
    let mut deed: Option<Deed> = None;
    page_of_text(ui, ScrollArea::vertical().id_salt("story"), |ui| {
        let mut top: f32 = ui.cursor().top();
        for (index, line) in lines.iter().enumerate() {
            if index == newest {
                top = ui.cursor().top();
            }
            let is_past: bool = index < present.min(newest);
            ui.set_opacity(if is_past { PAST_OPACITY } else { 1.0 });
            show_line(ui, line);
        }
        ui.add_space(6.0);
        deed = offers::show_room(ui, attempt, &transcript.console.journal);
        // A passage too long for the panel is shown from its start.
        if needs_scroll {
            let passage: egui::Rect = ui.min_rect().with_min_y(top);
            ui.scroll_to_rect(passage, None);
        }
    });
    deed
}

/// Whether the story, or the room that there is for it, has changed since it was last laid out.
fn is_new(ui: &Ui, now: (Entity, u64, egui::Vec2)) -> bool {
    ui.data_mut(|data| {
        let id: egui::Id = egui::Id::new("story as last shown");
        let is_new: bool = data.get_temp(id) != Some(now);
        data.insert_temp(id, now);
        is_new
    })
}

/// Returns the words to look for, if they were changed.
fn show_notes(ui: &mut Ui, attempt: &Attempt<Mud>, transcript: &Transcript) -> Option<String> {
    let mut sought: String = transcript.sought.clone();
    let search: egui::TextEdit = egui::TextEdit::singleline(&mut sought)
        .hint_text("Search all that you have seen")
        .margin(6)
        .desired_width(f32::INFINITY);
    let id: egui::Id = egui::Id::new("notes search");
    let is_changed: bool = limited(ui, id, Limit::SEARCH, &transcript.sought, search).changed();
    let journal = &transcript.console.journal;
    let notes: Vec<Line> = journal.notes(&attempt.world, attempt.state(), &sought);
    page_of_text(ui, ScrollArea::vertical().id_salt("notes"), |ui| {
        if notes.is_empty() {
            ui.label(quiet(console::no_notes(&sought)));
        }
        for line in &notes {
            show_line(ui, line);
        }
    });
    is_changed.then_some(sought)
}
