//! The back stack. A screen is one entity and its descendants. One that is covered is `Disabled`,
//! so that no system sees it, and one that is closed is despawned.

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;

use super::frame::{Settle, Turn, leave_screen};
use super::input::command::Command;
use super::input::current::{CurrentInput, TurnStep};
use super::route::{Go, Opening, Route, Screen};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.init_resource::<BackStack>();
    app.add_message::<Go>();
    app.add_systems(Turn, go_back.in_set(TurnStep::Interpret));
}

/// The root entity of each open screen, the title first.
#[derive(Resource, Default)]
struct BackStack(Vec<(Entity, Screen)>);

fn go_back(input: Res<CurrentInput>, mut go: MessageWriter<Go>) {
    if input.is(Command::Back) {
        go.write(Go::Back);
    }
}

/// Carries out every [`Go`], so that the next key reaches the new screen.
pub fn navigate(world: &mut World) {
    loop {
        let goings: Vec<Go> = world.resource_mut::<Messages<Go>>().drain().collect();
        if goings.is_empty() {
            return;
        }
        leave_screen(world);
        cover_top(world);
        for go in goings {
            restack(world, go);
        }
        show_top(world);
    }
}

fn cover_top(world: &mut World) {
    match world.resource::<BackStack>().0.last().copied() {
        Some((root, _)) => {
            let mut root: EntityWorldMut = world.entity_mut(root);
            root.insert_recursive::<Children>(Disabled);
        }
        None => push(world, Route::Title),
    }
}

fn restack(world: &mut World, go: Go) {
    let depth: usize = world.resource::<BackStack>().0.len();
    let (kept, added): (usize, Vec<Route>) = match go {
        Go::To(route) => (depth, vec![route]),
        Go::Instead(route) => (depth - 1, vec![route]),
        Go::Back => (depth - 1, Vec::new()),
        Go::Afresh(routes) => (1, routes),
    };
    // The title is never closed.
    let closed: Vec<(Entity, Screen)> = world.resource_mut::<BackStack>().0.split_off(kept.max(1));
    for (root, _) in closed {
        // The renderer does not notice a sprite that is despawned while it is disabled.
        let mut root: EntityWorldMut = world.entity_mut(root);
        root.remove_recursive::<Children, Disabled>();
        root.despawn();
    }
    for route in added {
        push(world, route);
    }
}

fn push(world: &mut World, route: Route) {
    let screen: Screen = route.screen();
    let root: Entity = world
        .spawn((
            Opening(route),
            Disabled,
            Transform::default(),
            Visibility::default(),
        ))
        .id();
    world.resource_mut::<BackStack>().0.push((root, screen));
}

fn show_top(world: &mut World) {
    let Some(&(root, screen)) = world.resource::<BackStack>().0.last() else {
        return;
    };
    world
        .entity_mut(root)
        .remove_recursive::<Children, Disabled>();
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.run_schedule(StateTransition);
    world.entity_mut(root).remove::<Opening>();
    world.run_schedule(Settle);
}
