//! Pictures as entities. A board has a camera, a ground made once a level, and lasting pieces.
//!
//! A board's owner sets its [`Framing`], draws in its [`Sketch`], and gives it a rectangle with
//! [`BoardLayout`]. The rest follows from those.

mod aim;
mod board;
mod bump;
mod cameras;
mod drift;
mod ease;
mod framing;
mod ground;
mod hop;
mod labels;
mod layout;
mod motions;
mod particles;
mod pieces;
mod pointer;
mod points;
#[cfg(test)]
mod spots;
mod sprites;
#[cfg(test)]
mod tests;
mod view;

use bevy::prelude::*;

pub use aim::{FitBoard, PanBoard};
pub use board::{Board, BoardKind, Sketch};
pub use bump::BumpHero;
pub use drift::Stir;
pub use framing::Framing;
pub use ground::{Previewed, ShownLevel};
pub use layout::{BoardLayout, Hover};
pub use motions::Motions;
pub use particles::{Burst, Celebrate};
pub use pointer::{Gesture, Pointed, Side};
pub use points::{area, pos};
#[cfg(test)]
pub use spots::spots;
pub use view::{BoardView, HoldsStill};
#[allow(
    unused_imports,
    reason = "the markers are for any system that wants a kind of piece"
)]
pub use {
    ground::GroundChunk,
    pieces::{Crate, Hero, Percept, Room},
};

use super::frame::for_every_puzzle;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        aim::plugin,
        cameras::plugin,
        pieces::plugin,
        ease::plugin,
        hop::plugin,
        bump::plugin,
        drift::plugin,
        particles::plugin,
        sprites::plugin,
    ));
    for_every_puzzle!(app, ground::plugin);
}
