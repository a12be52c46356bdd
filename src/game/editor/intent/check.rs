//! Playing the intended solution on each new version of the level.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::editor::draft::{EditStep, Editing};
use crate::game::editor::editable::Editable;
use crate::game::editor::judge::Judgement;
use crate::game::frame::{FrameStep, Settle};
use crate::game::scene::ShownLevel;
use crate::game::tasks::{self, Task, TaskKind};
use crate::play::Rehearsal;

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Rehearsed>);
}

pub fn world_plugin<W: Editable>(app: &mut App) {
    app.add_systems(Settle, forget::<W>.in_set(EditStep::ResetJudgement));
    app.add_systems(Update, rehearse::<W>.in_set(FrameStep::StartSearches));
}

/// On the editor's board: how the intended solution fares on this version of the level.
#[derive(Component)]
pub struct Rehearsed(pub Rehearsal);

/// On the editor's board: the plan that is being rehearsed, or has been.
#[derive(Component)]
struct Rehearsing(String);

fn forget<W: Editable>(
    draft: Single<&Editing>,
    board: Single<(Entity, Ref<ShownLevel<W>>, Option<&Rehearsing>)>,
    mut commands: Commands,
) {
    let (board, level, rehearsing) = board.into_inner();
    let is_stale =
        |plan: &Rehearsing| level.is_changed() || draft.entry().intended.as_ref() != Some(&plan.0);
    if rehearsing.is_some_and(is_stale) {
        commands
            .entity(board)
            .remove::<(Rehearsing, Task<Rehearsed>, Rehearsed)>();
    }
}

fn rehearse<W: Editable>(
    draft: Single<&Editing>,
    board: Single<(Entity, &ShownLevel<W>, &Judgement), Without<Rehearsing>>,
    mut commands: Commands,
) {
    let (board, level, judgement) = *board;
    let Some(plan) = draft
        .entry()
        .intended
        .as_ref()
        .filter(|_| judgement.is_playable())
    else {
        return;
    };
    let world: Arc<W> = level.0.clone();
    let text: String = plan.clone();
    let task: Task<Rehearsed> = Task::unlimited(
        "Checking the intended solution",
        TaskKind::Background,
        move |_| Rehearsed(Rehearsal::of(&*world, &text)),
    );
    commands
        .entity(board)
        .insert((task, Rehearsing(plan.clone())));
}
