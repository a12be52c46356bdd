//! The tree's place on the play screen, and what the pointer does there.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Align2, FontId, Rect, Response, Sense, Ui};

use super::captions::Captions;
use super::scene::{Scene, precise};
use super::state::{Handled, LaidOutTrees, Portraits, TreeView};
use super::{canvas, close_up, toolbar};
use crate::game::session::drawing::Watched;
use crate::game::session::level::PointedNode;
use crate::game::session::playable::Playable;
use crate::game::session::pointing::PointAt;
use crate::game::session::replay::ReplayOrder;
use crate::game::session::steer::{Order, Steer};
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{BACKGROUND, PLAYER, QUIET};
use crate::game::ui::widgets::{floating, icon, symbol_and_text, tinted_frame};
use crate::play::tree::{Node, Tree};
use crate::text::thousands;

/// Scrolling this many points zooms by a factor of e.
const SCROLL_TO_ZOOM: f32 = 150.0;

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show::<W>.in_set(Placement::Centre));
}

type Viewed<'a, W> = (
    Watched<W>,
    &'a TreeView,
    Option<&'a LaidOutTrees>,
    &'a Portraits,
    &'a PointedNode,
);

/// What the pointer can ask for.
#[derive(SystemParam)]
struct Requests<'w> {
    handlings: MessageWriter<'w, Handled>,
    pointings: MessageWriter<'w, PointAt>,
    orders: MessageWriter<'w, Steer>,
}

fn show<W: Playable>(
    level: Single<Viewed<W>>,
    mut root: ResMut<RootUi>,
    mut controls: Controls,
    mut requests: Requests,
) {
    let (level, view, trees, portraits, pointed) = level.into_inner();
    let step: u64 = level.replay.step();
    let world: &W = &level.timeline.world;
    let captions: Option<Captions<W>> = level.found.map(|found| Captions { world, found });
    let tree: Option<&Tree> = trees.map(|trees| trees.at(step));
    let heading: [String; 2] = match (&captions, tree) {
        (Some(captions), Some(tree)) => captions.heading(step, tree.count_at(step)),
        _ => ["Search tree".to_owned(), String::new()],
    };
    toolbar::show(&mut root, &mut controls, &heading, view.aim(level.replay));
    toolbar::legend(&mut root);
    let rect: Rect = root.available_rect_before_wrap();
    let mut ui: Ui = root.new_child(egui::UiBuilder::new().max_rect(rect));
    ui.set_clip_rect(rect);
    ui.painter().rect_filled(rect, 0, BACKGROUND);
    let response: Response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
    requests.handlings.write(handled(&response));
    if view.is_travelling || portraits.is_behind {
        ui.ctx().request_repaint();
    }
    let (Some(captions), Some(tree), Some(camera)) = (captions, tree, view.camera) else {
        let is_searching: bool = level.found.is_none();
        return say(&ui, rect, if is_searching { "Searching…" } else { "" });
    };
    if tree.roots().next().is_none() {
        return say(&ui, rect, "This search made no tree.");
    }
    let scene: Scene = Scene::new(tree, camera, rect, step);
    canvas::paint(&ui, &scene, &captions, portraits);
    if let Some(last) = trees.and_then(|it| it.cut_short_at).filter(|&it| it < step) {
        tell_cut_short(&ui, rect, last);
    }
    let pointer: Option<egui::Pos2> = response.hover_pos().filter(|_| !response.dragged());
    let hovered: Option<&Node> = pointer.and_then(|pointer| scene.node_at(pointer));
    let lit: Option<&Node> = hovered.or(pointed.and_then(|record| tree.node_of(record)));
    if let Some(node) = lit.filter(|node| node.fate(step).is_some()) {
        canvas::light(ui.painter(), &scene, node);
    }
    let Some((node, fate)) = hovered.and_then(|node| Some((node, node.fate(step)?))) else {
        return;
    };
    requests.pointings.write(PointAt(level.entity, node.record));
    if response.clicked() {
        let seek: Order = Order::Replay(ReplayOrder::Seek(node.moment()));
        requests.orders.write(Steer(level.entity, seek));
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand);
    // It keeps to the far side, so that the node's parent and children stay in sight.
    let corner: Align2 = if scene.at(node.at).x < rect.center().x {
        Align2::RIGHT_TOP
    } else {
        Align2::LEFT_TOP
    };
    egui::Area::new("close-up".into())
        .pivot(corner)
        .fixed_pos(corner.pos_in_rect(&rect.shrink(12.0)))
        .order(egui::Order::Tooltip)
        .interactable(false)
        .show(ui.ctx(), |ui| {
            egui::Frame::popup(ui.style()).show(ui, |ui| close_up::show(ui, node, fate, &captions));
        });
}

fn handled(response: &Response) -> Handled {
    let middle: egui::Pos2 = response.rect.center();
    let wheel = |input: &egui::InputState| {
        input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_TO_ZOOM).exp()
    };
    let zoom: Option<f32> = response.hovered().then(|| response.ctx.input(wheel));
    Handled {
        room: precise(response.rect.size().max(egui::Vec2::splat(1.0))),
        anchor: precise(response.hover_pos().unwrap_or(middle) - middle),
        zoom_factor: zoom.map_or(1.0, f64::from),
        drag: precise(response.drag_delta()),
    }
}

fn say(ui: &Ui, rect: Rect, words: &str) {
    let font: FontId = FontId::proportional(18.0);
    ui.painter()
        .text(rect.center(), Align2::CENTER_CENTER, words, font, QUIET);
}

fn tell_cut_short(ui: &Ui, rect: Rect, last: u64) {
    let last: String = thousands(last);
    let text: String = format!("Too large to keep whole: the tree stops growing at step {last}.");
    let frame: egui::Frame = tinted_frame(PLAYER);
    floating(ui, "cut short", rect, Align2::CENTER_BOTTOM, frame, |ui| {
        symbol_and_text(ui, icon::INFO, &text, PLAYER);
    });
}
