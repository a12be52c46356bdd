//! What a level looks like: a state in, figures out.
//!
//! Nothing here knows Bevy, so the window, the thumbnails and a GIF all draw the same picture.
//! One unit is one square, with x to the right and y down.

mod animator;
mod area;
mod art;
mod canvas;
mod composition;
mod cue;
mod drawable;
pub mod easing;
mod figure;
pub mod film;
mod flight;
mod lens;
pub mod overlay;
pub mod palette;
mod patch;
mod reel;
pub mod saving;
mod scenes;
pub mod slides;
pub mod system_fonts;
#[cfg(test)]
mod tests;
mod trail;
pub mod typesetting;

pub use area::Area;
pub use art::{Art, Atlas};
pub use composition::{Label, Picture};
pub use drawable::{Drawable, View};
pub use figure::{Figure, Layer, Life, PieceKind};
pub use flight::{Flight, confetti};
pub use glam::{Vec2, vec2};
pub use lens::{Lens, Quad};
pub use palette::Colour;
pub use scenes::grid::{cell_at, centre_of};
pub use scenes::mud::{spot_at, spot_centre};

pub use crate::worlds::mud::layout::Sheet;
