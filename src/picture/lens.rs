//! From squares to pixels.

use super::{Art, Colour, Figure, Life, Picture, Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self {
            min: centre - size / 2.0,
            max: centre + size / 2.0,
        }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    #[must_use]
    pub fn grown(self, margin: f32) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// The smallest area that holds both.
    #[must_use]
    pub fn joined(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    fn overlap(self, other: Self) -> Option<Self> {
        let shared = Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        };
        shared.min.cmplt(shared.max).all().then_some(shared)
    }

    /// The part of this area that `part` names in shares of its sides.
    #[must_use]
    pub fn part(self, part: Self) -> Self {
        Self {
            min: self.min + part.min * self.size(),
            max: self.min + part.max * self.size(),
        }
    }
}

/// A figure in pixels, cut to fit its viewport.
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
    pub fn fitting(
        viewport: Area,
        extent: Area,
        focus: Vec2,
        scales: std::ops::RangeInclusive<f32>,
    ) -> Self {
        let scale = (viewport.size() / extent.size())
            .min_element()
            .min(*scales.end())
            .max(*scales.start());
        let slack = ((extent.size() - viewport.size() / scale) / 2.0).max(Vec2::ZERO);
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

    /// Back to front.
    pub fn quads(self, picture: &mut Picture) -> impl Iterator<Item = Quad> {
        picture.figures.sort_by_key(|figure| figure.layer);
        let board = picture.wrap.map(|width| Area {
            min: vec2(0.0, f32::MIN),
            max: vec2(width, f32::MAX),
        });
        picture.figures.iter().filter_map(move |figure| {
            match board.filter(|_| figure.life == Life::Hero) {
                Some(board) => self.quad(figure, self.window().overlap(board)?),
                None => self.quad(figure, self.window()),
            }
        })
    }

    fn quad(self, figure: &Figure, window: Area) -> Option<Quad> {
        let whole = Area::around(figure.at, figure.size);
        let shown = if figure.turn == 0.0 {
            whole.overlap(window)?
        } else {
            window.contains(figure.at).then_some(whole)?
        };
        let mut part = Area {
            min: (shown.min - whole.min) / figure.size,
            max: (shown.max - whole.min) / figure.size,
        };
        if figure.is_mirrored {
            (part.min.x, part.max.x) = (1.0 - part.max.x, 1.0 - part.min.x);
        }
        let area = Area {
            min: self.to_pixels(shown.min),
            max: self.to_pixels(shown.max),
        };
        let Figure {
            art,
            tint,
            turn,
            is_mirrored,
            ..
        } = *figure;
        (tint.0[3] > 0).then_some(Quad {
            art,
            area,
            part,
            tint,
            turn,
            is_mirrored,
        })
    }
}
