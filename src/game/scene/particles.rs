//! Bursts of particles, and confetti.

use bevy::prelude::*;

use super::pieces::Hero;
use super::sprites::{MotionStep, Pose, RestPose, Stacker, Stage, Tier};
use super::view::BoardView;
use crate::game::frame::Clock;
use crate::picture::{Flight, Lens, confetti};

pub fn plugin(app: &mut App) {
    app.add_message::<Burst>();
    app.add_message::<Celebrate>();
    app.add_systems(
        Update,
        (
            (throw_confetti, spawn_particles)
                .chain()
                .in_set(MotionStep::Start),
            fly.in_set(MotionStep::Place),
        ),
    );
}

/// Throws particles from a point of a board, in squares.
#[derive(Message, Clone, Debug)]
pub struct Burst {
    pub board: Entity,
    pub at: Vec2,
    pub flights: Vec<Flight>,
}

/// Throws confetti from a board's hero.
#[derive(Message, Clone, Copy, Debug)]
pub struct Celebrate(pub Entity);

/// Follows its flight, and is then despawned.
#[derive(Component)]
pub struct Particle {
    flight: Flight,
    origin: Vec2,
    since_burst: f32,
}

fn throw_confetti(
    mut celebrations: MessageReader<Celebrate>,
    mut bursts: MessageWriter<Burst>,
    views: Query<&BoardView>,
    heroes: Query<(&ChildOf, &RestPose), With<Hero>>,
) {
    for &Celebrate(board) in celebrations.read() {
        let lens: Option<Lens> = views.get(board).ok().and_then(BoardView::lens);
        let hero: Option<Vec2> = heroes
            .iter()
            .find(|(child_of, _)| child_of.parent() == board)
            .map(|(_, rest)| rest.0.figure.at);
        if let Some((lens, at)) = lens.zip(hero) {
            let flights: Vec<Flight> = confetti(lens.window());
            bursts.write(Burst { board, at, flights });
        }
    }
}

fn spawn_particles(
    mut commands: Commands,
    mut bursts: MessageReader<Burst>,
    stages: Query<&Stage>,
) {
    for burst in bursts.read() {
        let Ok(stage) = stages.get(burst.board) else {
            continue;
        };
        let mut stacker: Stacker = Stacker::new(Tier::Particles);
        for &flight in &burst.flights {
            let particle: Particle = Particle {
                flight,
                origin: burst.at,
                since_burst: 0.0,
            };
            let pose: Pose = stacker.stack(flight.figure(burst.at, 0.0));
            commands.spawn((particle, pose, stage.layers(), ChildOf(burst.board)));
        }
    }
}

fn fly(
    mut commands: Commands,
    clock: Res<Clock>,
    mut particles: Query<(Entity, &mut Particle, &mut Pose)>,
) {
    for (entity, mut particle, mut pose) in &mut particles {
        particle.since_burst += clock.animation_seconds;
        if particle.flight.is_over(particle.since_burst) {
            commands.entity(entity).despawn();
        } else {
            pose.figure = particle
                .flight
                .figure(particle.origin, particle.since_burst);
        }
    }
}
