//! A script's values on the board: the one being written, or else the chosen one.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::desk::Desk;
use crate::game::frame::FrameStep;
use crate::game::library::Preferences;
use crate::game::scene::Sketch;
use crate::game::scripts::Scripts;
use crate::game::session::drawing::{DrawStep, Watched};
use crate::game::session::level::{Charted, ChosenAgent, Outlook, Played};
use crate::game::session::playable::Playable;
use crate::game::session::survey::ShowsScriptValues;
use crate::game::tasks::{self, Task, TaskKind};
use crate::own::trial::{Term, glossary};
use crate::own::{Script, ScriptError};
use crate::picture::overlay;
use crate::search::{Budget, Detail, Glimpse};
use crate::worlds::{Puzzle, Survey};

const SECONDS: u64 = 10;

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Values>);
}

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        (
            start::<W>.in_set(FrameStep::StartSearches),
            draw::<W>.in_set(DrawStep::Survey),
        ),
    );
}

/// What a script gives on each place, and what it is told, in one position.
#[derive(Component)]
pub struct Values {
    pub source: String,
    pub survey: Result<Survey, ScriptError>,
    pub terms: Vec<Term>,
    surroundings: Glimpse,
}

/// What the last survey that was started is of.
#[derive(Component)]
struct Valuing<W: Puzzle> {
    source: String,
    world: Arc<W>,
    state: W::State,
}

/// All that decides whose values are shown.
#[derive(SystemParam)]
struct Wishes<'w> {
    desk: Res<'w, Desk>,
    scripts: Res<'w, Scripts>,
    preferences: Res<'w, Preferences>,
}

impl Wishes<'_> {
    fn script<'a, W: Puzzle>(&'a self, chosen: &'a ChosenAgent) -> Option<&'a Script> {
        let chosen: Option<&Script> = chosen.script().filter(|_| self.preferences.shows_estimates);
        self.desk.script::<W>(&self.scripts).or(chosen)
    }
}

/// All of a position but the hero's place.
fn surroundings(mut position: Glimpse) -> Glimpse {
    let (to_do, used_up) = position.progress();
    position.pieces.sort_unstable();
    Glimpse {
        place: 0,
        pieces: position.pieces,
        detail: Detail::Progress { to_do, used_up },
    }
}

type Surveying<'a, W> = (
    Watched<W>,
    &'a ChosenAgent,
    Option<&'a Valuing<W>>,
    Has<Task<Values>>,
);

fn start<W: Playable>(
    level: Single<Surveying<W>, With<Played>>,
    wishes: Wishes,
    mut commands: Commands,
) {
    let (level, chosen, started, is_under_way) = level.into_inner();
    let mut entity: EntityCommands = commands.entity(level.entity);
    let Some(script) = wishes.script::<W>(chosen) else {
        if started.is_some() {
            entity.remove::<(Valuing<W>, Task<Values>, Values, ShowsScriptValues)>();
        }
        return;
    };
    let world: &Arc<W> = &level.timeline.world;
    let state: &W::State = level.shown_state();
    // A plan can be played faster than a large level is surveyed.
    let will_do = |it: &Valuing<W>| {
        let is_same: bool = it.source == script.source() && Arc::ptr_eq(&it.world, world);
        is_same && (is_under_way || it.state == *state)
    };
    if started.is_some_and(will_do) {
        return;
    }
    let wanted: Valuing<W> = Valuing {
        source: script.source().to_owned(),
        world: world.clone(),
        state: state.clone(),
    };
    let task: Task<Values> = survey(script.clone(), world.clone(), state.clone());
    entity.insert((wanted, task, ShowsScriptValues));
}

fn survey<W: Puzzle>(script: Script, world: Arc<W>, state: W::State) -> Task<Values> {
    let title: &str = "Working out your values";
    let budget: Budget = Budget::seconds(SECONDS);
    Task::start(title, TaskKind::Background, budget, move |work| Values {
        source: script.source().to_owned(),
        survey: script.survey(&*world, &state, &work.budget),
        terms: glossary(&*world, &state),
        surroundings: surroundings(world.glimpse(&state)),
    })
}

type Drawn<'a, W> = (
    &'a mut Sketch,
    Watched<W>,
    &'a Values,
    &'a Outlook,
    Option<&'a Charted>,
);

fn draw<W: Playable>(level: Single<Drawn<W>>) {
    let (mut sketch, level, values, outlook, charted) = level.into_inner();
    let is_of_this_position: bool = values.surroundings == surroundings(level.position());
    let Some(survey) = values.survey.as_ref().ok().filter(|_| is_of_this_position) else {
        return;
    };
    let world: &W = &level.timeline.world;
    let charted: Option<&Charted> = charted.filter(|_| !outlook.is_revealed);
    for place in world.places_in(&sketch) {
        if charted.is_none_or(|charted| charted.contains(&place)) {
            overlay::estimate(&mut sketch, world, survey, place);
        }
    }
}
