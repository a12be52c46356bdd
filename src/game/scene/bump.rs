//! A hero bumps into what blocks a move.

use bevy::prelude::*;

use super::hop::Hop;
use super::sprites::{MotionStep, Pose};
use crate::game::frame::Clock;
use crate::picture::easing::{self, BUMP_SECONDS};

pub fn plugin(app: &mut App) {
    app.add_message::<BumpHero>();
    app.add_systems(
        Update,
        (
            start_bumps.in_set(MotionStep::Start),
            bump.in_set(MotionStep::Bump),
        ),
    );
}

/// Makes a board's hero lean one way and come back.
#[derive(Message, Clone, Copy, Debug)]
pub struct BumpHero {
    pub board: Entity,
    pub toward: Vec2,
}

/// A lean that is under way.
#[derive(Component)]
pub struct Bump {
    toward: Vec2,
    age: f32,
}

fn start_bumps(
    mut commands: Commands,
    mut requests: MessageReader<BumpHero>,
    heroes: Query<(Entity, &ChildOf), With<Hop>>,
) {
    for &BumpHero { board, toward } in requests.read() {
        for (hero, child_of) in &heroes {
            if child_of.parent() == board {
                commands.entity(hero).insert(Bump { toward, age: 0.0 });
            }
        }
    }
}

fn bump(
    mut commands: Commands,
    clock: Res<Clock>,
    mut heroes: Query<(Entity, &mut Bump, &mut Pose)>,
) {
    for (hero, mut bump, mut pose) in &mut heroes {
        bump.age += clock.animation_seconds;
        if bump.age < BUMP_SECONDS {
            pose.figure.at += easing::bump(bump.toward, bump.age);
        } else {
            commands.entity(hero).remove::<Bump>();
        }
    }
}
