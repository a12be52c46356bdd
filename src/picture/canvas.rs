//! Paints a picture into memory, as the window would.

use ab_glyph::{Font, FontRef, Glyph, PxScaleFont, ScaleFont, VariableFont};
use glam::{UVec2, Vec2, vec2};

use super::area::Area;
use super::art::Atlas;
use super::composition::{Label, Picture};
use super::lens::{Lens, Quad};
use super::palette::{BACKGROUND, Colour};

/// Light, with each colour multiplied by the opacity. The window blends light too, so they look alike.
type Light = glam::Vec4;

fn light(Colour(channels): Colour) -> Light {
    let colour: Light = Light::from_array(channels.map(|channel| f32::from(channel) / 255.0));
    (colour.truncate() * colour.truncate() * colour.w).extend(colour.w)
}

fn pixel(light: &Light) -> [u8; 4] {
    light
        .to_array()
        .map(|channel| (255.0 * channel.sqrt() + 0.5) as u8)
}

/// Pixels, and the art and the font to paint them with.
pub struct Canvas {
    size: Vec2,
    atlas: Vec<Light>,
    atlas_side: usize,
    font: FontRef<'static>,
    lights: Vec<Light>,
    pixels: Vec<[u8; 4]>,
    /// What the pixels show now.
    quads: Vec<Quad>,
    labels: Vec<Label>,
}

impl Canvas {
    /// The art is drawn at about `scale` pixels a square.
    pub fn new(size: Vec2, scale: f32) -> Self {
        let art: (usize, Vec<u8>) = Atlas::new().render(14 * (scale / 10.0).ceil() as usize);
        let pixels: &[[u8; 4]] = art.1.as_chunks().0;
        let mut font: FontRef = FontRef::try_from_slice(damascene_fonts_inter::INTER_VARIABLE)
            .expect("the font is compiled in");
        font.set_variation(b"wght", 600.0);
        Self {
            size,
            atlas: pixels.iter().map(|&pixel| light(Colour(pixel))).collect(),
            atlas_side: art.0,
            font,
            lights: Vec::new(),
            pixels: Vec::new(),
            quads: Vec::new(),
            labels: Vec::new(),
        }
    }

    pub fn paint(&mut self, lens: Lens, picture: &mut Picture) -> &[[u8; 4]] {
        let quads: Vec<Quad> = lens.quads(picture).collect();
        if quads != self.quads || picture.labels != self.labels {
            self.lights = vec![light(BACKGROUND); self.size.element_product() as usize];
            for quad in &quads {
                self.quad(quad);
            }
            for label in &picture.labels {
                self.label(lens, label);
            }
            self.pixels = self.lights.iter().map(pixel).collect();
            self.quads = quads;
            self.labels = picture.labels.clone();
        }
        &self.pixels
    }

    #[inline]
    fn blend(&mut self, at: Vec2, over: Light) {
        let index: usize = at.y as usize * self.size.x as usize + at.x as usize;
        self.lights[index] = over + self.lights[index] * (1.0 - over.w);
    }

    /// The atlas at a point given in shares of its side, mixed from the four nearest pixels.
    #[inline]
    fn sample(&self, point: Vec2) -> Light {
        let source: Vec2 = point * self.atlas_side as f32 - 0.5;
        let index: usize = source.y as usize * self.atlas_side + source.x as usize;
        let mix: Vec2 = source - source.as_uvec2().as_vec2();
        let across = |index: usize| self.atlas[index].lerp(self.atlas[index + 1], mix.x);
        across(index).lerp(across(index + self.atlas_side), mix.y)
    }

    fn quad(&mut self, quad: &Quad) {
        let part: Area = Atlas::slot(quad.art).part(quad.part);
        let tint: Light = light(quad.tint);
        let unturn: Vec2 = Vec2::from_angle(-quad.turn);
        let reach: Area = if quad.turn == 0.0 {
            quad.area
        } else {
            Area::around(quad.area.centre(), Vec2::splat(quad.area.size().length()))
        };
        let first: UVec2 = reach.min.round().as_uvec2();
        let last: UVec2 = reach.max.round().min(self.size).as_uvec2();
        let stretch: Vec2 = vec2(if quad.is_mirrored { -1.0 } else { 1.0 }, 1.0) / quad.area.size();
        for y in first.y..last.y {
            for x in first.x..last.x {
                let at: Vec2 = vec2(x as f32, y as f32);
                let share: Vec2 = unturn.rotate(at + 0.5 - quad.area.centre()) * stretch;
                if quad.turn == 0.0 || share.abs().max_element() <= 0.5 {
                    let share: Vec2 = share.clamp(Vec2::splat(-0.5), Vec2::splat(0.5));
                    self.blend(at, self.sample(part.centre() + share * part.size()) * tint);
                }
            }
        }
    }

    /// On two lines at most, as in the window.
    fn label(&mut self, lens: Lens, label: &Label) {
        let size: f32 = 1.15 * label.size * lens.scale;
        let font: PxScaleFont<FontRef> = self.font.clone().into_scaled(size);
        let advance = |mark: char| font.h_advance(font.glyph_id(mark));
        let width = |text: &str| text.chars().map(advance).sum::<f32>();
        let mut lines: Vec<String> = Vec::new();
        for word in label.text.split(' ') {
            match lines
                .last_mut()
                .filter(|line| width(&format!("{line} {word}")) <= label.width * lens.scale)
            {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(word.to_owned()),
            }
        }
        lines.truncate(2);
        for (row, line) in (0u8..).zip(&lines) {
            let baseline: f32 = size * (f32::from(row) + 0.8 - lines.len() as f32 / 2.0);
            let mut pen: Vec2 = lens.to_pixels(label.at) + vec2(-width(line) / 2.0, baseline);
            for mark in line.chars() {
                let glyph: Glyph = font
                    .glyph_id(mark)
                    .with_scale_and_position(size, (pen.x, pen.y));
                self.glyph(glyph, label.colour);
                pen.x += advance(mark);
            }
        }
    }

    fn glyph(&mut self, glyph: Glyph, colour: Colour) {
        let Some(outline) = self.font.outline_glyph(glyph) else {
            return;
        };
        let corner: Vec2 = vec2(outline.px_bounds().min.x, outline.px_bounds().min.y);
        outline.draw(|x, y, cover| {
            let at: Vec2 = corner + vec2(x as f32, y as f32);
            if at.cmpge(Vec2::ZERO).all() && at.cmplt(self.size).all() {
                self.blend(at, light(colour) * cover.min(1.0).sqrt());
            }
        });
    }
}
