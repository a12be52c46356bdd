//! The one replay that every lane keeps in step with.

use bevy::prelude::*;

use super::lanes::Stage;
use crate::game::frame::{Clock, FrameStep, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::redraw::Running;
use crate::game::session::level::{Controller, Habits, SearchReplay};
use crate::game::session::replay::ReplayOrder;
use crate::play::Replay;

/// A race is there to be watched, so it runs at half the pace of a replay.
const PACE: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_message::<SteerRace>();
    app.add_systems(Turn, steer.in_set(TurnStep::Apply));
    app.add_systems(
        Update,
        (start_when_ready, run, move_lanes)
            .chain()
            .in_set(MoveLanes)
            .in_set(FrameStep::PlayPlans),
    );
}

/// The systems that run the clock, and tell each lane of it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveLanes;

/// How far the race has got. It has no steps until every lane has searched.
#[derive(Component, Default, Deref, DerefMut)]
pub struct RaceClock(Replay);

/// What the player did to the race's track or its pace.
#[derive(Message)]
pub struct SteerRace(pub ReplayOrder);

fn steer(
    input: Res<CurrentInput>,
    mut orders: MessageReader<SteerRace>,
    mut race: Single<&mut RaceClock>,
) {
    for SteerRace(order) in orders.read() {
        order.apply(&mut race);
    }
    let Some(command) = input.command() else {
        return;
    };
    if let Some(order) = ReplayOrder::of(command, &race) {
        order.apply(&mut race);
    } else if matches!(command, Command::Restart | Command::HandOver) {
        let steps: u64 = race.steps;
        race.start(steps);
    }
}

fn start_when_ready(
    mut race: Single<&mut RaceClock>,
    mut lanes: Query<(&mut Stage, &Controller, &SearchReplay)>,
) {
    let is_ready: bool = lanes.iter().all(|(stage, controller, _)| {
        *stage != Stage::Queued && *controller != Controller::Searching
    });
    let is_any_waiting: bool = lanes.iter().any(|(stage, ..)| *stage == Stage::HandedOver);
    if !is_ready {
        race.start(0);
        for (mut stage, ..) in &mut lanes {
            if *stage != Stage::Queued {
                *stage = Stage::HandedOver;
            }
        }
    } else if is_any_waiting {
        let longest: Option<u64> = lanes.iter().map(|(.., replay)| replay.steps).max();
        race.start(longest.unwrap_or(0));
        for (mut stage, ..) in &mut lanes {
            *stage = Stage::Racing;
        }
    }
}

fn run(
    clock: Res<Clock>,
    race: Single<(Entity, &mut RaceClock, Has<Running>)>,
    mut commands: Commands,
) {
    let (root, mut race, was_running) = race.into_inner();
    let pace: f32 = if race.pace.is_none() { PACE } else { 1.0 };
    race.advance(clock.seconds * pace);
    if race.is_running && !was_running {
        commands.entity(root).insert(Running);
    } else if was_running && !race.is_running {
        commands.entity(root).remove::<Running>();
    }
}

fn move_lanes(
    race: Single<&RaceClock>,
    mut lanes: Query<(&mut Stage, &mut SearchReplay, &mut Habits)>,
) {
    for (mut stage, mut replay, mut habits) in &mut lanes {
        replay.seek(race.step());
        if matches!(*stage, Stage::Racing | Stage::Finished) {
            *stage = if replay.is_finished() {
                Stage::Finished
            } else {
                Stage::Racing
            };
        }
        habits.shows_current_node = *stage == Stage::Racing;
    }
}
