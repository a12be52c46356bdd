//! Figures and labels, gathered into a picture.

use ab_glyph::{FontRef, VariableFont};
use glam::{Vec2, vec2};

use super::area::Area;
use super::art::Art;
use super::figure::{Figure, Layer};
use super::palette::{BACKGROUND, Colour};
use crate::worlds::mud::layout::Sheet;

/// Words written over all the figures.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub at: Vec2,
    /// The size of the type, and the width at which to wrap.
    pub size: f32,
    pub width: f32,
    pub colour: Colour,
}

impl Label {
    /// From one line to the next, as a multiple of the size.
    pub const LINE_HEIGHT: f32 = 1.08;
}

/// The face that labels are written in.
pub fn label_font() -> FontRef<'static> {
    let mut font: FontRef = FontRef::try_from_slice(damascene_fonts_inter::INTER_VARIABLE)
        .expect("the font is compiled in");
    font.set_variation(b"wght", 640.0);
    font
}

/// All that is to be drawn of one sheet of a level.
#[derive(Default)]
pub struct Picture {
    /// What can be seen. A scene draws little else, so a vast level costs no more than a small one.
    pub window: Area,
    pub sheet: Sheet,
    /// The width of a board whose edges join.
    pub wrap: Option<f32>,
    /// Its labels will not be written, so nothing need be drawn to carry them.
    pub is_wordless: bool,
    pub figures: Vec<Figure>,
    pub labels: Vec<Label>,
}

impl Picture {
    pub fn new(window: Area, sheet: Sheet) -> Self {
        Self {
            window,
            sheet,
            ..Self::default()
        }
    }

    pub fn add(&mut self, layer: Layer, art: Art, at: Vec2) -> &mut Figure {
        self.figures.push_mut(Figure::new(layer, art, at))
    }

    pub fn line(&mut self, layer: Layer, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let span: Vec2 = to - from;
        let figure: &mut Figure = self.add(layer, Art::Square, from.midpoint(to));
        figure.tinted(colour);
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
        for (size, tint) in [(1.35 * size, BACKGROUND.faded(0.7)), (size, colour)] {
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
