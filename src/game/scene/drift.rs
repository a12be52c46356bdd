//! Percepts sway for a moment after each move.

use bevy::prelude::*;

use super::board::Board;
use super::sprites::{MotionStep, Pose, RestPose};
use crate::game::frame::Clock;
use crate::picture::easing::Sway;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Air>();
    app.add_message::<Stir>();
    app.add_systems(
        Update,
        (
            stir_air.in_set(MotionStep::Start),
            drift.in_set(MotionStep::Place),
        ),
    );
}

/// Sets a board's percepts swaying.
#[derive(Message, Clone, Copy, Debug)]
pub struct Stir(pub Entity);

/// Sways in its board's air.
#[derive(Component, Default)]
pub struct Drift {
    pub is_moving: bool,
}

/// It belongs to the board, so that a percept that has only just appeared sways with the others.
#[derive(Component, Default, Deref, DerefMut)]
struct Air(Sway);

fn stir_air(clock: Res<Clock>, mut stirs: MessageReader<Stir>, mut boards: Query<&mut Air>) {
    for &Stir(board) in stirs.read() {
        if let Ok(mut air) = boards.get_mut(board) {
            air.stir();
        }
    }
    for mut air in &mut boards {
        air.advance(clock.animation_seconds);
    }
}

fn drift(boards: Query<&Air>, mut pieces: Query<(&ChildOf, &RestPose, &mut Drift, &mut Pose)>) {
    for (child_of, &RestPose(mut swayed), mut drift, mut pose) in &mut pieces {
        if let Ok(air) = boards.get(child_of.parent()) {
            swayed.figure.at += air.offset_at(swayed.figure.at);
            drift.is_moving = air.is_moving();
            pose.set_if_neq(swayed);
        }
    }
}
