//! The tree's camera follows its aim, the wheel, the drag and the keys.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::state::{Aim, Handled, LaidOutTrees, TreeView};
use crate::game::frame::{Clock, FrameStep, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::session::level::{Found, SearchReplay};
use crate::game::session::playable::Playable;
use crate::picture::easing::share_left;
use crate::play::tree::{Camera, Node, Stage, Tree};
use crate::worlds::grid::Dir;

const CAMERA_RATE: f32 = 9.0;
/// What one press of a key does: a factor, and a distance in points.
const ZOOM_NOTCH: f64 = 1.6;
const PAN_NOTCH: f64 = 120.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Handled>();
    app.add_systems(Turn, answer_keys.in_set(Interceptor::Screen));
}

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(Update, aim::<W>.in_set(FrameStep::AimCameras));
}

fn answer_keys(
    mut input: ResMut<CurrentInput>,
    level: Single<(&mut TreeView, &SearchReplay)>,
    mut handlings: MessageWriter<Handled>,
) {
    let (mut view, replay) = level.into_inner();
    let room: Option<DVec2> = view.room;
    let mut handle = |zoom_factor: f64, drag: DVec2| {
        handlings.write_batch(room.map(|room| Handled {
            room,
            anchor: DVec2::ZERO,
            zoom_factor,
            drag,
        }));
    };
    match input.command() {
        Some(Command::Fit) => view.chosen_aim = Some(Aim::Whole),
        Some(Command::FollowNode) if view.aim(replay).is_following() => {
            view.chosen_aim = view.camera.map(Aim::Free);
        }
        Some(Command::FollowNode) => view.chosen_aim = Some(Aim::FOLLOW),
        Some(Command::Face(Dir::Up | Dir::Right)) => handle(ZOOM_NOTCH, DVec2::ZERO),
        Some(Command::Face(_)) => handle(ZOOM_NOTCH.recip(), DVec2::ZERO),
        Some(Command::Move(dir)) => handle(1.0, -PAN_NOTCH * Vec2::from(dir).as_dvec2()),
        _ => return,
    }
    input.consume();
}

fn aim<W: Playable>(
    clock: Res<Clock>,
    mut handlings: MessageReader<Handled>,
    level: Single<(&mut TreeView, &LaidOutTrees, &Found<W>, &SearchReplay)>,
) {
    let (mut view, trees, found, replay) = level.into_inner();
    let tree: &Tree = trees.at(replay.step());
    let stage = |size: DVec2| Stage {
        bounds: tree.bounds(),
        size,
    };
    for handled in handlings.read() {
        view.room = Some(handled.room);
        if handled.zoom_factor != 1.0 || handled.drag != DVec2::ZERO {
            let aim: Aim = view.aim(replay);
            steer(&mut view, aim, stage(handled.room), handled);
        }
    }
    let Some(stage) = view.room.map(stage) else {
        return;
    };
    let last_kept: u64 = trees.cut_short_at.unwrap_or(u64::MAX);
    let current: Option<&Node> = found
        .trace
        .current(replay.step().min(last_kept))
        .and_then(|record| tree.node_of(record))
        .or(tree.roots().next());
    let target: Camera = match (view.aim(replay), current) {
        (Aim::Current { zoom }, Some(node)) => stage.on(node.at, zoom),
        (Aim::Free(camera), _) => stage.steer(camera, DVec2::ZERO, 1.0, DVec2::ZERO),
        _ => stage.whole(),
    };
    let left: f64 = f64::from(share_left(CAMERA_RATE, clock.animation_seconds));
    let eased: Camera = view.camera.map_or(target, |it| it.toward(target, left));
    view.is_travelling = eased != target;
    view.camera = Some(eased);
}

/// Zooming keeps to the current node if the camera was following it. Dragging lets it go.
fn steer(view: &mut TreeView, aim: Aim, stage: Stage, handled: &Handled) {
    let Some(camera) = view.camera else {
        return;
    };
    let is_following: bool = aim.is_following() && handled.drag == DVec2::ZERO;
    let anchor: DVec2 = if is_following {
        DVec2::ZERO
    } else {
        handled.anchor
    };
    let steered: Camera = stage.steer(camera, anchor, handled.zoom_factor, handled.drag);
    view.camera = Some(steered);
    view.chosen_aim = Some(if is_following {
        Aim::Current {
            zoom: steered.zoom(),
        }
    } else {
        Aim::Free(steered)
    });
}
