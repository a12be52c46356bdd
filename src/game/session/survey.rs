//! Heuristic values and dead ends for every place, worked out when they are switched on.

use std::sync::Arc;

use bevy::prelude::*;

use super::drawing::{DrawStep, Watched};
use super::level::{Charted, ChosenAgent, Outlook, Played};
use super::playable::Playable;
use super::unaided::Unaided;
use crate::game::frame::FrameStep;
use crate::game::library::Preferences;
use crate::game::scene::Sketch;
use crate::game::tasks::{self, Task, TaskKind};
use crate::picture::overlay;
use crate::search::Glimpse;
use crate::worlds::{Heuristic, Survey};

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Surveyed>);
}

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        (
            start::<W>.in_set(FrameStep::StartSearches),
            draw::<W>.in_set(DrawStep::Survey),
        )
            .run_if(is_wanted),
    );
}

#[derive(Component)]
struct Surveyed(Survey);

/// What the last survey that was started is of. Removing it starts another.
#[derive(Component, PartialEq)]
pub struct SurveyedWith {
    heuristic: Heuristic,
    progress: (u16, u32),
}

/// On a level whose board has a script's values, in place of a built-in heuristic's.
#[derive(Component)]
pub struct ShowsScriptValues;

fn is_wanted(preferences: Res<Preferences>) -> bool {
    preferences.shows_estimates || preferences.shows_dead_squares
}

type Surveying<'a, W> = (
    Watched<W>,
    &'a ChosenAgent,
    Option<&'a SurveyedWith>,
    Has<Task<Surveyed>>,
);

fn start<W: Playable>(
    level: Single<Surveying<W>, (With<Played>, Without<Unaided>)>,
    mut commands: Commands,
) {
    let (level, chosen, started, is_under_way) = level.into_inner();
    let heuristic: Heuristic = chosen.choice().heuristic;
    let position: Glimpse = level.position();
    let wanted: SurveyedWith = SurveyedWith {
        heuristic,
        progress: position.progress(),
    };
    // A replay can light lanterns faster than a large tower is surveyed.
    let can_wait = |it: &SurveyedWith| is_under_way && it.heuristic == heuristic;
    if started.is_some_and(|started| *started == wanted || can_wait(started)) {
        return;
    }
    let world: Arc<W> = level.timeline.world.clone();
    let task: Task<Surveyed> =
        Task::unlimited("Working out the values", TaskKind::Awaited, move |_| {
            Surveyed(world.survey_in(&position, heuristic))
        });
    commands
        .entity(level.entity)
        .remove::<Surveyed>()
        .insert((wanted, task));
}

type Drawn<'a, W> = (
    &'a mut Sketch,
    Watched<W>,
    (&'a Surveyed, &'a SurveyedWith),
    &'a Outlook,
    Option<&'a Charted>,
    Has<ShowsScriptValues>,
);

fn draw<W: Playable>(level: Single<Drawn<W>>, preferences: Res<Preferences>) {
    let (mut sketch, level, (Surveyed(survey), with), outlook, charted, is_scripted) =
        level.into_inner();
    if with.progress != level.position().progress() {
        return;
    }
    let world: &W = &level.timeline.world;
    let is_search_shown: bool = level.node().is_some();
    let charted: Option<&Charted> = charted.filter(|_| !outlook.is_revealed);
    for place in world.places_in(&sketch) {
        if charted.is_some_and(|charted| !charted.contains(&place)) {
            continue;
        }
        if preferences.shows_dead_squares {
            overlay::dead_end(&mut sketch, world, survey, place, is_search_shown);
        }
        if preferences.shows_estimates && !is_scripted {
            overlay::estimate(&mut sketch, world, survey, place);
        }
    }
}
