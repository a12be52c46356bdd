//! A counterexample on the board. It is only drawn there: the player's attempt is not touched.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Frame};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::trying::Tried;
use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::scene::{BoardView, Gesture, Sketch};
use crate::game::session::drawing::DrawStep;
use crate::game::session::level::{Controller, Exhibit, Played, Timeline};
use crate::game::session::playable::Playable;
use crate::game::session::steer::Helm;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::DANGER;
use crate::game::ui::widgets::{floating, icon, symbol_and_text, tinted_frame};
use crate::own::trial::Flaw;
use crate::picture::{overlay, palette};
use crate::search::Place;
use crate::worlds::Puzzle;

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(Turn, close_on_input::<W>.in_set(Interceptor::Screen));
    app.add_systems(Turn, toggle::<W>.in_set(TurnStep::Apply));
    app.add_systems(Settle, close_on_change::<W>);
    app.add_systems(Update, mark::<W>.in_set(DrawStep::World));
    app.add_systems(
        EguiPrimaryContextPass,
        // It floats in the board's room, which is known only between these two.
        explain::<W>
            .after(Placement::Note)
            .before(Placement::Centre)
            .run_if(resource_exists::<RootUi>),
    );
}

/// Shows the counterexample, or goes back from it.
#[derive(Message)]
pub struct ToggleExhibit;

fn toggle<W: Puzzle>(
    mut toggles: MessageReader<ToggleExhibit>,
    level: Single<(Entity, Helm<W>, &Tried<W>, Has<Exhibit<W>>)>,
    mut commands: Commands,
) {
    let (level, mut helm, tried, is_shown) = level.into_inner();
    if toggles.read().count() == 0 {
        return;
    }
    let trial = tried.trial.as_ref().ok().filter(|_| !is_shown);
    if let Some(flaw) = trial.and_then(|trial| trial.verdict.flaw.clone()) {
        helm.take_control();
        commands.entity(level).insert(Exhibit(flaw));
    } else {
        commands.entity(level).remove::<Exhibit<W>>();
    }
}

/// A move would be made in a position that is not on the board, so the first only brings that back.
fn close_on_input<W: Playable>(
    mut input: ResMut<CurrentInput>,
    level: Single<(Entity, &Timeline<W>), With<Exhibit<W>>>,
    mut commands: Commands,
) {
    let (level, timeline) = *level;
    let gesture: Option<Gesture> = input.pointed().map(|pointed| pointed.gesture);
    let is_closing: bool = match input.command() {
        Some(Command::Back) => input.key().is_some(),
        Some(command) => !timeline
            .world
            .moves_for(timeline.state(), command)
            .is_empty(),
        None => matches!(gesture, Some(Gesture::Release { is_click: true, .. })),
    };
    if is_closing {
        commands.entity(level).remove::<Exhibit<W>>();
    }
    if is_closing || gesture.is_some() {
        input.consume();
    }
}

fn close_on_change<W: Puzzle>(
    level: Single<(Entity, Ref<Timeline<W>>, Ref<Exhibit<W>>, &Controller)>,
    mut commands: Commands,
) {
    let (level, timeline, exhibit, controller) = level.into_inner();
    if *controller != Controller::Hand || (timeline.is_changed() && !exhibit.is_added()) {
        commands.entity(level).remove::<Exhibit<W>>();
    }
}

fn mark<W: Playable>(level: Single<(&Timeline<W>, &Exhibit<W>, &mut Sketch)>) {
    let (timeline, Exhibit(flaw), mut sketch) = level.into_inner();
    let world: &W = &timeline.world;
    let place: Place = world.glimpse(&flaw.state).place;
    let step = std::iter::once(place).chain(flaw.step_to);
    overlay::path(&mut sketch, world, step, palette::DANGER);
    overlay::callout(&mut sketch, world, place, &flaw.caption);
}

fn explain<W: Playable>(
    level: Single<(&Timeline<W>, &Exhibit<W>, &BoardView), With<Played>>,
    root: Res<RootUi>,
) {
    let (timeline, exhibit, view) = *level;
    let flaw: &Flaw<W> = exhibit;
    let subject: Vec2 = timeline
        .world
        .centre(timeline.world.glimpse(&flaw.state).place);
    let edge: Align2 = if view.is_near_bottom(subject) {
        Align2::CENTER_TOP
    } else {
        Align2::CENTER_BOTTOM
    };
    let board: egui::Rect = root.available_rect_before_wrap();
    let frame: Frame = tinted_frame(DANGER);
    floating(&root, "counterexample", board, edge, frame, |ui| {
        symbol_and_text(ui, icon::EYE, &flaw.words, DANGER);
    });
}
