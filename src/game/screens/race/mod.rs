//! Two to four agents on one level, side by side and in step by nodes expanded or, in a
//! cave, by moves made.

mod clock;
mod explorers;
mod lanes;
mod layout;
mod lesson;
mod own_line_up;
mod results;
mod tracks;

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::frame::for_every_world;
use crate::game::input::command::Command;
use crate::game::library::Library;
use crate::game::roster::Roster;
use crate::game::route::{Opening, Route, Screen};
use crate::game::session::playable::Playable;
use crate::game::ui::guide::{Guide, SEARCH};
use crate::own::Entrant;
use crate::worlds::{Choice, LevelKey};
use clock::RaceClock;
use lanes::{Course, LANES, first_choices};
use own_line_up::own_line_up;

const ABOUT: &str = "Two to four agents search the level from its start. They keep in step, a \
    node each at a time, so the first to finish is the one that had least to look at. The \
    table tells whose plan is the shortest.";

pub fn plugin(app: &mut App) {
    app.add_plugins((lanes::plugin, clock::plugin, lesson::plugin, layout::plugin));
    app.add_plugins(explorers::plugin);
    for_every_world!(app, world_plugin);
}

fn world_plugin<W: Playable>(app: &mut App) {
    app.add_plugins(lanes::world_plugin::<W>);
    if W::IS_OPEN {
        app.add_plugins((layout::world_plugin::<W>, tracks::world_plugin::<W>));
    }
    app.add_systems(OnEnter(Screen::Race), open::<W>);
}

fn open<W: Playable>(
    root: Single<(Entity, &Opening)>,
    library: Res<Library>,
    roster: Roster,
    mut commands: Commands,
) {
    let (root, Opening(Route::Race(origin, level, chosen))) = *root else {
        return;
    };
    let Some(world) = W::of_level(level).map(Arc::clone) else {
        return;
    };
    let named: &[Choice] = origin.entry(&library).map_or(&[], |entry| &entry.agents);
    let course: Course<W> = Course {
        key: LevelKey::of(&*world),
        world,
        is_unaided: origin.is_unaided(&library, Some(chosen)),
    };
    let entrants: Vec<Entrant> = if course.is_unaided {
        own_line_up::<W>(chosen, roster.scripts::<W>())
            .take(*LANES.start())
            .collect()
    } else {
        first_choices(&*course.world, named, chosen)
    };
    for (index, entrant) in entrants.into_iter().enumerate() {
        course.spawn_lane(&mut commands, root, origin, index, entrant);
    }
    let mut clock: RaceClock = RaceClock::default();
    let guide: Guide = if W::IS_OPEN {
        Guide::new("Race", [("How it works", ABOUT), SEARCH])
    } else {
        clock.pace = explorers::PACE;
        Guide::new("Race", [("How it works", explorers::ABOUT)])
    };
    commands
        .entity(root)
        .insert((with_keys(guide), origin.clone(), course, clock));
}

fn with_keys(guide: Guide) -> Guide {
    guide
        .key("Pause, resume", Command::HandOver)
        .key("Race again", Command::Restart)
        .keys([
            Command::StepBack,
            Command::StepOn,
            Command::First,
            Command::Last,
            Command::Slower,
            Command::Faster,
            Command::SnapWindow,
            Command::SnapBoard,
            Command::Film,
            Command::SaveTable,
        ])
}
