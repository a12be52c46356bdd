//! Small still pictures inside egui's own panels.

use std::sync::Arc;

use bevy_egui::egui::{self, Mesh, Rect, TextureHandle, Ui};

use super::theme;
use crate::game::scene::{Framing, area, pos};
use crate::picture::{
    Area, Art, Atlas, Drawable, Lens, Picture, Quad, Sheet, Vec2, View, overlay, palette,
};
use crate::play::Attempt;
use crate::search::Place;
use crate::worlds::{Insight, Level, with_world};

/// The fewest points a square at which one changed square can be made out.
const LEAST_EDIT_SCALE: f32 = 9.0;

/// Whom a thumbnail is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    /// A hidden world's secrets are left out.
    Player,
    Designer,
}

/// The quads of a level's picture, in a rectangle of this size whose corner is at zero.
pub fn of_level(level: &Level, size: egui::Vec2, viewer: Viewer) -> Vec<Quad> {
    let viewport: Area = area(Rect::from_min_size(egui::Pos2::ZERO, size));
    with_world!(level, world => quads(world, viewport, viewer))
}

/// The same for a designer, near the places of an edit, which are framed.
pub fn of_edit(level: &Level, size: egui::Vec2, places: &[Place]) -> Vec<Quad> {
    let viewport: Area = area(Rect::from_min_size(egui::Pos2::ZERO, size));
    with_world!(level, world => quads_of_edit(&**world, viewport, places))
}

fn quads_of_edit<W: Drawable>(world: &W, viewport: Area, places: &[Place]) -> Vec<Quad> {
    let start = || world.glimpse(&world.start()).place;
    let framing: Framing = Framing::on(world, places.first().copied().unwrap_or_else(start));
    let scales: std::ops::RangeInclusive<f32> = LEAST_EDIT_SCALE..=W::MOST_SCALE;
    let lens: Lens = Lens::fitting(viewport, framing.extent, framing.focus, scales);
    let mut picture: Picture = Picture::new(lens.window(), framing.sheet);
    picture.is_wordless = true;
    world.draw(&View::STILL, &mut picture);
    overlay::edit(&mut picture, world, places);
    lens.quads(&mut picture).collect()
}

fn quads<W: Drawable + Insight>(world: &Arc<W>, viewport: Area, viewer: Viewer) -> Vec<Quad> {
    let is_playable: bool = world.faults().is_empty();
    let start: Option<Attempt<W>> = is_playable.then(|| Attempt::new(world.clone()));
    let framing: Framing = match &start {
        Some(start) => Framing::on(&**world, world.glimpse(start.state()).place),
        None => Framing {
            extent: world.extent(Sheet::default()),
            ..Framing::default()
        },
    };
    let scales: std::ops::RangeInclusive<f32> = W::LEAST_SCALE / 5.0..=W::MOST_SCALE / 4.0;
    let is_for_player: bool = viewer == Viewer::Player;
    let cover: Option<Area> = (is_for_player && is_playable)
        .then(|| world.cover())
        .flatten();
    let lens: Lens = match cover {
        Some(cover) => Lens::fitting(viewport, cover, cover.centre(), 0.0..=W::MOST_SCALE),
        None => Lens::fitting(viewport, framing.extent, framing.focus, scales),
    };
    let mut picture: Picture = Picture::new(lens.window(), framing.sheet);
    picture.is_wordless = true;
    let hides_secrets: bool = is_for_player && (!W::IS_OPEN || cover.is_some());
    let view: View<W> = View {
        attempt: start.as_ref().filter(|_| hides_secrets),
        is_revealed: cover.is_none(),
    };
    world.draw(&view, &mut picture);
    if cover.is_some() {
        world.adorn_cover(&mut picture);
    }
    lens.quads(&mut picture).collect()
}

/// The side of a slot in the atlas that suits these quads. egui has no mipmaps to choose from.
fn slot_for(quads: &[Quad]) -> usize {
    let small: usize = Atlas::SLOT / 4;
    let is_large = |quad: &&Quad| quad.area.size().min_element() > small as f32;
    let is_close_up: bool =
        quads.len() > 8 && 5 * quads.iter().filter(is_large).count() > quads.len();
    if is_close_up { 2 * small } else { small }
}

/// The art at a small size. egui keeps it, once it has been asked for.
fn atlas(context: &egui::Context, slot: usize) -> TextureHandle {
    let id: egui::Id = egui::Id::new(("thumbnail art", slot));
    if let Some(texture) = context.data(|data| data.get_temp(id)) {
        return texture;
    }
    let (side, pixels) = Atlas::new().render(slot);
    let image: egui::ColorImage = egui::ColorImage::from_rgba_unmultiplied([side; 2], &pixels);
    let texture: TextureHandle = context.load_texture("art", image, egui::TextureOptions::LINEAR);
    context.data_mut(|data| data.insert_temp(id, texture.clone()));
    texture
}

/// Paints quads whose zero is the rectangle's corner.
pub fn paint(ui: &Ui, rect: Rect, quads: &[Quad]) {
    let mut mesh: Mesh = Mesh::with_texture(atlas(ui.ctx(), slot_for(quads)).id());
    let to_rect = |area: Area| Rect::from_min_max(pos(area.min), pos(area.max));
    for quad in quads {
        let mut part: Area = Atlas::slot(quad.art).part(quad.part);
        if quad.is_mirrored {
            std::mem::swap(&mut part.min.x, &mut part.max.x);
        }
        let first: usize = mesh.vertices.len();
        let corners: Rect = to_rect(quad.area).translate(rect.min.to_vec2());
        mesh.add_rect_with_uv(corners, to_rect(part), theme::colour(quad.tint));
        if quad.turn != 0.0 {
            let turn: egui::emath::Rot2 = egui::emath::Rot2::from_angle(quad.turn);
            for vertex in &mut mesh.vertices[first..] {
                vertex.pos = corners.center() + turn * (vertex.pos - corners.center());
            }
        }
    }
    ui.painter_at(rect).add(mesh);
}

/// Drawings one over another, filling a rectangle.
pub fn paint_art(ui: &Ui, rect: Rect, layers: &[Art]) {
    let quad = |&art: &Art| Quad {
        art,
        area: area(Rect::from_min_size(egui::Pos2::ZERO, rect.size())),
        part: Area {
            min: Vec2::ZERO,
            max: Vec2::ONE,
        },
        tint: palette::WHITE,
        turn: 0.0,
        is_mirrored: false,
    };
    let quads: Vec<Quad> = layers.iter().map(quad).collect();
    paint(ui, rect, &quads);
}
