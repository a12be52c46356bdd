//! Asking for the critique once the verdict is proved, and dropping it at the next edit.

use std::sync::Arc;

use bevy::prelude::*;

use crate::critique::{Critique, Needless, NeedlessKind, Rival, critique};
use crate::game::editor::draft::EditStep;
use crate::game::editor::editable::Editable;
use crate::game::editor::feed::{self, Feed, Streamed};
use crate::game::editor::judge::Judgement;
use crate::game::frame::{FrameStep, Settle};
use crate::game::scene::ShownLevel;
use crate::game::tasks::{Task, TaskKind};
use crate::play::Way;
use crate::search::Budget;

const SECONDS: u64 = 10;

pub fn plugin(app: &mut App) {
    app.add_plugins(feed::plugin_for::<Review>);
}

pub fn world_plugin<W: Editable>(app: &mut App) {
    app.add_systems(Settle, forget::<W>.in_set(EditStep::ResetJudgement));
    app.add_systems(Update, ask::<W>.in_set(FrameStep::StartSearches));
}

/// On the editor's board: the [`Critique`] so far of this version of the level, without its moves.
#[derive(Component, Default)]
pub struct Review {
    pub needless: Vec<Needless>,
    pub other_way: OtherWay,
    pub is_complete: bool,
}

/// A [`Rival`], as it is drawn.
#[derive(Default)]
pub enum OtherWay {
    None {
        words: String,
    },
    Found {
        way: Way,
        words: String,
    },
    #[default]
    Unknown,
}

impl Review {
    fn of<W: Editable>(world: &W, critique: &Critique<W::Action>) -> Self {
        let other_way: OtherWay = match critique.rival.clone() {
            Rival::None { words } => OtherWay::None { words },
            Rival::Found { plan, words } => OtherWay::Found {
                way: Way::of(world, &plan),
                words,
            },
            Rival::Unknown => OtherWay::Unknown,
        };
        Self {
            needless: critique.needless.clone(),
            other_way,
            is_complete: critique.is_complete,
        }
    }

    /// Each with its row, which is its place among those of every kind.
    pub fn of_kind(&self, kind: NeedlessKind) -> impl Iterator<Item = (usize, &Needless)> {
        let rows = self.needless.iter().enumerate();
        rows.filter(move |(_, needless)| needless.kind == kind)
    }
}

fn forget<W: Editable>(
    board: Single<Entity, (With<Judgement>, Changed<ShownLevel<W>>)>,
    mut commands: Commands,
) {
    commands.entity(*board).remove::<Streamed<Review>>();
}

fn ask<W: Editable>(
    board: Single<(Entity, &ShownLevel<W>, &Judgement), Without<Review>>,
    mut commands: Commands,
) {
    let (board, level, judgement) = *board;
    if !judgement.is_settled() {
        return;
    }
    let world: Arc<W> = level.0.clone();
    let plan: String = judgement.plan.clone();
    let (feed, post) = Feed::<Review>::open();
    let task: Task<Review> = Task::start(
        "The critique",
        TaskKind::Background,
        Budget::interactive(SECONDS),
        move |work| {
            let Some(best) = world.winning_plan(&plan) else {
                return Review::default();
            };
            let tell = |so_far: &Critique<W::Action>| post(Review::of(&*world, so_far));
            Review::of(&*world, &critique(&*world, &best, &work.budget, tell))
        },
    );
    commands
        .entity(board)
        .insert((task, feed, Review::default()));
}
