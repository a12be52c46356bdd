//! Each board's lens follows its framing, the wheel and the drag.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::board::{Board, BoardKind, Sketch};
use super::framing::Framing;
use super::view::{BoardView, HoldsStill, Steering};
use crate::game::frame::{Clock, FrameStep};
use crate::picture::easing::share_left;
use crate::picture::{Area, Lens, Picture};

/// Zooming out stops where this many squares would be on the screen.
const MOST_SQUARES: f32 = 14_000.0;
const MOST_SCALE: f32 = 260.0;
const CAMERA_RATE: f32 = 9.0;
/// A board with a shorter side, in points, shows nothing.
const LEAST_SIDE: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_message::<FitBoard>();
    app.add_message::<PanBoard>();
    app.add_systems(
        Update,
        (fit_boards, pan_boards, aim_lenses, blank_sketches)
            .chain()
            .in_set(Aim)
            .in_set(FrameStep::AimCameras),
    );
}

/// The systems that move the lenses.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Aim;

/// Makes a board forget how the player zoomed and panned it.
#[derive(Message, Clone, Copy, Debug)]
pub struct FitBoard(pub Entity);

fn fit_boards(mut requests: MessageReader<FitBoard>, mut views: Query<&mut BoardView>) {
    for &FitBoard(board) in requests.read() {
        if let Ok(mut view) = views.get_mut(board) {
            view.fit();
        }
    }
}

/// Moves a board's picture by this many points, as a drag would.
#[derive(Message, Clone, Copy, Debug)]
pub struct PanBoard(pub Entity, pub Vec2);

fn pan_boards(mut requests: MessageReader<PanBoard>, mut views: Query<&mut BoardView>) {
    for &PanBoard(board, drag) in requests.read() {
        if let Ok(mut view) = views.get_mut(board) {
            view.steerings.push(Steering {
                pointer: Vec2::ZERO,
                zoom_factor: 1.0,
                drag,
            });
        }
    }
}

fn aim_lenses(
    clock: Res<Clock>,
    mut boards: Query<(&Board, &Framing, &mut BoardView, Has<HoldsStill>)>,
) {
    for (board, framing, mut view, holds_still) in &mut boards {
        // What is laid out by the new lens may need one more frame.
        view.is_travelling = !view.is_aimed;
        view.is_aimed = true;
        let viewport: Option<Area> = view.rect;
        let Some(viewport) = viewport.filter(|rect| rect.size().min_element() >= LEAST_SIDE) else {
            view.lens = None;
            continue;
        };
        let mut shown: Option<Lens> = view
            .lens
            .filter(|_| holds_still || view.sheet == framing.sheet)
            .map(|lens| Lens { viewport, ..lens });
        for steering in std::mem::take(&mut view.steerings) {
            if let Some(lens) = &mut shown {
                steer(lens, steering, framing.extent);
                view.zoom = Some(lens.scale);
                view.pan = Some(lens.centre);
            }
        }
        let has_focus_left = |lens: Lens| {
            board.kind != BoardKind::Edited
                && view.focus != framing.focus
                && !lens.window().grown(-1.0).contains(framing.focus)
        };
        if shown.is_none_or(has_focus_left) {
            view.pan = None;
        }
        let target: Lens = target(&view, viewport, framing);
        if holds_still {
            view.zoom = Some(target.scale);
            view.pan = Some(target.centre);
        }
        let on_the_way: Option<Lens> =
            shown.and_then(|shown| approach(shown, target, clock.animation_seconds));
        view.is_travelling |= on_the_way.is_some();
        view.lens = Some(on_the_way.unwrap_or(target));
        view.sheet = framing.sheet;
        view.focus = framing.focus;
    }
}

fn least_scale(viewport: Area) -> f32 {
    (viewport.size().element_product() / MOST_SQUARES)
        .sqrt()
        .max(3.0)
}

/// Zooms about the pointer, and pans.
fn steer(lens: &mut Lens, steering: Steering, extent: Area) {
    // A lens that an edit has left outside the extent does not jump back.
    let extent: Area = extent.joined(Area::around(lens.centre, Vec2::ZERO));
    if steering.zoom_factor != 1.0 {
        let anchor: Vec2 = lens.to_squares(steering.pointer);
        lens.scale = (lens.scale * steering.zoom_factor)
            .min(MOST_SCALE)
            .max(least_scale(lens.viewport));
        lens.centre += anchor - lens.to_squares(steering.pointer);
    }
    lens.centre = (lens.centre - steering.drag / lens.scale).clamp(extent.min, extent.max);
}

fn target(view: &BoardView, viewport: Area, framing: &Framing) -> Lens {
    let scales: RangeInclusive<f32> = match view.zoom {
        Some(zoom) => zoom..=zoom,
        None => framing.scales.start().max(least_scale(viewport))..=*framing.scales.end(),
    };
    let fitted: Lens = Lens::fitting(viewport, framing.extent, framing.focus, scales);
    Lens {
        centre: view.pan.unwrap_or(fitted.centre),
        ..fitted
    }
}

/// A lens nearer to the target, or none once the eye could not tell them apart.
fn approach(shown: Lens, target: Lens, seconds: f32) -> Option<Lens> {
    let left: f32 = share_left(CAMERA_RATE, seconds);
    let eased: Lens = Lens {
        viewport: target.viewport,
        centre: target.centre.lerp(shown.centre, left),
        scale: target.scale + (shown.scale - target.scale) * left,
    };
    let is_apart: bool = eased.centre.distance(target.centre) * target.scale > 0.5
        || (eased.scale / target.scale - 1.0).abs() > 0.002;
    is_apart.then_some(eased)
}

fn blank_sketches(mut boards: Query<(&BoardView, &Framing, &mut Sketch)>) {
    for (view, framing, mut sketch) in &mut boards {
        let window: Area = view.lens.map(Lens::window).unwrap_or_default();
        **sketch = Picture::new(window, framing.sheet);
    }
}
