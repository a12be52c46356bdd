//! An endless pack shows its next level of each difficulty. They are made beside the frame.

use std::sync::Arc;

use bevy::prelude::*;

use super::choice::{ChoiceStep, Chosen};
use crate::game::frame::Settle;
use crate::game::library::{Library, Preferences};
use crate::game::tasks::{self, ListWork, Task, TaskKind};
use crate::library::{Entry, LevelId, Pack};
use crate::worlds::{Difficulty, Recipe};

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<NextLevels>);
    app.add_systems(
        Settle,
        (shelve_made, start_making)
            .chain()
            .in_set(ChoiceStep::Endless)
            .before(ListWork),
    );
}

/// Present while an endless pack is chosen.
#[derive(Component)]
pub struct NextLevels {
    pub recipes: [Recipe; 3],
    /// It has no entries until they are made.
    pub pack: Arc<Pack>,
}

impl NextLevels {
    fn new(recipes: [Recipe; 3], entries: Vec<Entry>) -> Self {
        let pack: Pack = Pack {
            title: format!("Endless {}", recipes[0].world.name()),
            note: "Generated levels, each proved solvable. Win one and another follows.".to_owned(),
            ..Pack::of(entries)
        };
        Self {
            recipes,
            pack: Arc::new(pack),
        }
    }
}

fn start_making(
    browser: Single<(Entity, &Chosen, Option<&NextLevels>)>,
    library: Res<Library>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let (root, chosen, listed) = *browser;
    let wanted: Option<[Recipe; 3]> = chosen.endless_world().map(|world| {
        Difficulty::ALL.map(|difficulty| preferences.endless_level(world, difficulty))
    });
    if wanted == listed.map(|listed| listed.recipes) {
        return;
    }
    let mut root: EntityCommands = commands.entity(root);
    root.remove::<(NextLevels, Task<NextLevels>)>();
    let Some(recipes) = wanted else {
        return;
    };
    let shelved: [Option<Entry>; 3] =
        recipes.map(|recipe| library.entry(&LevelId::endless(recipe)).cloned());
    match shelved.iter().cloned().collect() {
        Some(entries) => root.insert(NextLevels::new(recipes, entries)),
        None => root.insert((NextLevels::new(recipes, Vec::new()), make(recipes, shelved))),
    };
}

/// The cards show that it is running, and choosing another pack cancels it.
fn make(recipes: [Recipe; 3], shelved: [Option<Entry>; 3]) -> Task<NextLevels> {
    Task::unlimited("Making the levels", TaskKind::Background, move |work| {
        let entries: Vec<Entry> = std::iter::zip(recipes, shelved)
            .take_while(|_| !work.budget.is_cancelled())
            .map(|(recipe, entry)| entry.unwrap_or_else(|| Entry::generated(recipe)))
            .collect();
        NextLevels::new(recipes, entries)
    })
}

/// So that a level which has been shown opens at once.
fn shelve_made(made: Single<&NextLevels, Changed<NextLevels>>, mut library: ResMut<Library>) {
    for (&recipe, entry) in made.recipes.iter().zip(&made.pack.entries) {
        library.shelve_endless(recipe, entry.clone());
    }
}
