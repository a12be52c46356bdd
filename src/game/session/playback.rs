//! The clock that runs a replay, and then plays the plan.

use bevy::prelude::*;

use super::level::{Controller, Habits};
use super::steer::{Helm, HelmItem};
use crate::game::frame::{Clock, FrameStep};
use crate::worlds::Puzzle;

const MOVES_A_SECOND: f32 = 6.0;
const WALKING_MOVES_A_SECOND: f32 = 22.0;

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_systems(Update, play_on::<W>.in_set(FrameStep::PlayPlans));
}

fn play_on<W: Puzzle>(clock: Res<Clock>, mut levels: Query<(Helm<W>, &Habits)>) {
    for (mut helm, habits) in &mut levels {
        match *helm.controller {
            Controller::Replaying if helm.replay.is_running => {
                helm.replay.advance(clock.seconds);
                if helm.replay.is_finished() {
                    helm.skip_replay();
                }
            }
            Controller::Playing { .. } => {
                make_due_moves(&mut helm, clock.seconds * MOVES_A_SECOND * habits.speed);
            }
            Controller::Walking { .. } => {
                // However long a walk is, most of it is over within a second.
                let rate: f32 = WALKING_MOVES_A_SECOND.max(helm.timeline.ahead().len() as f32);
                make_due_moves(&mut helm, clock.seconds * rate);
            }
            Controller::Hand | Controller::Searching | Controller::Replaying => {}
        }
    }
}

fn make_due_moves<W: Puzzle>(helm: &mut HelmItem<W>, more: f32) {
    // The count is no news to the systems that watch for a change of controller.
    let (Controller::Playing { due } | Controller::Walking { due }) =
        helm.controller.bypass_change_detection()
    else {
        return;
    };
    *due += more;
    if *due >= 1.0 {
        let cursor: usize = helm.timeline.cursor() + *due as usize;
        *due = due.fract();
        helm.timeline.seek(cursor);
    }
    if helm.timeline.ahead().is_empty() {
        *helm.controller = helm.after_plan();
    }
}
