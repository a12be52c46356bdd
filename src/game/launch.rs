//! The screens that the window opens with.

use std::sync::Arc;

use bevy::prelude::*;

use super::files::reading::OpenFile;
use super::library::{Library, Preferences};
use super::route::{Go, Origin, Route, Start, Subject};
use super::scripts::Scripts;
use crate::library::{Launch, LevelId, dress_level};
use crate::own::{Entrant, Script};
use crate::worlds::Level;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, open_first_screens);
}

/// What the command line asked for, until the first frame.
#[derive(Resource)]
pub struct Launching(pub Launch);

fn open_first_screens(world: &mut World) {
    let Some(Launching(launch)) = world.remove_resource::<Launching>() else {
        return;
    };
    let routes: Vec<Route> = match launch {
        Launch::WhereLeft => level_left_open(world).map_or(Vec::new(), Route::down_to),
        Launch::File(path) => {
            world.write_message(OpenFile(path));
            Vec::new()
        }
        Launch::Edit(None) => vec![Route::Edit(Subject::NewPack)],
        Launch::Edit(Some((pack, index))) => {
            vec![Route::Edit(Subject::CopyOf(Arc::new(pack), index))]
        }
        Launch::Play {
            id,
            pack,
            index,
            mut level,
            agent,
        } => {
            dress_level(&mut level, index as u64);
            world.resource_mut::<Library>().shelve(&id, Arc::new(pack));
            let levels: Route = Route::Levels(Some(id.clone()));
            let origin: Origin = Origin::Shelved(LevelId { pack: id, index });
            let agent: Option<Entrant> = agent.map(|it| with_copied_script(world, &level, it));
            vec![levels, Route::Play(origin, Start::Afresh(level, agent))]
        }
    };
    world.write_message(Go::Afresh(routes));
}

/// A script from the command line joins the saved ones, so that editing it changes only a copy.
fn with_copied_script(world: &mut World, level: &Level, entrant: Entrant) -> Entrant {
    let Some(script) = entrant.script() else {
        return entrant;
    };
    let mut scripts: Mut<Scripts> = world.resource_mut();
    let copy: Script = scripts.shelf_mut(level.kind()).copy_in(script);
    entrant.with_script(copy)
}

fn level_left_open(world: &World) -> Option<LevelId> {
    let preferences: &Preferences = world.resource();
    let bookmark = preferences.bookmark.as_ref().filter(|mark| mark.is_open)?;
    world.resource::<Library>().bookmarked(bookmark)
}
