//! What a level looks like: a state in, figures out.
//!
//! Nothing here knows Bevy, so the window, the thumbnails and a GIF all draw the same picture.
//! One unit is one square, with x to the right and y down.

mod art;
mod canvas;
pub mod film;
mod lens;
mod motion;
pub mod overlay;
pub mod palette;
mod scenes;

pub use art::{Art, Atlas};
pub use glam::{Vec2, vec2};
pub use lens::{Area, Lens, Quad};
pub use motion::Motion;
pub use palette::Colour;
pub use scenes::mud::{spot_at, spot_centre};
pub use scenes::{Drawable, View, cell_at, centre_of};

pub use crate::worlds::mud::layout::Sheet;

/// Back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Ground,
    Marks,
    Things,
    Plan,
    Actors,
    Top,
}

/// How a figure gets to where it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    Still,
    /// Eases from wherever the figure with this key was, in place and in opacity.
    Eases(u32),
    /// The player, who also hops along and bumps into things.
    Hero,
    /// Eases in from a point when it first appears.
    Flies(Vec2),
    /// Sways for a moment after each move.
    Drifts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub art: Art,
    pub at: Vec2,
    pub size: Vec2,
    pub tint: Colour,
    /// Radians clockwise.
    pub turn: f32,
    pub is_mirrored: bool,
    pub layer: Layer,
    pub life: Life,
}

impl Figure {
    pub fn sized(&mut self, side: f32) -> &mut Self {
        self.stretched(Vec2::splat(side))
    }

    pub fn stretched(&mut self, size: Vec2) -> &mut Self {
        self.size = size;
        self
    }

    pub fn tinted(&mut self, tint: Colour) -> &mut Self {
        self.tint = tint;
        self
    }

    pub fn turned(&mut self, turn: f32) -> &mut Self {
        self.turn = turn;
        self
    }

    pub fn mirrored(&mut self, is_mirrored: bool) -> &mut Self {
        self.is_mirrored = is_mirrored;
        self
    }

    pub fn living(&mut self, life: Life) -> &mut Self {
        self.life = life;
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub at: Vec2,
    /// The height of a line, and the width at which to wrap.
    pub size: f32,
    pub width: f32,
    pub colour: Colour,
}

pub struct Picture {
    /// What can be seen. A scene draws little else, so a vast level costs no more than a small one.
    pub window: Area,
    pub sheet: Sheet,
    /// The width of a board whose edges join.
    pub wrap: Option<f32>,
    pub figures: Vec<Figure>,
    pub labels: Vec<Label>,
}

impl Picture {
    pub fn new(window: Area, sheet: Sheet) -> Self {
        Self {
            window,
            sheet,
            wrap: None,
            figures: Vec::new(),
            labels: Vec::new(),
        }
    }

    pub fn add(&mut self, layer: Layer, art: Art, at: Vec2) -> &mut Figure {
        let (size, tint, life) = (Vec2::ONE, palette::WHITE, Life::Still);
        self.figures.push_mut(Figure {
            art,
            at,
            size,
            tint,
            turn: 0.0,
            is_mirrored: false,
            layer,
            life,
        })
    }

    pub fn line(&mut self, layer: Layer, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let (span, figure) = (
            to - from,
            self.add(layer, Art::Square, from.midpoint(to))
                .tinted(colour),
        );
        // Only a figure that is not turned can be cut at the window's edge.
        if span.x == 0.0 || span.y == 0.0 {
            figure.stretched(span.abs().max(Vec2::splat(width)));
        } else {
            figure
                .stretched(vec2(span.length(), width))
                .turned(span.to_angle());
        }
    }

    /// An arrowhead with a dark edge, which shows on any ground.
    pub fn arrowhead(&mut self, layer: Layer, at: Vec2, size: f32, turn: f32, colour: Colour) {
        for (size, tint) in [
            (1.35 * size, palette::BACKGROUND.faded(0.7)),
            (size, colour),
        ] {
            self.add(layer, Art::Chevron, at)
                .sized(size)
                .turned(turn)
                .tinted(tint);
        }
    }

    pub fn label(
        &mut self,
        text: impl Into<String>,
        at: Vec2,
        size: f32,
        colour: Colour,
    ) -> &mut Label {
        self.labels.push_mut(Label {
            text: text.into(),
            at,
            size,
            width: f32::INFINITY,
            colour,
        })
    }
}
