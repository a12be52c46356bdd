//! Sokoban by mouse, in either direction: a click or a drag sends a box anywhere that it can go.

use bevy::prelude::*;

use crate::game::frame::{Settle, Turn};
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::scene::{Gesture, Side, Sketch};
use crate::game::session::drawing::DrawStep;
use crate::game::session::level::{Played, Timeline};
use crate::game::session::moves::MakeMoves;
use crate::game::session::steer::{Order, Steer};
use crate::picture::{Drawable, overlay};
use crate::search::Place;
use crate::worlds::sokoban::{BoxRoutes, Position, Warehouse};

pub fn plugin<W: Warehouse + Drawable>(app: &mut App) {
    app.add_systems(
        Turn,
        (pick_box::<W>, send_or_walk::<W>).in_set(TurnStep::Interpret),
    );
    app.add_systems(Settle, put_down_outdated::<W>);
    app.add_systems(Update, draw_reach::<W>.in_set(DrawStep::World));
}

/// The box that was picked, where it can go, and the position in which that holds.
#[derive(Component)]
struct Picked {
    routes: BoxRoutes,
    places: Vec<Place>,
    losing: Vec<Place>,
    position: Position,
    /// The button that picked it is still down.
    is_held: bool,
}

fn pick_box<W: Warehouse + Drawable>(
    input: Res<CurrentInput>,
    level: Single<(Entity, &Timeline<W>, Option<&Picked>), With<Played>>,
    mut orders: MessageWriter<Steer>,
    mut commands: Commands,
) {
    let (level, timeline, picked) = *level;
    let pressed: Option<Place> = input
        .pointed()
        .filter(|pointed| pointed.gesture == Gesture::Press(Side::Left))
        .and_then(|pointed| pointed.place(&*timeline.world));
    let is_new = |&place: &Place| picked.is_none_or(|picked| picked.routes.origin() != place);
    let position: &Position = timeline.state();
    let has_box = |&place: &Place| {
        position
            .boxes
            .contains(&timeline.world.level().grid.cell(place))
    };
    let Some(place) = pressed.filter(is_new).filter(has_box) else {
        return;
    };
    orders.write(Steer(level, Order::TakeControl));
    if let Some(routes) = timeline.world.box_routes(position, place) {
        commands.entity(level).insert(Picked {
            places: routes.places(),
            losing: routes.losing_places(),
            routes,
            position: position.clone(),
            is_held: true,
        });
    }
}

fn send_or_walk<W: Warehouse + Drawable>(
    input: Res<CurrentInput>,
    level: Single<(Entity, &Timeline<W>, Option<&mut Picked>), With<Played>>,
    mut moves: MessageWriter<MakeMoves<W>>,
    mut commands: Commands,
) {
    let (level, timeline, picked) = level.into_inner();
    let Some(pointed) = input.pointed() else {
        return;
    };
    let Gesture::Release {
        side: Side::Left,
        is_click,
    } = pointed.gesture
    else {
        return;
    };
    let Some(place) = pointed.place(&*timeline.world) else {
        return;
    };
    let plan: Option<Vec<W::Action>> = match picked {
        // The click that picked the box leaves it picked.
        Some(mut picked) if picked.is_held && picked.routes.origin() == place => {
            picked.is_held = false;
            return;
        }
        Some(picked) => timeline
            .world
            .send_box(&picked.routes, place)
            .filter(|_| picked.routes.origin() != place),
        None if is_click => timeline.world.walk_to(timeline.state(), place),
        None => None,
    };
    commands.entity(level).remove::<Picked>();
    moves.write_batch(plan.map(|plan| MakeMoves::walk(level, plan)));
}

fn put_down_outdated<W: Warehouse + Drawable>(
    level: Single<(Entity, &Timeline<W>, &Picked)>,
    mut commands: Commands,
) {
    let (level, timeline, picked) = *level;
    if picked.position != *timeline.state() {
        commands.entity(level).remove::<Picked>();
    }
}

fn draw_reach<W: Warehouse + Drawable>(level: Single<(&Timeline<W>, &Picked, &mut Sketch)>) {
    let (timeline, picked, mut sketch) = level.into_inner();
    overlay::targets(
        &mut sketch,
        &*timeline.world,
        picked.routes.origin(),
        &picked.places,
        &picked.losing,
    );
}
