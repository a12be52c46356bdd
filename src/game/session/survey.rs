//! Heuristic values and dead ends for every place, worked out when they are switched on.

use std::sync::Arc;

use bevy::prelude::*;

use super::drawing::DrawStep;
use super::level::{Charted, ChosenAgent, Outlook, Played, Timeline};
use super::playable::Playable;
use crate::game::frame::FrameStep;
use crate::game::library::Preferences;
use crate::game::scene::Sketch;
use crate::game::tasks::{self, Task, TaskKind};
use crate::picture::overlay;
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

/// The heuristic of the last survey that was started. Removing it starts another.
#[derive(Component)]
pub struct SurveyedWith(Heuristic);

fn is_wanted(preferences: Res<Preferences>) -> bool {
    preferences.shows_estimates || preferences.shows_dead_squares
}

type Surveying<'a, W> = (
    Entity,
    &'a Timeline<W>,
    &'a ChosenAgent,
    Option<&'a SurveyedWith>,
);

fn start<W: Playable>(level: Single<Surveying<W>, With<Played>>, mut commands: Commands) {
    let (level, timeline, chosen, started) = *level;
    let heuristic: Heuristic = chosen.heuristic;
    if started.is_some_and(|started| started.0 == heuristic) {
        return;
    }
    let world: Arc<W> = timeline.world.clone();
    let task: Task<Surveyed> =
        Task::unlimited("Working out the values", TaskKind::Awaited, move |_| {
            Surveyed(world.survey(heuristic))
        });
    commands
        .entity(level)
        .remove::<Surveyed>()
        .insert((SurveyedWith(heuristic), task));
}

type Drawn<'a, W> = (
    &'a mut Sketch,
    &'a Timeline<W>,
    &'a Surveyed,
    &'a Outlook,
    Option<&'a Charted>,
);

fn draw<W: Playable>(level: Single<Drawn<W>>, preferences: Res<Preferences>) {
    let (mut sketch, timeline, Surveyed(survey), outlook, charted) = level.into_inner();
    let world: &W = &timeline.world;
    let charted: Option<&Charted> = charted.filter(|_| !outlook.is_revealed);
    for place in world.places_in(&sketch) {
        if charted.is_some_and(|charted| !charted.contains(&place)) {
            continue;
        }
        if preferences.shows_dead_squares {
            overlay::dead_end(&mut sketch, world, survey, place);
        }
        if preferences.shows_estimates {
            overlay::estimate(&mut sketch, world, survey, place);
        }
    }
}
