//! Rectangles.

use glam::Vec2;

/// An upright rectangle, in squares or in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub const EVERYWHERE: Self = Self {
        min: Vec2::MIN,
        max: Vec2::MAX,
    };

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

    pub fn overlap(self, other: Self) -> Option<Self> {
        let shared: Self = Self {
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
