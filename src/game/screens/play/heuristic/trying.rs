//! The trial of the script that is being written. Each key drops it and starts another.

use std::sync::Arc;

use bevy::prelude::*;

use super::desk::Desk;
use crate::game::frame::FrameStep;
use crate::game::scripts::Scripts;
use crate::game::session::level::{Exhibit, Played, Timeline};
use crate::game::tasks::{self, Task, TaskKind};
use crate::own::trial::{Run, Trial};
use crate::own::{Script, ScriptError};
use crate::search::Budget;
use crate::worlds::Puzzle;

/// For the audit, and again for each search.
pub const SECONDS: u64 = 3;

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<BuiltInRuns>);
}

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Tried<W>>);
    app.add_systems(Update, start::<W>.in_set(FrameStep::StartSearches));
}

/// The last trial that ended. It stays while the next one runs, so that the page keeps still.
#[derive(Component)]
pub struct Tried<W: Puzzle> {
    pub source: String,
    pub trial: Result<Trial<W>, ScriptError>,
}

/// A* with each built-in heuristic.
#[derive(Component)]
pub struct BuiltInRuns(pub Vec<Run>);

/// What the last trial that was started is of.
#[derive(Component)]
struct OnTrial<W: Puzzle> {
    source: String,
    /// A MUD's changes with its destination.
    world: Arc<W>,
}

type OfScript<W> = (Task<Tried<W>>, Tried<W>, Exhibit<W>, OnTrial<W>);
type OfLevel = (Task<BuiltInRuns>, BuiltInRuns);

fn start<W: Puzzle>(
    level: Single<(Entity, &Timeline<W>, Option<&OnTrial<W>>), With<Played>>,
    desk: Res<Desk>,
    scripts: Res<Scripts>,
    mut commands: Commands,
) {
    let (level, timeline, started) = *level;
    let mut level: EntityCommands = commands.entity(level);
    let script: Option<&Script> = desk.script::<W>(&scripts);
    let Some(script) = script.filter(|_| timeline.world.has_goal()) else {
        if started.is_some() {
            level.remove::<(OfScript<W>, OfLevel)>();
        }
        return;
    };
    match started.filter(|it| Arc::ptr_eq(&it.world, &timeline.world)) {
        Some(started) if started.source == script.source() => return,
        Some(_) => level.remove::<Exhibit<W>>(),
        None => level
            .remove::<(OfScript<W>, OfLevel)>()
            .insert(run_built_in(timeline.world.clone())),
    };
    let wanted: OnTrial<W> = OnTrial {
        source: script.source().to_owned(),
        world: timeline.world.clone(),
    };
    level.insert((wanted, try_out(script.clone(), timeline.world.clone())));
}

fn try_out<W: Puzzle>(script: Script, world: Arc<W>) -> Task<Tried<W>> {
    let title: &str = "Checking your heuristic";
    let budget: Budget = Budget::seconds(SECONDS);
    Task::start(title, TaskKind::Background, budget, move |work| Tried {
        source: script.source().to_owned(),
        trial: Trial::of(&script, &*world, &work.budget),
    })
}

fn run_built_in<W: Puzzle>(world: Arc<W>) -> Task<BuiltInRuns> {
    let title: &str = "Trying the built-in heuristics";
    let budget: Budget = Budget::seconds(SECONDS);
    Task::start(title, TaskKind::Background, budget, move |work| {
        BuiltInRuns(Run::of_built_in(&*world, &work.budget))
    })
}
