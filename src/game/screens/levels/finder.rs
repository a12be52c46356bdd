//! The row above the cards: the filter, and the ways of jumping to a level.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Button, Response, RichText, Stroke, Ui, vec2};

use super::filter::{Filter, StateFilter};
use super::matches::Matches;
use crate::game::input::bindings::label;
use crate::game::input::command::Command;
use crate::game::ui::controls::Controls;
use crate::game::ui::limited::state_limit;
use crate::game::ui::theme::{BACKGROUND, CONTROL, PLAYER};
use crate::game::ui::widgets::{button, glyph, icon, quiet};
use crate::text::{counted, thousands};

const FIELD_WIDTH: f32 = 170.0;
/// The field shows the end of a longer text, which is where the typing is.
const MOST_SHOWN: usize = 16;

/// What the row reads, and the message that it writes.
#[derive(SystemParam)]
pub struct Finder<'w, 's> {
    browser: Single<'w, 's, (&'static Filter, &'static Matches)>,
    clicks: MessageWriter<'w, StateFilter>,
}

impl Finder<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls, count: usize) {
        let (filter, matches) = *self.browser;
        ui.horizontal_wrapped(|ui| {
            let tip: &str = label(Command::FilterTitles);
            let field: Response = ui
                .scope(|ui| {
                    controls.command_button(ui, title_field(filter), tip, Command::FilterTitles)
                })
                .response;
            if filter.is_typing {
                state_limit(&field, filter.gauge());
            }
            let tip: String = controls.with_key("Filter by state", Command::FilterStates);
            for state in StateFilter::EVERY {
                let response: Response = ui.selectable_label(filter.state == state, state.name());
                if response.on_hover_text(&tip).clicked() {
                    self.clicks.write(state);
                }
            }
            let next: Button = button("", "Next unsolved");
            let tip: &str = label(Command::NextUnsolved);
            controls.command_button(ui, next, tip, Command::NextUnsolved);
            let tip: &str = "Go to a level: just type its number";
            controls.command_button(ui, button("", "Go to…"), tip, Command::GoToLevel);
        });
        if filter.is_narrowing() {
            ui.horizontal(|ui| {
                ui.label(outcome(matches, count));
                let clear: Button = button("", &controls.with_key("Clear", Command::Back));
                controls.command_button(ui, clear, "Show every level", Command::Back);
            });
        }
        ui.add_space(6.0);
    }
}

fn title_field(filter: &Filter) -> Button<'static> {
    let hidden: usize = filter.title.chars().count().saturating_sub(MOST_SHOWN);
    let end: String = filter.title.chars().skip(hidden).collect();
    let text: RichText = if filter.is_typing {
        RichText::new(end + "_")
    } else if end.is_empty() {
        quiet("Filter by title")
    } else {
        RichText::new(end)
    };
    Button::new((glyph(icon::MAGNIFYING_GLASS), text))
        .fill(BACKGROUND)
        .stroke(Stroke::new(
            1.5,
            if filter.is_typing { PLAYER } else { CONTROL },
        ))
        .min_size(vec2(FIELD_WIDTH, 32.0))
}

fn outcome(matches: &Matches, count: usize) -> String {
    let found: String = thousands(matches.levels.len() as u64);
    if matches.is_looking {
        format!("Looking… {found} so far")
    } else if matches.levels.is_empty() {
        "No level matches.".to_owned()
    } else {
        format!("Showing {found} of {}", counted(count, "level", "levels"))
    }
}
