//! Paints a picture into memory, as the window would.

use std::rc::Rc;

use ab_glyph::{Font, FontRef, Glyph};
use glam::{Vec2, vec2};

use super::area::Area;
use super::art::Atlas;
use super::composition::{Label, Picture};
use super::figure::Layer;
use super::lens::{Lens, Quad};
use super::palette::{BACKGROUND, Colour};
use super::patch::Patch;
use super::typesetting::{self, Line};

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

/// All the pixels of a picture, and the part in which they may differ from the last one's.
pub struct Frame<'a> {
    pub pixels: &'a [[u8; 4]],
    pub changed: Patch,
}

/// All the art as pixels, which canvases can share.
#[derive(Clone)]
pub struct Paints {
    atlas: Rc<[Light]>,
    side: usize,
}

impl Paints {
    /// The art is drawn at about `scale` pixels a square, and no finer than in the window.
    pub fn new(scale: f32) -> Self {
        let slot: usize = (14 * (scale / 10.0).ceil() as usize).min(Atlas::SLOT);
        let (side, bytes): (usize, Vec<u8>) = Atlas::new().render(slot);
        let pixels: &[[u8; 4]] = bytes.as_chunks().0;
        Self {
            atlas: pixels.iter().map(|&pixel| light(Colour(pixel))).collect(),
            side,
        }
    }
}

/// Pixels, and the art to paint them with.
pub struct Canvas {
    size: Vec2,
    atlas: Rc<[Light]>,
    atlas_side: usize,
    lights: Vec<Light>,
    pixels: Vec<[u8; 4]>,
    /// The ground alone, which is most of the painting and seldom changes.
    ground_lights: Vec<Light>,
    /// The part that is being painted.
    patch: Patch,
    /// What the pixels show now.
    lens: Option<Lens>,
    ground: Vec<Quad>,
    pieces: Vec<Quad>,
    labels: Vec<Label>,
}

impl Canvas {
    /// The art is drawn at about `scale` pixels a square.
    pub fn new(size: Vec2, scale: f32) -> Self {
        Self::with(size, Paints::new(scale))
    }

