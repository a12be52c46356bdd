//! The race's top bar, its lesson's note, and the panel under the lanes.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, Panel, Ui};

use super::clock::{RaceClock, SteerRace};
use super::lanes::{ChangeLanes, Course, LANES, Lane};
use super::lesson::lesson;
use super::results::{Runner, RunnerItem, in_order, table};
use crate::game::input::command::Command;
use crate::game::input::keymap::Keys;
use crate::game::library::{Library, Results};
use crate::game::route::Origin;
use crate::game::slides;
use crate::game::ui::controls::Controls;
use crate::game::ui::notes::note_in_brief;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::widgets::{button, glyph, icon, main_button, note, panel_frame, quiet};
use crate::game::ui::{agent, transport};
use crate::worlds::Puzzle;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_top_bar.in_set(Placement::TopBar),
            show_note.in_set(Placement::Note),
        ),
    );
}

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_results::<W>.in_set(Placement::Bottom),
    );
}

fn show_top_bar(
    mut ui: ResMut<RootUi>,
    origin: Single<&Origin, With<RaceClock>>,
    lanes: Query<(), With<Lane>>,
    library: Res<Library>,
    mut controls: Controls,
    mut changes: MessageWriter<ChangeLanes>,
) {
    let title: String = origin.full_title(&library).unwrap_or_default();
    let count: usize = lanes.iter().count();
    controls.top_bar(&mut ui, "Level", ["Race", &title], |ui, controls| {
        if lesson(&origin, &library).is_some() && origin.next_level(&library).is_some() {
            let next: Button = main_button("", &controls.with_key("Next lesson", Command::Confirm));
            controls.command_button(ui, next, "Next lesson", Command::Confirm);
        }
        slides::menu::race_button(ui, controls);
        let add: Button = button(icon::PLUS_CIRCLE, "Add a lane");
        if ui.add_enabled(count < *LANES.end(), add).clicked() {
            changes.write(ChangeLanes::Add);
        }
        let remove: Button = button(icon::MINUS_CIRCLE, "Remove one");
        if ui.add_enabled(count > *LANES.start(), remove).clicked() {
            changes.write(ChangeLanes::RemoveLast);
        }
    });
}

fn show_note(
    mut ui: ResMut<RootUi>,
    origin: Single<&Origin, With<RaceClock>>,
    library: Res<Library>,
    keys: Keys,
) {
    if let Some(entry) = lesson(&origin, &library) {
        note(&mut ui, &note_in_brief(&entry.note, keys.keymap()), |_| {});
    }
}

fn show_results<W: Puzzle>(
    mut ui: ResMut<RootUi>,
    race: Single<(&RaceClock, &Course<W>)>,
    lanes: Query<Runner<W>>,
    results: Res<Results>,
    mut controls: Controls,
    mut orders: MessageWriter<SteerRace>,
) {
    let (clock, course) = *race;
    let lanes: Vec<RunnerItem<W>> = in_order(&lanes);
    let panel: Panel = Panel::bottom("race")
        .resizable(false)
        .exact_size(138.0 + 23.0 * lanes.len() as f32)
        .frame(panel_frame());
    panel.show(&mut ui, |ui| {
        ui.horizontal(|ui| {
            orders.write_batch(transport::search_row(ui, &mut controls, clock).map(SteerRace));
        });
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal(legend);
        table(ui, &lanes, results.progress(course.key).best_by_hand());
    });
}

fn legend(ui: &mut Ui) {
    for (symbol, colour, meaning) in agent::LEGEND {
        ui.label(glyph(symbol).color(colour));
        ui.label(quiet(meaning));
        ui.add_space(10.0);
    }
}
