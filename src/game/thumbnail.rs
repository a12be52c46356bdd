//! Small still pictures inside egui's own panels.

use bevy_egui::egui::{self, Mesh, Rect, TextureHandle, Ui};

use super::board::{Framing, area, pos};
use super::theme;
use crate::picture::{Area, Art, Atlas, Drawable, Lens, Picture, Quad, Sheet, Vec2, View, palette};
use crate::play::Attempt;
use crate::worlds::{Insight, Level, with_world};

#[derive(Default)]
pub struct Thumbnails {
    atlas: Option<TextureHandle>,
}

/// The quads of a level's picture, in a rectangle of this size whose corner is at zero.
pub fn of_level(level: &Level, size: egui::Vec2, hides_secrets: bool) -> Vec<Quad> {
    fn quads<W: Drawable + Insight>(
        world: &std::sync::Arc<W>,
        viewport: Area,
        hides_secrets: bool,
    ) -> Vec<Quad> {
        let start = world
            .faults()
            .is_empty()
            .then(|| Attempt::new(world.clone()));
        let framing = match &start {
            Some(start) => Framing::on(&**world, world.glimpse(start.state()).place),
            None => Framing {
                sheet: Sheet::default(),
                extent: world.extent(Sheet::default()),
                focus: Vec2::ZERO,
                scales: 0.0..=0.0,
            },
        };
        let lens = Lens::fitting(
            viewport,
            framing.extent,
            framing.focus,
            W::LEAST_SCALE / 5.0..=W::MOST_SCALE / 4.0,
        );
        let mut picture = Picture::new(lens.window(), framing.sheet);
        world.draw(
            &View {
                attempt: start.as_ref().filter(|_| hides_secrets && !W::IS_OPEN),
                is_revealed: true,
            },
            &mut picture,
        );
        lens.quads(&mut picture).collect()
    }
    with_world!(level, world => quads(world, area(Rect::from_min_size(egui::Pos2::ZERO, size)), hides_secrets))
}

impl Thumbnails {
    pub fn paint(&mut self, ui: &Ui, rect: Rect, quads: &[Quad]) {
        let atlas = self.atlas.get_or_insert_with(|| {
            let (side, pixels) = Atlas::new().render(Atlas::SLOT / 4);
            ui.ctx().load_texture(
                "art",
                egui::ColorImage::from_rgba_unmultiplied([side; 2], &pixels),
                egui::TextureOptions::LINEAR,
            )
        });
        let mut mesh = Mesh::with_texture(atlas.id());
        for quad in quads {
            let (mut part, first) = (Atlas::slot(quad.art).part(quad.part), mesh.vertices.len());
            if quad.is_mirrored {
                std::mem::swap(&mut part.min.x, &mut part.max.x);
            }
            let [corners, part] =
                [quad.area, part].map(|area| Rect::from_min_max(pos(area.min), pos(area.max)));
            mesh.add_rect_with_uv(
                corners.translate(rect.min.to_vec2()),
                part,
                theme::colour(quad.tint),
            );
            let (middle, turn) = (
                corners.center() + rect.min.to_vec2(),
                egui::emath::Rot2::from_angle(quad.turn),
            );
            mesh.vertices[first..]
                .iter_mut()
                .filter(|_| quad.turn != 0.0)
                .for_each(|vertex| vertex.pos = middle + turn * (vertex.pos - middle));
        }
        ui.painter_at(rect).add(mesh);
    }

    /// Drawings one over another, filling a rectangle.
    pub fn paint_art(&mut self, ui: &Ui, rect: Rect, layers: &[Art]) {
        let (area, part) = (
            area(rect.translate(-rect.min.to_vec2())),
            Area {
                min: Vec2::ZERO,
                max: Vec2::ONE,
            },
        );
        let quads: Vec<Quad> = layers
            .iter()
            .map(|&art| Quad {
                art,
                area,
                part,
                tint: palette::WHITE,
                turn: 0.0,
                is_mirrored: false,
            })
            .collect();
        self.paint(ui, rect, &quads);
    }
}
