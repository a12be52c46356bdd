//! The picture of a node's position. Only those in view are made, and each is made once.

use bevy::prelude::*;
use bevy_egui::egui;
use rustc_hash::FxHashSet;

use super::scene::{Detail, PORTRAIT, Scene};
use super::state::{LaidOutTrees, Portraits, TreeView};
use crate::game::frame::FrameStep;
use crate::game::scene::{ShownLevel, area};
use crate::game::session::drawing::Watched;
use crate::game::session::playable::Playable;
use crate::picture::{
    Area, Art, Colour, Drawable, Layer, Lens, Picture, Quad, Sheet, overlay, palette,
};
use crate::search::{Place, Record, RecordId, Trace};

/// The rest wait for the next frame.
const MOST_A_FRAME: usize = 24;
/// In points. A smaller frame is lost in the picture.
const LEAST_FRAME: f32 = 20.0;

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(Update, keep_up::<W>.in_set(FrameStep::Draw));
}

/// A position in a rectangle whose corner is at zero, with a frame on what has just moved. Of a
/// level that would be too small to read, it shows the part round that.
pub fn portrait<W: Drawable>(
    world: &W,
    trace: &Trace,
    id: RecordId,
    size: egui::Vec2,
    light: Colour,
) -> Vec<Quad> {
    let record: &Record = trace.record(id);
    let focus: Place = trace.moved_to(record).unwrap_or(record.glimpse.place);
    let sheet: Sheet = world.sheet_of(focus);
    let viewport: Area = area(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
    let least: f32 = 0.6 * W::LEAST_SCALE * (size.x / PORTRAIT.x).powf(0.4);
    let scales: std::ops::RangeInclusive<f32> = least..=W::MOST_SCALE;
    let lens: Lens = Lens::fitting(viewport, world.extent(sheet), world.centre(focus), scales);
    let mut picture: Picture = Picture::new(lens.window(), sheet);
    picture.is_wordless = true;
    world.draw_ground(&mut picture);
    // The ground is the same in every picture, so it is dimmed behind what differs.
    picture
        .add(Layer::Ground, Art::Square, lens.centre)
        .stretched(lens.window().size())
        .tinted(palette::BACKGROUND.faded(0.4));
    overlay::position(&mut picture, world, &record.glimpse);
    overlay::mark(&mut picture, world, focus, true, light.faded(0.3));
    overlay::mark(&mut picture, world, focus, false, light)
        .sized(W::MARK_SIZE.max(LEAST_FRAME / lens.scale))
        .layer = Layer::Top;
    lens.quads(&mut picture).collect()
}

type Viewed<'a, W> = (
    Watched<W>,
    Ref<'a, ShownLevel<W>>,
    &'a TreeView,
    &'a LaidOutTrees,
    &'a mut Portraits,
);

fn keep_up<W: Playable>(level: Single<Viewed<W>>) {
    let (level, shown, view, trees, mut portraits) = level.into_inner();
    portraits.is_behind = false;
    // A level that has been turned or mirrored is a new one.
    if shown.is_changed() {
        portraits.clear();
    }
    let camera = view.camera.filter(|&it| Detail::of(it) >= Detail::Pictures);
    let (Some(found), Some(camera), Some(room)) = (level.found, camera, view.room) else {
        return;
    };
    let step: u64 = level.replay.step();
    let size: egui::Vec2 = egui::vec2(room.x as f32, room.y as f32);
    let rect: egui::Rect = egui::Rect::from_min_size(egui::Pos2::ZERO, size);
    let scene: Scene = Scene::new(trees.at(step), camera, rect, step);
    let wanted: FxHashSet<RecordId> = scene.in_view().map(|(node, _)| node.record).collect();
    portraits.retain(|id, _| wanted.contains(id));
    let missing = wanted.into_iter().filter(|id| !portraits.contains_key(id));
    let missing: Vec<RecordId> = missing.collect();
    portraits.is_behind = missing.len() > MOST_A_FRAME;
    let world: &W = &level.timeline.world;
    for id in missing.into_iter().take(MOST_A_FRAME) {
        let quads: Vec<Quad> = portrait(world, &found.trace, id, PORTRAIT, palette::WHITE);
        portraits.insert(id, quads);
    }
}
