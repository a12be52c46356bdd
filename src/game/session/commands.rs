//! What the keys do to the level that is being played.

use bevy::prelude::*;

use super::level::{Controller, Habits, Played, SearchReplay, Timeline};
use super::moves::{MakeMoves, Manner};
use super::playable::Playable;
use super::replay::ReplayOrder;
use super::steer::{Order, Steer};
use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::library::Preferences;
use crate::game::scene::FitBoard;
use crate::library::SPEEDS;
use crate::worlds::Ending;
use crate::worlds::grid::Dir;

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, steer_search.in_set(Interceptor::SlowWork));
    app.add_systems(Turn, (change_speed, fit_board).in_set(TurnStep::Interpret));
}

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(
        Turn,
        (ask_for_moves::<W>, steer_timeline::<W>).in_set(TurnStep::Interpret),
    );
    app.add_systems(Settle, follow_preferences::<W>);
}

/// Esc cancels a search, and while one is replayed the timeline's keys work on the replay.
fn steer_search(
    mut input: ResMut<CurrentInput>,
    level: Single<(Entity, &Controller, &SearchReplay), With<Played>>,
    mut orders: MessageWriter<Steer>,
) {
    let (level, controller, replay) = *level;
    let order: Option<Order> = match (controller, input.command()) {
        (Controller::Searching, Some(Command::Back)) => Some(Order::TakeControl),
        (Controller::Replaying, Some(Command::Last)) => Some(Order::SkipReplay),
        (Controller::Replaying, Some(command)) => {
            ReplayOrder::of(command, replay).map(Order::Replay)
        }
        _ => None,
    };
    if let Some(order) = order {
        orders.write(Steer(level, order));
        input.consume();
    }
}

fn ask_for_moves<W: Playable>(
    input: Res<CurrentInput>,
    level: Single<(Entity, &Timeline<W>), With<Played>>,
    mut moves: MessageWriter<MakeMoves<W>>,
) {
    let Some(command) = input.command() else {
        return;
    };
    let (level, timeline) = *level;
    let actions: Vec<W::Action> = timeline.world.moves_for(timeline.state(), command);
    let toward: Option<Dir> = match command {
        Command::Move(dir) => Some(dir),
        _ => None,
    };
    if !actions.is_empty() {
        moves.write(MakeMoves {
            level,
            actions,
            manner: Manner::Keyed(toward),
        });
    }
}

fn steer_timeline<W: Playable>(
    input: Res<CurrentInput>,
    level: Single<(Entity, &Timeline<W>), With<Played>>,
    mut orders: MessageWriter<Steer>,
) {
    let (level, timeline) = *level;
    let cursor: usize = timeline.cursor();
    let is_lost: bool = timeline.ending().is_some_and(|end| end != Ending::Won);
    let order: Order = match input.command() {
        Some(Command::HandOver) => Order::HandOver,
        Some(Command::Undo) => Order::Undo,
        Some(Command::Redo | Command::StepOn) => Order::Redo,
        Some(Command::StepBack) => Order::Seek(cursor.saturating_sub(1)),
        Some(Command::UndoPush) => Order::Seek(timeline.before_last_push().unwrap_or(cursor)),
        Some(Command::RedoPush) => Order::Seek(timeline.after_next_push().unwrap_or(cursor)),
        Some(Command::UndoAction) => timeline
            .before_last_action()
            .map_or(Order::Undo, Order::Seek),
        Some(Command::RedoAction) => Order::Seek(timeline.after_next_action()),
        Some(Command::NextBranch) => Order::ReturnTo(0),
        Some(Command::First) => Order::Seek(0),
        Some(Command::Last) => Order::Seek(usize::MAX),
        Some(Command::Restart) => Order::Restart,
        Some(Command::Confirm) if is_lost => Order::Restart,
        _ => return,
    };
    orders.write(Steer(level, order));
}

fn change_speed(
    input: Res<CurrentInput>,
    _level: Single<(), With<Played>>,
    mut preferences: ResMut<Preferences>,
) {
    let notches: isize = match input.command() {
        Some(Command::Slower) => -1,
        Some(Command::Faster) => 1,
        _ => return,
    };
    let notch: usize = SPEEDS.partition_point(|&speed| speed < preferences.plan_speed);
    preferences.plan_speed = SPEEDS[notch.saturating_add_signed(notches).min(SPEEDS.len() - 1)];
}

fn fit_board(
    input: Res<CurrentInput>,
    level: Single<Entity, With<Played>>,
    mut fits: MessageWriter<FitBoard>,
) {
    if input.is(Command::Fit) {
        fits.write(FitBoard(*level));
    }
}

fn follow_preferences<W: Playable>(
    preferences: Res<Preferences>,
    mut habits: Single<&mut Habits, (With<Played>, With<Timeline<W>>)>,
) {
    // In a hidden world, a replay would show what the agent has yet to find out.
    let shows_search: bool = preferences.shows_search && W::IS_OPEN;
    habits.set_if_neq(Habits {
        speed: W::PACE * preferences.plan_speed,
        replays_search: shows_search,
        shows_current_node: true,
        keeps_explored: shows_search,
        shows_plan: preferences.shows_plan,
    });
}
