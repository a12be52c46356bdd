//! An agent's search: started when a level is handed over, and laid on the timeline when it ends.
//!
//! In a hidden world a search is one decision, and the next begins when its moves have been made. So
//! there is nothing for the screen to give away.

use std::sync::Arc;

use bevy::prelude::*;

use super::level::{
    Announced, ChosenAgent, Contestant, Controller, Found, Habits, Timeline, Watching,
};
use super::run::{ProgramRun, RunParts, Trouble};
use super::steer::{Helm, Stepping};
use super::withheld::Withheld;
use crate::game::frame::{FrameStep, Settle};
use crate::game::tasks::{self, ListWork, Task, TaskKind, TaskLost};
use crate::own::Entrant;
use crate::play::{Attempt, Finding, Mover};
use crate::search::{Budget, Stop, Trace};
use crate::worlds::{Agent, Insight, Outcome, Puzzle};

const SEARCH_SECONDS: u64 = 60;
const RACE_SECONDS: u64 = 10;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        ReceiveSearches
            .after(FrameStep::PollTasks)
            .before(FrameStep::PlayPlans),
    );
}

pub fn world_plugin<W: Insight>(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Found<W>>);
    app.add_systems(Update, start::<W>.in_set(FrameStep::StartSearches));
    app.add_systems(Update, receive::<W>.in_set(ReceiveSearches));
    app.add_systems(Settle, drop_unwanted::<W>.before(ListWork));
    app.add_observer(give_control_back::<W>);
}

/// A search that is running.
pub type SearchTask<W> = Task<Found<W>>;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ReceiveSearches;

type Waiting<'a, W> = (
    Entity,
    &'a mut Timeline<W>,
    &'a Controller,
    &'a ChosenAgent,
    Option<&'a Withheld<W>>,
    Has<Contestant>,
);

fn start<W: Insight>(
    mut levels: Query<Waiting<W>, Without<SearchTask<W>>>,
    mut commands: Commands,
) {
    for (level, mut timeline, controller, chosen, withheld, is_contestant) in &mut levels {
        if *controller != Controller::Searching {
            continue;
        }
        let mut level: EntityCommands = commands.entity(level);
        if let Some(decision) = withheld.and_then(|it| it.next_decision(&timeline)) {
            level.insert(Found(Arc::new(decision)));
            continue;
        }
        level.remove::<(Found<W>, Withheld<W>, RunParts)>();
        let mut entrant: Entrant = chosen.0.clone();
        if let Some(program) = chosen.program() {
            clear_for_program(&mut timeline);
            let run: ProgramRun = ProgramRun::of(program, timeline.cursor());
            entrant = entrant.with_program(run.program.clone());
            level.insert(run);
        }
        let world: Arc<W> = timeline.world.clone();
        let state: W::State = timeline.state().clone();
        let from: usize = timeline.cursor();
        let budget: Budget = if is_contestant {
            Budget::seconds(RACE_SECONDS)
        } else {
            Budget::interactive(SEARCH_SECONDS)
        };
        let task: SearchTask<W> =
            Task::start("The search", TaskKind::Background, budget, move |work| {
                let mut found: Finding<W> = if is_contestant {
                    Finding::of(&*world, &state, entrant, &work.budget)
                } else {
                    Finding::by(W::decide, &*world, &state, entrant, &work.budget)
                };
                // Explorers race by their moves, and the routes that they find are no part of it.
                if is_contestant && !W::IS_OPEN {
                    found.trace = Trace::default();
                }
                if found.choice().agent == Agent::Auto && found.report.is_solved() && !is_contestant
                {
                    found.report.plan = world.tidy(&state, found.report.plan, &work.budget);
                }
                Found(Arc::new(Finding { from, ..found }))
            });
        level.insert(task);
    }
}

/// A program knows a hidden world only by its own moves, so there it begins at the start. An older
/// plan goes, or it would pass for the work of a run that fails.
fn clear_for_program<W: Insight>(attempt: &mut Attempt<W>) {
    if !W::IS_OPEN {
        attempt.seek(0);
    }
    let next: Option<Mover> = attempt.ahead().first().map(|next| next.mover);
    if let Some(mover @ Mover::Agent(_)) = next {
        attempt
            .lay_plan(&[], mover)
            .expect("a level with moves ahead has not ended");
    }
}

fn drop_unwanted<W: Puzzle>(
    levels: Query<(Entity, &Controller), With<SearchTask<W>>>,
    mut commands: Commands,
) {
    for (level, controller) in &levels {
        if *controller != Controller::Searching {
            commands.entity(level).remove::<SearchTask<W>>();
        }
    }
}

type Receiving<'a, W> = (
    Entity,
    Helm<W>,
    &'a Habits,
    &'a mut Announced,
    Has<Contestant>,
    Has<Stepping>,
    Has<Withheld<W>>,
);

fn receive<W: Insight>(mut levels: Query<Receiving<W>>, mut commands: Commands) {
    for (level, mut helm, habits, mut announced, is_contestant, is_stepping, is_withheld) in
        &mut levels
    {
        let Some(found) = helm
            .found
            .filter(|_| *helm.controller == Controller::Searching)
        else {
            continue;
        };
        if found.entrant.program().is_some() {
            let mut level: EntityCommands = commands.entity(level);
            if !(W::IS_OPEN || is_contestant || is_withheld) {
                level.remove::<Found<W>>().insert(Withheld(found.0.clone()));
                continue;
            }
            if found.report.plan.is_empty() {
                level.remove::<Withheld<W>>();
            }
            if let Some(trouble) = Trouble::of(&found.report) {
                level.insert(trouble);
            }
        }
        if !found.report.plan.is_empty() {
            helm.timeline
                .lay_plan(&found.report.plan, Mover::Agent(found.choice().agent))
                .expect("a search is dropped when the position that it began from is left");
            announced.is_win_new = true;
            commands.entity(level).remove::<Watching>();
        }
        helm.replay.start(found.trace.steps());
        *helm.controller = Controller::Replaying;
        let is_worth_showing: bool = habits.replays_search
            && found.trace.steps() > 0
            && found.report.status != Outcome::GaveUp(Stop::Cancelled);
        if is_contestant && !W::IS_OPEN {
            helm.replay.start(found.report.plan.len() as u64);
            helm.replay.seek(0);
            // Its win is stored already.
            announced.is_win_new = false;
            *helm.controller = Controller::Hand;
        } else if is_contestant {
            helm.replay.seek(0);
        } else if is_stepping {
            helm.take_control();
        } else if !is_worth_showing {
            helm.skip_replay();
        }
    }
}

fn give_control_back<W: Puzzle>(lost: On<TaskLost<Found<W>>>, mut levels: Query<&mut Controller>) {
    if let Ok(mut controller) = levels.get_mut(lost.entity) {
        *controller = Controller::Hand;
    }
}
