//! Small still pictures inside egui's own panels.

use std::sync::Arc;

use bevy_egui::egui::{self, Mesh, Rect, TextureHandle, Ui};

use super::theme;
use crate::game::scene::{Framing, area, pos};
use crate::picture::{Area, Art, Atlas, Drawable, Lens, Picture, Quad, Sheet, Vec2, View, palette};
use crate::play::Attempt;
use crate::worlds::{Insight, Level, with_world};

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
    let lens: Lens = Lens::fitting(viewport, framing.extent, framing.focus, scales);
    let mut picture: Picture = Picture::new(lens.window(), framing.sheet);
    let hides_secrets: bool = viewer == Viewer::Player && !W::IS_OPEN;
    let view: View<W> = View {
        attempt: start.as_ref().filter(|_| hides_secrets),
        is_revealed: true,
    };
    world.draw(&view, &mut picture);
    lens.quads(&mut picture).collect()
}

/// The art at a small size. egui keeps it, once it has been asked for.
fn atlas(context: &egui::Context) -> TextureHandle {
    let id: egui::Id = "thumbnail art".into();
    if let Some(texture) = context.data(|data| data.get_temp(id)) {
        return texture;
    }
    let (side, pixels) = Atlas::new().render(Atlas::SLOT / 4);
    let image: egui::ColorImage = egui::ColorImage::from_rgba_unmultiplied([side; 2], &pixels);
    let texture: TextureHandle = context.load_texture("art", image, egui::TextureOptions::LINEAR);
    context.data_mut(|data| data.insert_temp(id, texture.clone()));
    texture
}

/// Paints quads whose zero is the rectangle's corner.
pub fn paint(ui: &Ui, rect: Rect, quads: &[Quad]) {
    let mut mesh: Mesh = Mesh::with_texture(atlas(ui.ctx()).id());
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
