//! A par for a level that came without one, found while it is being played.

use std::sync::Arc;

use bevy::prelude::*;

use super::level::{Controller, Par, Played, Recorded, Timeline};
use crate::game::frame::{FrameStep, Settle};
use crate::game::library::Results;
use crate::game::tasks::{self, Task, TaskKind};
use crate::library::{Entry, FoundPar, Proof};
use crate::search::Budget;
use crate::worlds::{Design, Verdict};

const SECONDS_A_JUDGE: u64 = 6;
/// Nobody asked for this search, so it takes one thread and little memory.
const MOST_MEMORY: usize = 512 << 20;

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Judged>);
    app.add_systems(Settle, (store, show_found_par).chain());
}

pub fn world_plugin<W: Design>(app: &mut App) {
    app.add_systems(Update, start::<W>.in_set(FrameStep::StartSearches));
}

/// On a level whose par is the solver's, and not its pack's.
#[derive(Component, Clone, Copy)]
pub struct SolversPar(pub FoundPar);

/// What is known of the par that a level shows.
pub fn proof_of(entry: Option<&Entry>, solvers: Option<&SolversPar>) -> Proof {
    match solvers {
        Some(SolversPar(found)) => found.proof(),
        None => entry.map(Entry::proof).unwrap_or_default(),
    }
}

/// On a level whose goal is the player's own choice, and so has no par.
#[derive(Component)]
pub struct Unjudged;

/// How many of the world's judges have been asked on this visit. Each tells more than the last.
#[derive(Component)]
struct JudgesAsked(usize);

#[derive(Component)]
struct Judged(Option<FoundPar>);

fn start<W: Design>(
    level: Single<
        (
            Entity,
            &Timeline<W>,
            &Controller,
            &Par,
            Option<&JudgesAsked>,
            Option<&SolversPar>,
        ),
        (
            With<Played>,
            With<Recorded>,
            Without<Task<Judged>>,
            Without<Unjudged>,
        ),
    >,
    mut commands: Commands,
) {
    let (level, timeline, controller, par, asked, found) = *level;
    let is_wanted: bool = match asked {
        None => par.is_none() && timeline.world.has_goal(),
        Some(_) => found.is_some_and(|found| !found.0.is_proved),
    };
    let asked: usize = asked.map_or(0, |asked| asked.0);
    let is_free: bool = *controller != Controller::Searching;
    let Some(&agent) = W::JUDGES.get(asked).filter(|_| is_wanted && is_free) else {
        return;
    };
    let world: Arc<W> = timeline.world.clone();
    let mut budget: Budget = Budget::seconds(SECONDS_A_JUDGE);
    budget.memory = budget.memory.min(MOST_MEMORY);
    let task: Task<Judged> =
        Task::start("Finding a par", TaskKind::Background, budget, move |work| {
            let Verdict::Solvable {
                mut plan,
                is_optimal,
                ..
            } = world.judge(agent, &work.budget)
            else {
                return Judged(None);
            };
            if !is_optimal {
                plan = world.tidy(&world.start(), plan, &work.budget);
            }
            Judged(Some(FoundPar {
                moves: world.spent_on(&world.start(), &plan) as u32,
                is_proved: is_optimal,
            }))
        });
    commands
        .entity(level)
        .insert((task, JudgesAsked(asked + 1)));
}

fn store(
    level: Single<(Entity, &Judged, &Recorded)>,
    mut results: ResMut<Results>,
    mut commands: Commands,
) {
    let (level, judged, key) = *level;
    commands.entity(level).remove::<Judged>();
    if let Some(par) = judged.0 {
        results.record_par(key.0, par);
    }
}

fn show_found_par(
    level: Single<(Entity, &mut Par, &Recorded, Option<&SolversPar>), With<Played>>,
    results: Res<Results>,
    mut commands: Commands,
) {
    let (level, mut par, key, shown) = level.into_inner();
    let is_the_packs: bool = par.is_some() && par.0 != shown.map(|shown| shown.0.moves);
    if is_the_packs {
        commands.entity(level).remove::<SolversPar>();
    } else if let Some(found) = results.progress(key.0).found_par {
        par.0 = Some(found.moves);
        commands.entity(level).insert(SolversPar(found));
    }
}
