//! Pieces chase the places that their scene gives them.

use bevy::prelude::*;

use super::sprites::{MotionStep, Pose, RestPose};
use crate::game::frame::Clock;
use crate::picture::Figure;
use crate::picture::easing::Chase;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ease.in_set(MotionStep::Place));
}

/// Eases toward its [`RestPose`], in place and in tint.
#[derive(Component, Deref, DerefMut)]
pub struct EaseTo(Chase);

impl EaseTo {
    pub fn new(figure: &Figure) -> Self {
        Self(Chase::new(figure))
    }
}

fn ease(clock: Res<Clock>, mut pieces: Query<(&RestPose, &mut EaseTo, &mut Pose)>) {
    for (RestPose(rest), mut chase, mut pose) in &mut pieces {
        let figure: Figure = chase.advance(&rest.figure, rest.wrap, clock.animation_seconds);
        pose.set_if_neq(Pose { figure, ..*rest });
    }
}
