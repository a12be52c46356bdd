//! Which part of a tree a rectangle of the screen shows.
//!
//! A tree can be a thousand times wider than it is deep, or the reverse. So the two axes have
//! scales of their own, and neither shrinks once all of the tree fits along it.

use glam::{DVec2, dvec2};

/// The room of a node at its usual size, in points.
pub const CELL: DVec2 = dvec2(150.0, 196.0);
const MOST_ZOOM: f64 = 2.0;
/// Points left clear round a tree that is fitted.
const MARGIN: DVec2 = dvec2(44.0, 30.0);

/// A rectangle in columns and rows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

/// A tree's bounds, and the size in points of the room that it is shown in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub bounds: Bounds,
    pub size: DVec2,
}

impl Stage {
    /// For each axis, the zoom at which the tree just fits.
    fn fitting(self) -> DVec2 {
        let room: DVec2 = (self.size - 2.0 * MARGIN).max(DVec2::ONE);
        let needed: DVec2 = (self.bounds.max - self.bounds.min + 1.0) * CELL;
        (room / needed).min(DVec2::ONE)
    }

    fn pitch(self, zoom: f64) -> DVec2 {
        self.fitting().max(DVec2::splat(zoom.min(MOST_ZOOM))) * CELL
    }

    pub fn whole(self) -> Camera {
        Camera {
            centre: self.bounds.min.midpoint(self.bounds.max),
            pitch: self.pitch(0.0),
        }
    }

    /// As near to having `point` in the middle as wastes no room.
    pub fn on(self, point: DVec2, zoom: f64) -> Camera {
        let pitch: DVec2 = self.pitch(zoom);
        let middle: DVec2 = self.whole().centre;
        let shown: DVec2 = (self.size / 2.0 - MARGIN) / pitch;
        let slack: DVec2 = (self.bounds.max + 0.5 - middle - shown).max(DVec2::ZERO);
        Camera {
            centre: point.clamp(middle - slack, middle + slack),
            pitch,
        }
    }

    /// Zooms about `anchor`, and then drags. Both are in points from the middle.
    pub fn steer(self, camera: Camera, anchor: DVec2, factor: f64, drag: DVec2) -> Camera {
        let pitch: DVec2 = self.pitch(camera.zoom() * factor);
        let centre: DVec2 = camera.to_tree(anchor) - (anchor + drag) / pitch;
        Camera {
            centre: centre.clamp(self.bounds.min, self.bounds.max),
            pitch,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The column and the row in the middle.
    pub centre: DVec2,
    /// Points from one column to the next, and from one row to the next.
    pub pitch: DVec2,
}

impl Camera {
    /// The size of a node, as a share of its usual size.
    pub fn zoom(self) -> f64 {
        (self.pitch / CELL).min_element()
    }

    /// In points from the middle.
    pub fn to_screen(self, point: DVec2) -> DVec2 {
        (point - self.centre) * self.pitch
    }

    pub fn to_tree(self, point: DVec2) -> DVec2 {
        self.centre + point / self.pitch
    }

    pub fn window(self, size: DVec2) -> Bounds {
        Bounds {
            min: self.to_tree(-size / 2.0),
            max: self.to_tree(size / 2.0),
        }
    }

    /// With a share `left` of the way still to go, or at the target once no eye could tell.
    ///
    /// The window's edges move evenly, so what both cameras show stays in view all the way.
    #[must_use]
    pub fn toward(self, target: Self, left: f64) -> Self {
        let eased: Self = Self {
            centre: target.centre.lerp(self.centre, left),
            pitch: target.pitch.recip().lerp(self.pitch.recip(), left).recip(),
        };
        let is_apart: bool = target.to_screen(eased.centre).length() > 0.5
            || (eased.pitch / target.pitch - 1.0).abs().max_element() > 0.002;
        if is_apart { eased } else { target }
    }
}
