//! The rectangle of pixels in which one frame of a film differs from the last.

use std::ops::Range;

use glam::{UVec2, Vec2};

use super::area::Area;
use super::lens::Quad;

/// Comparing more quads than this, each with each, costs more than painting them.
const MOST_COMPARED: usize = 400;

/// The pixels from `first` up to, but not including, `last`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Patch {
    pub first: UVec2,
    pub last: UVec2,
}

impl Patch {
    pub fn whole(size: Vec2) -> Self {
        Self {
            first: UVec2::ZERO,
            last: size.as_uvec2(),
        }
    }

    /// All that a quad may paint.
    pub fn of(quad: &Quad) -> Self {
        let reach: Area = if quad.turn == 0.0 {
            quad.area
        } else {
            Area::around(quad.area.centre(), Vec2::splat(quad.area.size().length()))
        };
        Self {
            first: reach.min.round().as_uvec2(),
            last: reach.max.round().as_uvec2(),
        }
    }

    /// Covers every quad but those that both lists have, in the same order.
    pub fn of_change(before: &[Quad], after: &[Quad]) -> Self {
        let mut changed: Vec<&Quad> = Vec::new();
        let mut rest: &[Quad] = before;
        for quad in after {
            match rest.iter().take(MOST_COMPARED).position(|old| old == quad) {
                Some(index) => {
                    changed.extend(&rest[..index]);
                    rest = &rest[index + 1..];
                }
                None => changed.push(quad),
            }
        }
        changed
            .into_iter()
            .chain(rest)
            .map(Self::of)
            .fold(Self::default(), Self::joined)
    }

    /// The part that is in `bounds` too.
    pub fn within(self, bounds: Self) -> Self {
        let first: UVec2 = self.first.max(bounds.first);
        let last: UVec2 = self.last.min(bounds.last);
        if first.cmplt(last).all() {
            Self { first, last }
        } else {
            Self::default()
        }
    }

    #[must_use]
    pub fn moved(self, by: UVec2) -> Self {
        Self {
            first: self.first + by,
            last: self.last + by,
        }
    }

    /// The smallest that holds the pixels of both.
    #[must_use]
    pub fn joined(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, true) => Self::default(),
            (true, false) => other,
            (false, true) => self,
            (false, false) => Self {
                first: self.first.min(other.first),
                last: self.last.max(other.last),
            },
        }
    }

    fn is_empty(self) -> bool {
        self.first.cmpge(self.last).any()
    }

    pub fn contains(self, at: Vec2) -> bool {
        at.cmpge(self.first.as_vec2()).all() && at.cmplt(self.last.as_vec2()).all()
    }

    /// Where each of its rows lies among pixels that are `width` to a row.
    pub fn rows(self, width: usize) -> impl Iterator<Item = Range<usize>> {
        (self.first.y as usize..self.last.y as usize)
            .map(move |y| y * width + self.first.x as usize..y * width + self.last.x as usize)
    }
}
