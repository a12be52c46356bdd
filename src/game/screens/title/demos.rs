//! The levels that agents play on the title, again and again.

use std::sync::Arc;

use bevy::prelude::*;

use super::cards::WorldCard;
use crate::game::frame::{Clock, FrameStep, for_every_world};
use crate::game::library::{Library, Preferences};
use crate::game::redraw::Running;
use crate::game::route::{Opening, Screen};
use crate::game::scene::BoardKind;
use crate::game::session::level::{Controller, Habits, SearchReplay, Timeline, level};
use crate::game::session::playable::Playable;
use crate::game::session::steer::{Order, Steer};
use crate::library::{Pack, Scoreboard};
use crate::play::Attempt;
use crate::worlds::{Agent, Choice};

const REST_SECONDS: f32 = 2.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_reduced_motion.in_set(FrameStep::PlayPlans));
    for_every_world!(app, world_plugin);
}

fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn::<W>);
    app.add_systems(Update, play_again::<W>.in_set(FrameStep::PlayPlans));
}

/// The seconds for which a demo has stood still.
#[derive(Component)]
struct Rested(f32);

fn spawn<W: Playable>(
    root: Single<Entity, With<Opening>>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let Some((id, pack)) = library.first_pack(Some(W::KIND)) else {
        return;
    };
    let Some(world) = demo_world::<W>(pack) else {
        return;
    };
    let agent: Agent = if W::IS_OPEN {
        Agent::Astar
    } else {
        Agent::Cautious
    };
    commands.spawn((
        ChildOf(*root),
        level(
            Attempt::new(world.clone()),
            Choice::of::<W>(agent).into(),
            BoardKind::Watched,
        ),
        Habits {
            speed: W::CARD.speed,
            replays_search: W::IS_OPEN,
            shows_current_node: false,
            ..Habits::default()
        },
        WorldCard {
            world: W::KIND,
            blurb: W::CARD.blurb,
            pack: id.clone(),
            scoreboards: library
                .bundled()
                .filter(|(_, pack)| pack.world() == Some(W::KIND))
                .map(|(_, pack)| Scoreboard::of(pack))
                .collect(),
        },
        Rested(REST_SECONDS),
    ));
}

fn demo_world<W: Playable>(pack: &Pack) -> Option<&Arc<W>> {
    W::of_level(pack.entries.get(W::CARD.level)?.playable().ok()?)
}

fn follow_reduced_motion(
    preferences: Res<Preferences>,
    demos: Query<(Entity, Has<Running>), With<Rested>>,
    mut orders: MessageWriter<Steer>,
    mut commands: Commands,
) {
    for (demo, is_running) in &demos {
        if is_running && preferences.reduced_motion {
            orders.write(Steer(demo, Order::TakeControl));
            commands.entity(demo).remove::<Running>();
        } else if !is_running && !preferences.reduced_motion {
            commands.entity(demo).insert(Running);
        }
    }
}

type Demo<'a, W> = (
    Entity,
    &'a mut Timeline<W>,
    &'a Controller,
    &'a SearchReplay,
    &'a mut Rested,
);

fn play_again<W: Playable>(
    clock: Res<Clock>,
    demo: Single<Demo<W>, With<Running>>,
    mut orders: MessageWriter<Steer>,
) {
    let (demo, mut timeline, controller, replay, mut rested) = demo.into_inner();
    if controller.is_busy(replay) {
        return;
    }
    rested.0 += clock.seconds;
    if rested.0 >= REST_SECONDS {
        rested.0 = 0.0;
        // A restart would keep every round, for an undo that never comes.
        **timeline = Attempt::new(timeline.world.clone());
        orders.write(Steer(demo, Order::HandOver));
    }
}
