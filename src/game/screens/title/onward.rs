//! Where the title's keys lead.

use bevy::prelude::*;

use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::library::{Library, Preferences};
use crate::game::route::{Go, Route, Subject};
use crate::library::{LevelId, PackId, Shelves};

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, obey.in_set(TurnStep::Interpret));
    app.add_systems(Settle, find_bookmarked);
}

/// The level that Continue opens. Finding it may take a look through a whole pack.
#[derive(Component, Default)]
pub struct Onward(Option<LevelId>);

impl Onward {
    pub fn title(&self, shelves: &Shelves, most: usize) -> Option<String> {
        let level: &LevelId = self.0.as_ref()?;
        match level.pack {
            PackId::Endless(recipe) => Some(recipe.title()),
            _ => Some(
                shelves
                    .pack(&level.pack)?
                    .full_title(shelves.entry(level)?, most),
            ),
        }
    }
}

/// It is skipped while the title is covered, and so sees every change made since it last ran.
fn find_bookmarked(
    mut onward: Single<&mut Onward>,
    library: Res<Library>,
    preferences: Res<Preferences>,
) {
    if onward.is_added() || library.is_changed() || preferences.is_changed() {
        onward.0 = preferences
            .bookmark
            .as_ref()
            .and_then(|bookmark| library.bookmarked(bookmark));
    }
}

fn obey(
    input: Res<CurrentInput>,
    onward: Single<&Onward>,
    library: Res<Library>,
    mut go: MessageWriter<Go>,
) {
    if input.is(Command::Edit) {
        go.write(Go::To(Route::Edit(Subject::NewPack)));
    } else if input.is(Command::Confirm)
        && let Some(level) = onward.0.clone().or_else(|| first_level(&library))
    {
        go.write(Go::Afresh(Route::down_to(level)));
    }
}

fn first_level(shelves: &Shelves) -> Option<LevelId> {
    let (id, _) = shelves.packs().first()?;
    Some(LevelId {
        pack: id.clone(),
        index: 0,
    })
}