    pub fn with(size: Vec2, paints: Paints) -> Self {
        Self {
            size,
            atlas: paints.atlas,
            atlas_side: paints.side,
            lights: vec![Light::ZERO; size.element_product() as usize],
            pixels: vec![[0; 4]; size.element_product() as usize],
            ground_lights: Vec::new(),
            patch: Patch::whole(size),
            lens: None,
            ground: Vec::new(),
            pieces: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// Paints only where the picture differs from the last one.
    pub fn paint(&mut self, lens: Lens, picture: &mut Picture) -> Frame<'_> {
        let quads: Vec<Quad> = lens.quads(picture).collect();
        let ground_count: usize = picture
            .figures
            .iter()
            .filter(|figure| figure.layer <= Layer::Ground)
            .filter_map(|figure| Quad::cut(figure, lens.window(), picture.wrap))
            .count();
        let (ground, pieces): (&[Quad], &[Quad]) = quads.split_at(ground_count);
        let whole: Patch = Patch::whole(self.size);
        let is_new_ground: bool = self.lens != Some(lens) || ground != self.ground;
        if is_new_ground {
            self.patch = whole;
            self.lights.fill(light(BACKGROUND));
            for quad in ground {
                self.quad(quad);
            }
            self.ground_lights.clone_from(&self.lights);
            self.ground = ground.to_vec();
            self.lens = Some(lens);
        }
        self.patch = if is_new_ground || picture.labels != self.labels {
            whole
        } else {
            Patch::of_change(&self.pieces, pieces).within(whole)
        };
        let width: usize = self.size.x as usize;
        for row in self.patch.rows(width) {
            self.lights[row.clone()].copy_from_slice(&self.ground_lights[row]);
        }
        for quad in pieces {
            self.quad(quad);
        }
        for label in &picture.labels {
            self.label(lens, label);
        }
        for index in self.patch.rows(width).flatten() {
            self.pixels[index] = pixel(&self.lights[index]);
        }
        self.pieces = pieces.to_vec();
        self.labels.clone_from(&picture.labels);
        Frame {
            pixels: &self.pixels,
            changed: self.patch,
        }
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
        let Patch { first, last } = Patch::of(quad).within(self.patch);
        let stretch: Vec2 = vec2(if quad.is_mirrored { -1.0 } else { 1.0 }, 1.0) / quad.area.size();
        if quad.turn == 0.0 {
            return self.upright(quad, part, stretch, Patch { first, last });
        }
        for y in first.y..last.y {
            for x in first.x..last.x {
                let at: Vec2 = vec2(x as f32, y as f32);
                let share: Vec2 = unturn.rotate(at + 0.5 - quad.area.centre()) * stretch;
                if share.abs().max_element() <= 0.5 {
                    self.blend(at, self.sample(part.centre() + share * part.size()) * tint);
                }
            }
        }
    }

    /// Nearly every quad is upright, and then a column's place in the atlas serves all its pixels.
    fn upright(&mut self, quad: &Quad, part: Area, stretch: Vec2, patch: Patch) {
        let side: usize = self.atlas_side;
        let source = |axis: usize, at: u32| {
            let share: f32 = (at as f32 + 0.5 - quad.area.centre()[axis]) * stretch[axis];
            let point: f32 = part.centre()[axis] + share.clamp(-0.5, 0.5) * part.size()[axis];
            let source: f32 = point * side as f32 - 0.5;
            (source as usize, source.fract())
        };
        let tint: Light = light(quad.tint);
        let columns: Vec<(usize, f32)> = (patch.first.x..patch.last.x)
            .map(|x| source(0, x))
            .collect();
        for (y, row) in (patch.first.y..).zip(patch.rows(self.size.x as usize)) {
            let (top, down): (usize, f32) = source(1, y);
            let (upper, lower): (&[Light], &[Light]) = self.atlas[top * side..].split_at(side);
            for (under, &(left, across)) in self.lights[row].iter_mut().zip(&columns) {
                let above: Light = upper[left].lerp(upper[left + 1], across);
                let below: Light = lower[left].lerp(lower[left + 1], across);
                let over: Light = above.lerp(below, down) * tint;
                *under = over + *under * (1.0 - over.w);
            }
        }
    }

    /// Wrapped at spaces, as in the window.
    fn label(&mut self, lens: Lens, label: &Label) {
        let size: f32 = label.size * lens.scale;
        let width = |text: &str| Line::set(text, size).width;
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
        let spacing: f32 = Label::LINE_HEIGHT * label.size * lens.scale;
        for (row, line) in (0u8..).zip(&lines) {
            let rows_down: f32 = f32::from(row) + 0.5 - lines.len() as f32 / 2.0;
            let baseline: f32 = 0.3 * typesetting::HEIGHT * size + spacing * rows_down;
            let line: Line = Line::set(line, size);
            let start: Vec2 = lens.to_pixels(label.at) + vec2(-line.width / 2.0, baseline);
            for (font, mut glyph) in line.glyphs {
                glyph.position.x += start.x;
                glyph.position.y += start.y;
                self.glyph(font, glyph, label.colour);
            }
        }
    }

    fn glyph(&mut self, font: &FontRef, glyph: Glyph, colour: Colour) {
        let Some(outline) = font.outline_glyph(glyph) else {
            return;
        };
        let corner: Vec2 = vec2(outline.px_bounds().min.x, outline.px_bounds().min.y);
        outline.draw(|x, y, cover| {
            let at: Vec2 = corner + vec2(x as f32, y as f32);
            if self.patch.contains(at) {
                self.blend(at, light(colour) * cover.min(1.0).sqrt());
            }
        });
    }
}
