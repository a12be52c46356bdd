//! The clock that runs a replay, and then plays the plan.

use bevy::prelude::*;

use super::level::{Controller, Habits};
use super::steer::{Helm, HelmItem};
use crate::game::frame::{Clock, FrameStep};
use crate::play::Move;
use crate::worlds::{Insight, Puzzle};

const MOVES_A_SECOND: f32 = 6.0;
const WALKING_MOVES_A_SECOND: f32 = 22.0;
/// With the pause before it, an abridged plan is over in half a minute.
const ABRIDGED_SECONDS: f32 = 28.0;
/// In an abridged plan, pushes are not hurried until a step takes this share of a push's time.
const LEAST_STEP_SHARE: f32 = 0.125;

/// On a level whose plan is hurried: the share of its usual time that each kind of move takes.
#[derive(Component, Clone, Copy)]
pub struct Abridged {
    push: f32,
    step: f32,
}

impl Abridged {
    const NOT: Self = Self {
        push: 1.0,
        step: 1.0,
    };

    /// `None` if the plan is short enough as it is.
    pub fn of<W: Puzzle>(plan: &[Move<W>]) -> Option<Self> {
        let room: f32 = ABRIDGED_SECONDS * MOVES_A_SECOND;
        let pushes: f32 = plan.iter().filter(|it| it.is_push).count() as f32;
        let steps: f32 = plan.len() as f32 - pushes;
        let push: f32 = (room / (pushes + steps * LEAST_STEP_SHARE)).min(1.0);
        let step: f32 = (room - pushes * push) / steps.max(1.0);
        (pushes + steps > room).then_some(Self { push, step })
    }
}

pub fn world_plugin<W: Insight>(app: &mut App) {
    app.add_systems(Update, play_on::<W>.in_set(FrameStep::PlayPlans));
}

fn play_on<W: Insight>(
    clock: Res<Clock>,
    mut levels: Query<(Helm<W>, &Habits, Option<&Abridged>)>,
) {
    for (mut helm, habits, abridged) in &mut levels {
        match *helm.controller {
            Controller::Replaying if helm.replay.is_running => {
                helm.replay.advance(clock.seconds);
                if helm.replay.is_finished() {
                    helm.skip_replay();
                }
            }
            Controller::Playing { .. } => {
                let more: f32 = clock.seconds * MOVES_A_SECOND * habits.speed;
                make_due_moves(&mut helm, more, abridged.copied().unwrap_or(Abridged::NOT));
            }
            Controller::Walking { .. } => {
                // However long a walk is, most of it is over within a second.
                let rate: f32 = WALKING_MOVES_A_SECOND.max(helm.timeline.ahead().len() as f32);
                make_due_moves(&mut helm, clock.seconds * rate, Abridged::NOT);
            }
            Controller::Hand | Controller::Searching | Controller::Replaying => {}
        }
    }
}

fn make_due_moves<W: Insight>(helm: &mut HelmItem<W>, more: f32, pace: Abridged) {
    // The count is no news to the systems that watch for a change of controller.
    let (Controller::Playing { due } | Controller::Walking { due }) =
        helm.controller.bypass_change_detection()
    else {
        return;
    };
    *due += more;
    let mut count: usize = 0;
    for next in helm.timeline.ahead() {
        let time: f32 = if next.is_push { pace.push } else { pace.step };
        if *due < time {
            break;
        }
        *due -= time;
        count += 1;
    }
    if count > 0 {
        let cursor: usize = helm.timeline.cursor() + count;
        helm.timeline.seek(cursor);
    }
    if helm.timeline.ahead().is_empty() {
        *helm.controller = helm.after_plan();
    }
}
