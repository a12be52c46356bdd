//! One drawing in a picture.

use glam::Vec2;

use super::art::Art;
use super::cue::Cue;
use super::palette::{Colour, WHITE};

/// Back to front. Within a layer, what is added later is in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Layer {
    Backdrop,
    Ground,
    Marks,
    Things,
    Plan,
    Actors,
    Top,
}

impl Layer {
    pub const COUNT: usize = Self::Top as usize + 1;
}

/// How a figure gets to where it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    Still,
    /// Eases from wherever the figure with this key was, in place and in tint.
    Eases(u32),
    /// The player, who also hops along and bumps into things.
    Hero,
    /// Acts out a script when it first appears, and eases like a figure with a key.
    Cued(Cue),
    /// Sways for a moment after each move.
    Drifts,
}

/// What a figure stands for in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceKind {
    Hero,
    Crate,
    Room,
    Percept,
}

/// The drawings that a hero takes while it is on its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gait {
    pub running: Art,
    pub rising: Art,
}

/// A drawing with a place, a size and a tint.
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
    pub kind: Option<PieceKind>,
    pub gait: Option<Gait>,
}

impl Figure {
    pub fn new(layer: Layer, art: Art, at: Vec2) -> Self {
        Self {
            art,
            at,
            size: Vec2::ONE,
            tint: WHITE,
            turn: 0.0,
            is_mirrored: false,
            layer,
            life: Life::Still,
            kind: None,
            gait: None,
        }
    }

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

    pub fn standing_for(&mut self, kind: PieceKind) -> &mut Self {
        self.kind = Some(kind);
        self
    }

    pub fn moving_with(&mut self, gait: Gait) -> &mut Self {
        self.gait = Some(gait);
        self
    }

    /// Its double on a board whose edges join: what slides off one edge slides in at the other.
    #[must_use]
    pub fn across_the_edge(mut self, width: f32) -> Self {
        self.at.x += width.copysign(width / 2.0 - self.at.x);
        self
    }
}
