//! What a board's camera should show.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::picture::{Area, Drawable, Sheet};
use crate::search::Place;

/// What the camera should show unless the player has moved it.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Framing {
    pub sheet: Sheet,
    pub extent: Area,
    /// What to keep in view if the extent does not fit.
    pub focus: Vec2,
    /// In points a square.
    pub scales: RangeInclusive<f32>,
}

impl Default for Framing {
    fn default() -> Self {
        Self {
            sheet: Sheet::default(),
            extent: Area::around(Vec2::ZERO, Vec2::ONE),
            focus: Vec2::ZERO,
            scales: 14.0..=150.0,
        }
    }
}

impl Framing {
    pub fn on<W: Drawable>(world: &W, place: Place) -> Self {
        let sheet: Sheet = world.sheet_of(place);
        Self {
            sheet,
            extent: world.extent(sheet),
            focus: world.centre(place),
            scales: W::LEAST_SCALE..=W::MOST_SCALE,
        }
    }

    /// For a small board that is only watched.
    #[must_use]
    pub fn seen_from_afar(self) -> Self {
        Self {
            scales: self.scales.start() * 0.4..=*self.scales.end(),
            ..self
        }
    }
}
