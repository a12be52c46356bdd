//! The cave, as far as the reports tell it.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::state::{Analysis, AskedAbout, Game, Setup};
use crate::game::frame::{FrameStep, Turn};
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::library::Preferences;
use crate::game::scene::{BoardLayout, Framing, Gesture, Side, Sketch};
use crate::game::ui::root::{Placement, RootUi};
use crate::picture::{Area, Sheet, cell_at};
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::Odds;

const CLICK: Gesture = Gesture::Release {
    side: Side::Left,
    is_click: true,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, ask_about_clicked.in_set(TurnStep::Interpret));
    app.add_systems(
        Update,
        (frame.in_set(FrameStep::Frame), draw.in_set(FrameStep::Draw)),
    );
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Centre));
}

fn ask_about_clicked(input: Res<CurrentInput>, remote: Single<(&Game, &mut AskedAbout)>) {
    let (game, mut asked) = remote.into_inner();
    if let Some(click) = input.pointed().filter(|pointed| pointed.gesture == CLICK) {
        let cell: Cell = cell_at(click.at);
        asked.0 = game.known().cave().contains(cell).then_some(cell);
    }
}

fn frame(board: Single<(&Setup, &mut Framing)>) {
    let (setup, mut framing) = board.into_inner();
    let cave: Area = Area {
        min: Vec2::ZERO,
        max: Vec2::splat(setup.cave.side as f32),
    };
    framing.set_if_neq(Framing {
        sheet: Sheet::default(),
        extent: cave.grown(0.45),
        focus: cave.centre(),
        scales: 14.0..=200.0,
    });
}

fn draw(board: Single<(&Game, &Analysis, &mut Sketch)>, preferences: Res<Preferences>) {
    let (game, analysis, mut sketch) = board.into_inner();
    let odds: Option<&Odds> = preferences.shows_odds.then_some(&analysis.odds);
    game.known()
        .draw(&mut sketch, game.awaiting().pose.at, odds);
    game.awaiting().draw_explorer(&mut sketch);
}

fn show(mut ui: ResMut<RootUi>, board: Single<Entity, With<Game>>, mut boards: BoardLayout) {
    let room: egui::Rect = ui.available_rect_before_wrap();
    boards.show(&mut ui, *board, room);
}
