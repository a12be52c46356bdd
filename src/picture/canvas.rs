//! Paints a picture into memory, as the window would.

use ab_glyph::{Font, FontRef, ScaleFont, VariableFont};

use super::{Area, Atlas, Colour, Label, Lens, Picture, Quad, Vec2, palette, vec2};

/// Light, with each colour multiplied by the opacity. The window blends light too, so they look alike.
type Light = glam::Vec4;

fn light(Colour(channels): Colour) -> Light {
    let colour = Light::from_array(channels.map(|channel| f32::from(channel) / 255.0));
    (colour.truncate() * colour.truncate() * colour.w).extend(colour.w)
}

pub struct Canvas {
    size: Vec2,
    atlas: Vec<Light>,
    atlas_side: usize,
    font: FontRef<'static>,
    lights: Vec<Light>,
    pixels: Vec<[u8; 4]>,
    /// What the pixels show now.
    shown: (Vec<Quad>, Vec<Label>),
}

impl Canvas {
    /// The art is drawn at about `scale` pixels a square.
    pub fn new(size: Vec2, scale: f32) -> Self {
        let (atlas_side, art) = Atlas::new().render(14 * (scale / 10.0).ceil() as usize);
        let atlas = art
            .as_chunks()
            .0
            .iter()
            .map(|&pixel| light(Colour(pixel)))
            .collect();
        let mut font = FontRef::try_from_slice(damascene_fonts_inter::INTER_VARIABLE)
            .expect("the font is compiled in");
        font.set_variation(b"wght", 600.0);
        Self {
            size,
            atlas,
            atlas_side,
            font,
            lights: Vec::new(),
            pixels: Vec::new(),
            shown: Default::default(),
        }
    }

    pub fn paint(&mut self, lens: Lens, picture: &mut Picture) -> &[[u8; 4]] {
        let wanted = (
            lens.quads(picture).collect::<Vec<_>>(),
            picture.labels.clone(),
        );
        if wanted != self.shown {
            self.lights = vec![light(palette::BACKGROUND); self.size.element_product() as usize];
            wanted.0.iter().for_each(|quad| self.quad(quad));
            wanted.1.iter().for_each(|label| self.label(lens, label));
            self.pixels = self
                .lights
                .iter()
                .map(|light| {
                    light
                        .to_array()
                        .map(|channel| (255.0 * channel.sqrt() + 0.5) as u8)
                })
                .collect();
            self.shown = wanted;
        }
        &self.pixels
    }

    #[inline]
    fn blend(&mut self, at: Vec2, over: Light) {
        let index = at.y as usize * self.size.x as usize + at.x as usize;
        self.lights[index] = over + self.lights[index] * (1.0 - over.w);
    }

    fn quad(&mut self, quad: &Quad) {
        let (part, tint, unturn) = (
            Atlas::slot(quad.art).part(quad.part),
            light(quad.tint),
            Vec2::from_angle(-quad.turn),
        );
        let reach = if quad.turn == 0.0 {
            quad.area
        } else {
            Area::around(quad.area.centre(), Vec2::splat(quad.area.size().length()))
        };
        let (first, last) = (
            reach.min.round().max(Vec2::ZERO),
            reach.max.round().min(self.size),
        );
        let stretch = vec2(if quad.is_mirrored { -1.0 } else { 1.0 }, 1.0) / quad.area.size();
        for (x, y) in (first.y as u32..last.y as u32)
            .flat_map(|y| (first.x as u32..last.x as u32).map(move |x| (x, y)))
        {
            let at = vec2(x as f32, y as f32);
            let share = unturn.rotate(at + 0.5 - quad.area.centre()) * stretch;
            if quad.turn == 0.0 || share.abs().max_element() <= 0.5 {
                let source = (part.centre()
                    + share.clamp(Vec2::splat(-0.5), Vec2::splat(0.5)) * part.size())
                    * self.atlas_side as f32
                    - 0.5;
                let (index, mix) = (
                    source.y as usize * self.atlas_side + source.x as usize,
                    source - source.as_uvec2().as_vec2(),
                );
                let [above, below] = [index, index + self.atlas_side]
                    .map(|index| self.atlas[index].lerp(self.atlas[index + 1], mix.x));
                self.blend(at, above.lerp(below, mix.y) * tint);
            }
        }
    }

    /// On two lines at most, as in the window.
    fn label(&mut self, lens: Lens, label: &Label) {
        let (size, font) = (1.15 * label.size * lens.scale, self.font.clone());
        let font = font.as_scaled(size);
        let width = |text: &str| {
            text.chars()
                .map(|mark| font.h_advance(font.glyph_id(mark)))
                .sum::<f32>()
        };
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
            let mut pen = lens.to_pixels(label.at)
                + vec2(
                    -width(line) / 2.0,
                    size * (f32::from(row) + 0.8 - lines.len() as f32 / 2.0),
                );
            for mark in line.chars() {
                if let Some(outline) = font.outline_glyph(
                    font.glyph_id(mark)
                        .with_scale_and_position(size, (pen.x, pen.y)),
                ) {
                    outline.draw(|x, y, cover| {
                        let at = vec2(
                            outline.px_bounds().min.x + x as f32,
                            outline.px_bounds().min.y + y as f32,
                        );
                        if at.cmpge(Vec2::ZERO).all() && at.cmplt(self.size).all() {
                            self.blend(at, light(label.colour) * cover.min(1.0).sqrt());
                        }
                    });
                }
                pen.x += font.h_advance(font.glyph_id(mark));
            }
        }
    }
}
