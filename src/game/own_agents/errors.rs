//! The band that tells of a program's run, and opens on its standard error.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Align, Button, Label, Layout, Panel, RichText, ScrollArea, TextStyle, Ui};

use crate::game::frame::Settle;
use crate::game::input::clipboard::CopyText;
use crate::game::notices::Notice;
use crate::game::session::run::{FileChanged, ProgramRun, RunAgain, Trouble};
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{BACKGROUND, DANGER, PLAYER};
use crate::game::ui::widgets::{button, icon, main_button, panel_frame, quiet, strong};
use crate::text::{counted, one_line, sentence, shortened};

/// A longer line is cut on the screen, and is whole in a copy.
const LONGEST_LINE: usize = 400;
/// The text takes half of the room that there is beyond this.
const ROOM_FOR_BOARDS: f32 = 260.0;
/// The least and the most that it takes.
const HEIGHTS: [f32; 2] = [54.0, 200.0];

pub fn plugin(app: &mut App) {
    app.init_resource::<ErrorPanel>();
    app.add_message::<ErrorPanel>();
    app.add_systems(Settle, (follow_clicks, open_on_trouble).chain());
    app.add_systems(
        EguiPrimaryContextPass,
        show.after(Placement::Bottom)
            .before(Placement::AboveBottom)
            .run_if(resource_exists::<RootUi>),
    );
}

/// Whose run the band is about, and whether it is open. As a message, it asks for that.
#[derive(Resource, Message, Clone, Copy, Default)]
struct ErrorPanel {
    about: Option<Entity>,
    is_open: bool,
}

fn follow_clicks(mut clicks: MessageReader<ErrorPanel>, mut panel: ResMut<ErrorPanel>) {
    if let Some(&clicked) = clicks.read().last() {
        *panel = clicked;
    }
}

fn open_on_trouble(troubled: Query<Entity, Added<Trouble>>, mut panel: ResMut<ErrorPanel>) {
    if let Some(entity) = troubled.iter().next() {
        panel.about = Some(entity);
        panel.is_open = true;
    }
}

#[derive(QueryData)]
struct Run {
    entity: Entity,
    latest: &'static ProgramRun,
    trouble: Option<&'static Trouble>,
    is_changed: Has<FileChanged>,
}

/// What the band can ask for.
#[derive(SystemParam)]
struct Requests<'w> {
    clicks: MessageWriter<'w, ErrorPanel>,
    reruns: MessageWriter<'w, RunAgain>,
    copies: MessageWriter<'w, CopyText>,
    notices: MessageWriter<'w, Notice>,
}

fn show(
    runs: Query<Run>,
    state: Res<ErrorPanel>,
    mut root: ResMut<RootUi>,
    mut requests: Requests,
) {
    let mut runs: Vec<RunItem> = runs.iter().collect();
    runs.sort_by_key(|run| (run.latest.program.name(), run.entity));
    let wanted: Option<&RunItem> = runs.iter().find(|run| Some(run.entity) == state.about);
    let Some(run) = wanted.or(runs.first()) else {
        return;
    };
    let is_open: bool = state.is_open && wanted.is_some();
    let text: String = run.latest.program.errors().text();
    let height: f32 =
        ((root.available_height() - ROOM_FOR_BOARDS) / 2.0).clamp(HEIGHTS[0], HEIGHTS[1]);
    let panel: Panel = Panel::bottom("standard error")
        .resizable(false)
        .frame(panel_frame().inner_margin(egui::Margin::symmetric(16, 6)));
    panel.show(&mut root, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal(|ui| {
            requests
                .clicks
                .write_batch(tabs(ui, &runs, run.entity, is_open));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                buttons(ui, run, &text, &mut requests);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(summary(run, &text)).truncate());
                });
            });
        });
        if is_open {
            if let Some(trouble) = run.trouble {
                let words: String = sentence(&shortened(&one_line(trouble), LONGEST_LINE));
                ui.add(Label::new(RichText::new(words).color(DANGER)).wrap());
            }
            lines(ui, run.entity, &text, height);
        }
    });
}

/// The switch that opens the band, and the name of each program that has run.
fn tabs(ui: &mut Ui, runs: &[RunItem], shown: Entity, is_open: bool) -> Option<ErrorPanel> {
    let mut clicked: Option<ErrorPanel> = None;
    let caret: &str = if is_open {
        icon::CARET_DOWN
    } else {
        icon::CARET_RIGHT
    };
    if ui.add(button(caret, "Standard error")).clicked() {
        clicked = Some(ErrorPanel {
            about: Some(shown),
            is_open: !is_open,
        });
    }
    for run in runs.iter().filter(|_| runs.len() > 1) {
        let name: RichText = strong(shortened(&run.latest.program.name(), 16), 14.5);
        if ui.selectable_label(run.entity == shown, name).clicked() {
            clicked = Some(ErrorPanel {
                about: Some(run.entity),
                is_open: true,
            });
        }
    }
    clicked
}

fn buttons(ui: &mut Ui, run: &RunItem, text: &str, requests: &mut Requests) {
    let again: Button = if run.is_changed {
        main_button(icon::ARROW_CLOCKWISE, "Run again")
    } else {
        button(icon::ARROW_CLOCKWISE, "Run again")
    };
    if ui
        .add(again)
        .on_hover_text("Run the file as it is now")
        .clicked()
    {
        requests.reruns.write(RunAgain(run.entity));
    }
    if ui
        .add_enabled(!text.is_empty(), button(icon::COPY, "Copy"))
        .clicked()
    {
        requests.copies.write(CopyText(text.to_owned()));
        requests
            .notices
            .write(Notice::news("Copied its standard error."));
    }
}

fn summary(run: &RunItem, text: &str) -> RichText {
    let name: String = run.latest.program.name();
    if run.is_changed {
        RichText::new(format!("{name} has changed since this run.")).color(PLAYER)
    } else if run.trouble.is_some() {
        RichText::new(format!("{name} did not finish.")).color(DANGER)
    } else if text.is_empty() {
        quiet(format!("Nothing from {name}."))
    } else {
        let lines: String = counted(text.lines().count(), "line", "lines");
        quiet(format!("{lines} from {name}."))
    }
}

/// Only the lines in view are laid out, so a flood costs no more than a trickle.
fn lines(ui: &mut Ui, run: Entity, text: &str, height: f32) {
    let lines: Vec<&str> = text.lines().collect();
    let frame: egui::Frame = egui::Frame::new()
        .fill(BACKGROUND)
        .corner_radius(8)
        .inner_margin(8);
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let pitch: f32 = ui.text_style_height(&TextStyle::Monospace);
        let area: ScrollArea = ScrollArea::both()
            .id_salt(run)
            .min_scrolled_height(height)
            .max_height(height)
            .auto_shrink(false)
            .stick_to_bottom(true);
        area.show_rows(ui, pitch, lines.len(), |ui, rows| {
            for line in lines.get(rows).unwrap_or_default() {
                let line: RichText = RichText::new(shortened(line, LONGEST_LINE)).monospace();
                ui.add(Label::new(line).extend());
            }
        });
    });
}
