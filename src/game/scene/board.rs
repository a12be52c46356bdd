//! A place on the screen where a picture is shown.

use bevy::prelude::*;

use super::framing::Framing;
use super::view::BoardView;
use crate::picture::Picture;

/// Its camera, its ground and its pieces are its descendants.
#[derive(Component, Clone, Copy, Debug)]
#[require(Framing, BoardView, Sketch, Transform, Visibility)]
pub struct Board {
    pub kind: BoardKind,
}

impl Board {
    pub fn new(kind: BoardKind) -> Self {
        Self { kind }
    }
}

/// What the pointer may do to a board's camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKind {
    /// The wheel zooms, and the right and middle buttons pan.
    Played,
    /// The wheel and dragging do nothing.
    Watched,
    /// Both buttons draw, so only the middle one pans.
    Edited,
}

/// All that is on a board but its ground. It is blank at the start of `FrameStep::Draw`.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Sketch(Picture);
