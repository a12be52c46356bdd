//! Opening and closing the tree, and keeping it to the level's last search.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::{LaidOutTrees, Portraits, TreeView};
use crate::game::frame::{FrameStep, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::notices::Notice;
use crate::game::screens::play::side::Tab;
use crate::game::session::drawing::{Watched, WatchedItem};
use crate::game::session::level::{ChosenAgent, Controller, Found, Played};
use crate::game::session::playable::Playable;
use crate::game::session::replay::ReplayOrder;
use crate::game::session::steer::{Helm, Order, Steer};
use crate::game::tasks::{self, Task, TaskKind};
use crate::play::Finding;
use crate::play::tree::Passes;

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<LaidOutTrees>);
}

pub fn world_plugin<W: Playable>(app: &mut App) {
    // The MUD's console, which the tree hides, must be back before it hears a key, and must have
    // given the keyboard up before it goes.
    app.add_systems(
        Turn,
        (
            close::<W>
                .after(Interceptor::Dialog)
                .before(Interceptor::Screen),
            open::<W>.in_set(Interceptor::SlowWork),
        ),
    );
    app.add_systems(Update, keep_to_search::<W>.in_set(FrameStep::Record));
    app.add_observer(forget::<W>);
}

fn open<W: Playable>(
    mut input: ResMut<CurrentInput>,
    level: Single<(Watched<W>, &ChosenAgent), (With<Played>, Without<TreeView>)>,
    mut orders: MessageWriter<Steer>,
    mut tabs: MessageWriter<Tab>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    if !input.is(Command::SearchTree) {
        return;
    }
    input.consume();
    let (level, chosen) = &*level;
    if let Some(reason) = refusal(level, chosen) {
        notices.write(Notice::refusal(reason));
        return;
    }
    if level.found.is_none() {
        commands.entity(level.entity).insert(Controller::Searching);
    } else if !level.is_replaying() {
        let revisit: Order = Order::Replay(ReplayOrder::Seek(u64::MAX));
        orders.write(Steer(level.entity, revisit));
    }
    tabs.write(Tab::Inspect);
    commands.entity(level.entity).insert(TreeView::default());
}

fn refusal<W: Playable>(level: &WatchedItem<W>, chosen: &ChosenAgent) -> Option<&'static str> {
    let is_searchable: bool = level.timeline.ending().is_none() && level.timeline.world.has_goal();
    if !W::IS_OPEN {
        Some("A cave has no search tree to show: it would give away what is still hidden.")
    } else if level.found.is_none() && !is_searchable {
        Some("There is nothing left to search for from here.")
    } else if level.found.is_none() && level.search.is_none() && chosen.program().is_some() {
        Some("Hand over to your program first, and then its search can be shown as a tree.")
    } else {
        None
    }
}

/// Whatever is about to happen on the board brings the board back.
fn close<W: Playable>(
    mut input: ResMut<CurrentInput>,
    level: Single<(Watched<W>, &ChosenAgent), With<TreeView>>,
    mut commands: Commands,
) {
    let (level, chosen) = &*level;
    let has_plan = |found: &Found<W>| found.entrant == chosen.0 && !found.report.plan.is_empty();
    let is_plan_next: bool = level.replay.is_finished() && level.found.is_some_and(has_plan);
    match input.command() {
        Some(Command::SearchTree | Command::Back) => input.consume(),
        Some(Command::Hint | Command::FindMistake | Command::Confirm) => {}
        Some(Command::HandOver) if is_plan_next => {}
        _ => return,
    }
    commands.entity(level.entity).remove::<Open>();
}

type Open = (TreeView, Portraits);
type Layout = (LaidOutTrees, Task<LaidOutTrees>);
type Progress = (Has<LaidOutTrees>, Has<Task<LaidOutTrees>>);

/// Lays a new search out, and holds its plan back for as long as the board cannot be seen.
fn keep_to_search<W: Playable>(
    level: Single<(Entity, Helm<W>, &ChosenAgent, Progress), With<TreeView>>,
    mut commands: Commands,
) {
    let (level, mut helm, chosen, progress) = level.into_inner();
    if *helm.controller == Controller::Searching {
        return;
    }
    let cursor: usize = helm.timeline.cursor();
    let Some(found) = helm.found.filter(|found| found.from == cursor) else {
        commands.entity(level).remove::<Open>();
        return;
    };
    // With another agent chosen, handing over must start its search.
    if found.entrant == chosen.0 {
        helm.controller.set_if_neq(Controller::Replaying);
    }
    if progress == (false, false) {
        let found: Arc<Finding<W>> = found.0.clone();
        let task: Task<LaidOutTrees> =
            Task::unlimited("Laying out the tree", TaskKind::Background, move |_| {
                LaidOutTrees(Passes::lay_out(&found.trace, found.report.is_solved()))
            });
        commands.entity(level).insert(task);
    }
}

/// Records are numbered by their search, so nothing that names one outlives it.
fn forget<W: Playable>(
    gone: On<Remove, Found<W>>,
    mut views: Query<(&mut TreeView, &mut Portraits)>,
    mut commands: Commands,
) {
    commands.entity(gone.entity).try_remove::<Layout>();
    if let Ok((mut view, mut portraits)) = views.get_mut(gone.entity) {
        *view = TreeView::default();
        portraits.clear();
    }
}
