//! Putting a level on the screen: from the library, from the generator, or again after an edit.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::guide::guide;
use crate::game::frame::FrameStep;
use crate::game::input::queue::HoldsInput;
use crate::game::library::{Library, Results};
use crate::game::notices::Notice;
use crate::game::roster::Roster;
use crate::game::route::{Go, Opening, Origin, Route, Screen, Start};
use crate::game::scene::BoardKind;
use crate::game::session::level::{Controller, Par, Played, Recorded, level};
use crate::game::session::playable::Playable;
use crate::game::session::reverse::{ForwardKey, ToWatch};
use crate::game::session::unaided::Unaided;
use crate::game::tasks::{self, Task, TaskKind, TaskLost};
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::library::{Entry, LevelId, PackId};
use crate::own::Entrant;
use crate::play::{Attempt, Mover, SavedAttempt};
use crate::worlds::sokoban::Pulling;
use crate::worlds::{Choice, Level, LevelKey, Recipe, with_world};

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Generated>);
    app.add_systems(
        OnEnter(Screen::Play),
        (follow_edits, spawn, generate_if_endless, open).chain(),
    );
    app.add_systems(
        Update,
        (shelve_generated, open)
            .chain()
            .after(FrameStep::PollTasks)
            .before(FrameStep::PlayPlans),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        show_waiting.in_set(Placement::TopBar),
    );
    app.add_observer(give_up);
}

/// On a level's entity until the level is on it.
#[derive(Component)]
struct ToOpen(Start);

/// The pack's level when this one was opened, by which an edit is noticed.
#[derive(Component)]
struct OpenedFrom(Level);

#[derive(Component)]
struct Generated(Recipe, Entry);

fn spawn(screen: Single<(Entity, &Opening)>, mut commands: Commands) {
    if let (root, Opening(Route::Play(origin, start))) = *screen {
        commands.spawn((ChildOf(root), origin.clone(), ToOpen(start.clone())));
    }
}

fn generate_if_endless(
    level: Single<(Entity, &Origin), With<ToOpen>>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let (level, origin) = *level;
    let unmade: Option<&LevelId> = origin.shelved().filter(|id| library.entry(id).is_none());
    if let Some(&PackId::Endless(recipe)) = unmade.map(|id| &id.pack) {
        let task: Task<Generated> =
            Task::unlimited("Making a level", TaskKind::Awaited, move |_| {
                Generated(recipe, Entry::generated(recipe))
            });
        commands.entity(level).insert((task, HoldsInput));
    }
}

fn shelve_generated(
    level: Single<(Entity, &Generated)>,
    mut library: ResMut<Library>,
    mut commands: Commands,
) {
    let (level, Generated(recipe, entry)) = *level;
    library.shelve_endless(*recipe, entry.clone());
    commands.entity(level).remove::<(Generated, HoldsInput)>();
}

fn give_up(_: On<TaskLost<Generated>>, mut go: MessageWriter<Go>) {
    go.write(Go::Back);
}

fn show_waiting(
    _level: Single<(), With<ToOpen>>,
    mut root: ResMut<RootUi>,
    mut controls: Controls,
) {
    controls.top_bar(&mut root, "Levels", ["Making a level…", ""], |_, _| {});
}

