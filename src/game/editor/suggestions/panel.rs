//! The Suggest tab.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Has, MessageWriter, Query};
use bevy_egui::egui::{self, Button, Frame, Rect, Response, Sense, Ui, UiBuilder, vec2};

use super::list::{ListChoice, ListPointer, OfferList};
use super::search::{Offer, Offers, THUMBNAIL};
use crate::game::editor::judge::Judgement;
use crate::game::input::command::Command;
use crate::game::tasks::Task;
use crate::game::ui::controls::Controls;
use crate::game::ui::theme::{AGENT, BACKGROUND, CONTROL, HOVER, SUCCESS};
use crate::game::ui::thumbnail;
use crate::game::ui::widgets::{button, icon, quiet, strong};
use crate::text::thousands;

const ABOUT: &str = "The solver tries each small edit, and offers the few that make the level most \
    demanding. Point at one to see it, and click to take it.";
const NOT_PLAYABLE: &str = "Suggest needs a level that can be played.";

type Suggesting = (
    &'static Judgement,
    &'static OfferList,
    Option<&'static Offers>,
    Has<Task<Offers>>,
);

#[derive(SystemParam)]
pub struct SuggestTab<'w, 's> {
    boards: Query<'w, 's, Suggesting>,
    choices: MessageWriter<'w, ListChoice>,
}

impl SuggestTab<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let Ok((judgement, list, offers, is_searching)) = self.boards.single() else {
            return;
        };
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.add_enabled_ui(judgement.is_playable(), |ui| {
            start_button(ui, controls, is_searching)
        });
        match offers {
            Some(offers) => progress(ui, list, offers, is_searching),
            None if judgement.is_playable() => drop(ui.label(quiet(ABOUT))),
            None => drop(ui.label(quiet(NOT_PLAYABLE))),
        }
        let below: Rect = ui.clip_rect().with_min_y(ui.cursor().top());
        let mut pointer: ListPointer = ListPointer {
            is_inside: ui.rect_contains_pointer(below),
            row: None,
        };
        for (row, offer) in list.rows.iter().enumerate() {
            let response: Response = card(ui, offer);
            if response.hovered() || response.has_focus() {
                pointer.is_inside = true;
                pointer.row = Some(row);
            }
            if response.clicked() {
                self.choices.write(ListChoice::Take(offer.clone()));
            }
        }
        if pointer != list.pointer {
            self.choices.write(ListChoice::Point(pointer));
        }
    }
}

fn start_button(ui: &mut Ui, controls: &mut Controls, is_searching: bool) {
    let (symbol, words, tip): (&str, &str, &str) = if is_searching {
        (icon::STOP, "Stop", "Stop, and keep the best so far")
    } else {
        (icon::LIGHTBULB, "Suggest edits", "Try each small edit")
    };
    let face: Button = button(symbol, words).min_size(vec2(ui.available_width(), 32.0));
    controls.command_button(ui, face, tip, Command::Suggest);
}

/// A bar and one line, whatever they say, so that the list under them stays where it is.
fn progress(ui: &mut Ui, list: &OfferList, offers: &Offers, is_searching: bool) {
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 3.0));
    let share: f32 = offers.tried as f32 / offers.total.max(1) as f32;
    let done: Rect = bar.with_max_x(bar.left() + share.min(1.0) * bar.width());
    ui.painter().rect_filled(bar, 1, CONTROL);
    ui.painter().rect_filled(done, 1, AGENT);
    let [tried, total] = [offers.tried, offers.total].map(|count| thousands(count as u64));
    let is_held: bool = list.pointer.is_inside && !list.rows.is_empty();
    let words: String = match (is_searching, offers.best.is_empty()) {
        (_, false) if is_held && list.is_behind(offers) => {
            "Move off the list for better ones.".to_owned()
        }
        (true, _) => format!("Trying edits: {tried} of {total}…"),
        (false, true) if offers.tried < offers.total => {
            format!("None better in {tried} of {total} edits.")
        }
        (false, true) => "No small edit makes it better.".to_owned(),
        (false, false) if offers.tried < offers.total => {
            format!("The best from {tried} of {total} edits.")
        }
        (false, false) => format!("The best of {total} edits."),
    };
    ui.add(egui::Label::new(quiet(words)).truncate());
}

fn card(ui: &mut Ui, offer: &Arc<Offer>) -> Response {
    // A press on one offer is then never a click on another that has taken its row.
    let builder: UiBuilder = UiBuilder::new()
        .id_salt(Arc::as_ptr(offer).addr())
        .sense(Sense::click());
    let contents = |ui: &mut Ui| {
        let response: Response = ui.response();
        let is_lit: bool = response.hovered() || response.has_focus();
        let frame: Frame = Frame::new()
            .fill(if is_lit { HOVER } else { CONTROL })
            .corner_radius(8)
            .inner_margin(4);
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_top(|ui| {
                let (_, picture) = ui.allocate_space(THUMBNAIL);
                ui.painter().rect_filled(picture, 4, BACKGROUND);
                thumbnail::paint(ui, picture, &offer.thumbnail);
                ui.vertical(|ui| words(ui, offer));
            });
        });
    };
    ui.scope_builder(builder, contents).response
}

fn words(ui: &mut Ui, offer: &Offer) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add_space(2.0);
    ui.label(strong(&offer.words, 14.0));
    let proof: &str = if offer.is_proved { "" } else { ", unproved" };
    ui.label(format!("New par {}{proof}", offer.par));
    ui.label(egui::RichText::new(&offer.gain).size(14.0).color(SUCCESS));
}
