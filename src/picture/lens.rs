//! From squares to pixels.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use super::area::Area;
use super::art::Art;
use super::composition::Picture;
use super::figure::{Figure, Life};
use super::palette::Colour;

/// What is left of a figure once it is cut to fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub art: Art,
    pub area: Area,
    /// What is left of the drawing, in shares of its sides.
    pub part: Area,
    pub tint: Colour,
    pub turn: f32,
    pub is_mirrored: bool,
}

impl Quad {
    /// In squares. A hero is also cut at the edges of a board that wraps.
    pub fn cut(figure: &Figure, mut window: Area, wrap: Option<f32>) -> Option<Self> {
        if let Some(width) = wrap.filter(|_| figure.life == Life::Hero) {
            window = window.overlap(Area {
                min: vec2(0.0, f32::MIN),
                max: vec2(width, f32::MAX),
            })?;
        }
        let whole: Area = Area::around(figure.at, figure.size);
        let area: Area = if figure.turn == 0.0 {
            whole.overlap(window)?
        } else {
            let reach: f32 = figure.size.length() / 2.0;
            window.grown(reach).contains(figure.at).then_some(whole)?
        };
        let mut part: Area = Area {
            min: (area.min - whole.min) / figure.size,
            max: (area.max - whole.min) / figure.size,
        };
        if figure.is_mirrored {
            part = Area {
                min: part.min.with_x(1.0 - part.max.x),
                max: part.max.with_x(1.0 - part.min.x),
            };
        }
        (figure.tint.opacity() > 0).then_some(Self {
            art: figure.art,
            area,
            part,
            tint: figure.tint,
            turn: figure.turn,
            is_mirrored: figure.is_mirrored,
        })
    }
}

/// Which squares a rectangle of the screen shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub viewport: Area,
    /// The point shown in the middle of the viewport.
    pub centre: Vec2,
    /// Pixels a square.
    pub scale: f32,
}

impl Lens {
    /// Shows all of `extent` if the scale allows, and otherwise as much as it can around `focus`.
    pub fn fitting(viewport: Area, extent: Area, focus: Vec2, scales: RangeInclusive<f32>) -> Self {
        let scale: f32 = (viewport.size() / extent.size())
            .min_element()
            .min(*scales.end())
            .max(*scales.start());
        let slack: Vec2 = ((extent.size() - viewport.size() / scale) / 2.0).max(Vec2::ZERO);
        Self {
            viewport,
            centre: focus.clamp(extent.centre() - slack, extent.centre() + slack),
            scale,
        }
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        self.viewport.centre() + (point - self.centre) * self.scale
    }

    pub fn to_squares(self, pixel: Vec2) -> Vec2 {
        self.centre + (pixel - self.viewport.centre()) / self.scale
    }

    pub fn window(self) -> Area {
        Area::around(self.centre, self.viewport.size() / self.scale)
    }

    /// In pixels, back to front.
    pub fn quads(self, picture: &mut Picture) -> impl Iterator<Item = Quad> {
        picture.figures.sort_by_key(|figure| figure.layer);
        let wrap: Option<f32> = picture.wrap;
        picture
            .figures
            .iter()
            .filter_map(move |figure| Quad::cut(figure, self.window(), wrap))
            .map(move |quad| Quad {
                area: Area {
                    min: self.to_pixels(quad.area.min),
                    max: self.to_pixels(quad.area.max),
                },
                ..quad
            })
    }
}