fn open(
    level: Single<(Entity, &Origin, &ToOpen), Without<HoldsInput>>,
    library: Res<Library>,
    results: Res<Results>,
    roster: Roster,
    mut notices: MessageWriter<Notice>,
    mut go: MessageWriter<Go>,
    mut commands: Commands,
) {
    let (level, origin, ToOpen(start)) = *level;
    let mut level: EntityCommands = commands.entity(level);
    level.remove::<ToOpen>();
    let Some(entry) = origin.entry(&library) else {
        go.write(Go::Back);
        return;
    };
    let shelved: &Level = match entry.playable() {
        Ok(shelved) => shelved,
        Err(error) => {
            notices.write(Notice::refusal(format!(
                "This level cannot be played: {error}."
            )));
            go.write(Go::Back);
            return;
        }
    };
    let played: &Level = match start {
        Start::AsLeft | Start::Backward | Start::Watching(..) => shelved,
        Start::Afresh(played, _) => played,
    };
    let backward: Option<Pulling> = match (start, played) {
        (Start::Backward, Level::Sokoban(forward)) => Some(Pulling {
            forward: forward.clone(),
        }),
        _ => None,
    };
    let key: Option<LevelKey> = origin
        .shelved()
        .map(|_| backward.as_ref().map_or_else(|| played.key(), LevelKey::of));
    let mut saved: Option<SavedAttempt> = key.and_then(|key| results.progress(key).attempt.clone());
    let mut named: &[Choice] = &entry.agents;
    let handed_to: Option<&Entrant> = match start {
        Start::Afresh(_, agent) => agent.as_ref(),
        _ => None,
    };
    if origin.is_unaided(&library, handed_to) {
        level.insert(Unaided);
        saved = saved.map(SavedAttempt::unaided);
        named = &[];
    }
    if let Some(backward) = backward {
        let attempt = Attempt::restore(Arc::new(backward), &saved.unwrap_or_default());
        insert_level(&mut level, attempt, named, start, &roster);
        level.insert_if(ForwardKey(played.key()), || key.is_some());
    } else {
        with_world!(played, world => {
            let attempt = Attempt::restore(world.clone(), &saved.unwrap_or_default());
            insert_level(&mut level, attempt, named, start, &roster);
        });
    }
    if let Start::Watching(plan, credit) = start {
        level.insert(ToWatch(plan.clone(), *credit));
    }
    // A par is for the level as its pack has it, not for another route through the same rooms.
    level.insert(Par(entry.par().filter(|_| played == shelved)));
    level.insert(OpenedFrom(shelved.clone()));
    if let Some(key) = key {
        level.insert(Recorded(key));
    }
    level.insert(Played {
        title: entry.title.clone(),
    });
}

fn insert_level<W: Playable>(
    entity: &mut EntityCommands,
    mut attempt: Attempt<W>,
    named: &[Choice],
    start: &Start,
    roster: &Roster,
) {
    let world: Arc<W> = attempt.world.clone();
    let named: Option<&Choice> = named.iter().find(|choice| choice.suits(&*world));
    let mut entrant: Entrant = match named {
        Some(&choice) => choice.into(),
        None => roster.remembered(&*world),
    };
    let mut controller: Controller = Controller::Hand;
    if let Start::Afresh(_, agent) = start {
        // Any earlier attempt is an undo away, and stays stored until a move is made.
        attempt
            .watch(&[], Mover::Hand)
            .expect("an empty plan has no move to fail");
        entrant = agent.clone().unwrap_or(entrant);
        if agent.is_some() && world.has_goal() && attempt.ending().is_none() {
            controller = Controller::Searching;
        }
    }
    entity.insert((
        level(attempt, entrant, BoardKind::Played),
        controller,
        guide::<W>(),
    ));
}

type Uncovered<'a> = (
    Entity,
    &'a ChildOf,
    &'a mut Origin,
    &'a OpenedFrom,
    &'a mut Played,
    Has<Unaided>,
);

/// The editor may have moved this level within its pack, or changed it, while it was covered.
fn follow_edits(level: Single<Uncovered>, library: Res<Library>, mut commands: Commands) {
    let (level, root, mut origin, OpenedFrom(opened), mut played, was_unaided) = level.into_inner();
    let Origin::Shelved(id) = &mut *origin else {
        return;
    };
    let Some(pack) = library.pack(&id.pack) else {
        return;
    };
    let is_same = |&index: &usize| {
        let entry: Option<&Entry> = pack.entries.get(index);
        entry.is_some_and(|entry| entry.level.as_ref() == Ok(opened))
    };
    let mut indices = std::iter::once(id.index).chain(0..pack.entries.len());
    let found: Option<usize> = indices.find(is_same);
    id.index = found.unwrap_or(id.index);
    let is_switched: bool = matches!(id.pack, PackId::Own(_)) && pack.is_unaided != was_unaided;
    match found.filter(|_| !is_switched) {
        Some(index) => {
            played.title = pack.entries[index].title.clone();
            if matches!(id.pack, PackId::Own(_)) {
                commands
                    .entity(level)
                    .insert(Par(pack.entries[index].par()));
            }
        }
        None => {
            id.index = id.index.min(pack.entries.len().saturating_sub(1));
            commands.entity(level).despawn();
            commands.spawn((root.clone(), origin.clone(), ToOpen(Start::AsLeft)));
        }
    }
}
