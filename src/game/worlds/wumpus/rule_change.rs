//! The card that says so when a cave's rules are not those of the last one.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Align2, Button, Ui};

use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::library::Preferences;
use crate::game::scene::{BoardView, Gesture, Pointed, pos};
use crate::game::session::level::{Played, Recorded, Timeline};
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::PLAYER;
use crate::game::ui::widgets::{floating, main_button, quiet, strong, tinted_frame};
use crate::worlds::Wumpus;
use crate::worlds::wumpus::Rules;

/// A heading, and what holds under robot rules and under classic.
const DIFFERENCES: [(&str, [&str; 2]); 4] = [
    ("Glitter", ["Beside the gold", "Only on the gold"]),
    (
        "A square holds",
        ["One thing at most", "Any of the three at once"],
    ),
    (
        "Sure to be safe",
        ["The start and beside it", "Only the start"],
    ),
    ("You start facing", ["Up", "Right"]),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, notice);
    app.add_systems(Turn, dismiss.in_set(Interceptor::Modal));
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Cards));
}

/// On a cave whose card is up, with the rules of the cave before.
#[derive(Component)]
struct ChangedFrom(Rules);

fn notice(
    level: Single<(Entity, &Timeline<Wumpus>), (With<Played>, With<Recorded>)>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let (level, timeline) = *level;
    let before: Rules = preferences.cave_rules.unwrap_or_default();
    if before != timeline.world.rules {
        preferences.cave_rules = Some(timeline.world.rules);
        commands.entity(level).insert(ChangedFrom(before));
    }
}

/// A click that puts the card away must not also walk.
fn dismiss(
    mut input: ResMut<CurrentInput>,
    level: Single<Entity, With<ChangedFrom>>,
    mut commands: Commands,
) {
    let is_release = |pointed: Pointed| matches!(pointed.gesture, Gesture::Release { .. });
    let is_answer: bool = input.pointed().is_some_and(is_release)
        || input.is(Command::Confirm)
        || (input.is(Command::Back) && input.key().is_some());
    if is_answer || input.command().is_some() {
        commands.entity(*level).remove::<ChangedFrom>();
    }
    if is_answer {
        input.consume();
    }
}

fn show(
    level: Single<(&Timeline<Wumpus>, &ChangedFrom, &BoardView)>,
    root: Res<RootUi>,
    mut controls: Controls,
) {
    let (timeline, &ChangedFrom(before), view) = *level;
    let Some(board) = view.lens().map(|lens| lens.viewport) else {
        return;
    };
    let board: egui::Rect = egui::Rect::from_min_max(pos(board.min), pos(board.max));
    let rules: Rules = timeline.world.rules;
    let frame: egui::Frame = tinted_frame(PLAYER).inner_margin(20).stroke((2.0, PLAYER));
    floating(&root, "rules", board, Align2::CENTER_CENTER, frame, |ui| {
        ui.label(strong(format!("The rules change: {rules}"), 24.0).color(PLAYER));
        ui.add_space(4.0);
        compare(ui, rules, before);
        ui.add_space(8.0);
        let face: Button = main_button("", &controls.with_key("Understood", Command::Confirm));
        controls.command_button(ui, face, "Go into the cave", Command::Confirm);
    });
}

fn compare(ui: &mut Ui, rules: Rules, before: Rules) {
    ui.spacing_mut().interact_size.y = 0.0;
    let table: egui::Grid = egui::Grid::new("differences").spacing([18.0, 8.0]);
    table.show(ui, |ui| {
        ui.label("");
        ui.label(strong("In this cave", 15.0).color(PLAYER));
        ui.label(quiet(format!("Before ({before})")));
        ui.end_row();
        for (heading, ways) in DIFFERENCES {
            ui.label(quiet(heading));
            ui.label(strong(ways[rules as usize], 15.0));
            ui.label(quiet(ways[before as usize]));
            ui.end_row();
        }
    });
}
