//! A hero hops along.

use bevy::prelude::*;

use super::ease::EaseTo;
use super::sprites::{MotionStep, Pose};
use crate::picture::easing;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, hop.in_set(MotionStep::Hop));
}

/// Leaves the ground while it eases.
#[derive(Component)]
pub struct Hop;

fn hop(mut heroes: Query<(&EaseTo, &mut Pose), With<Hop>>) {
    for (chase, mut pose) in &mut heroes {
        if chase.is_moving {
            easing::hop(&mut pose.figure, chase.lag);
        }
    }
}
