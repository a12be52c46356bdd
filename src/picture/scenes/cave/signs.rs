//! Breeze, stench and glitter. Each has a shape, a colour and a corner of its own.

use glam::{Vec2, vec2};

use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::{Layer, Life, PieceKind};
use crate::picture::palette::Colour;
use crate::picture::scenes::grid::centre_of;
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::Percept;

/// How a percept is drawn.
pub struct Sign {
    pub percept: Percept,
    art: Art,
    corner: Vec2,
    haze: Colour,
}

pub const SIGNS: [Sign; 3] = [
    Sign {
        percept: Percept::Breeze,
        art: Art::Breeze,
        corner: vec2(-0.25, -0.2),
        haze: Colour::hex(0x6fc8ff),
    },
    Sign {
        percept: Percept::Stench,
        art: Art::Stench,
        corner: vec2(0.26, -0.23),
        haze: Colour::hex(0x9fdc3c),
    },
    Sign {
        percept: Percept::Glitter,
        art: Art::Glitter,
        corner: vec2(0.24, 0.23),
        haze: Colour::hex(0xffd333),
    },
];

impl Sign {
    /// In a cave of this side. Where the squares are small, a sign takes more of one.
    pub fn draw(&self, picture: &mut Picture, cell: Cell, side: i32, life: Life) {
        // At the start the ladder has the left of the chamber.
        let is_by_ladder: bool = cell == Cell::new(side - 1, 0) && self.corner.x < 0.0;
        let corner: Vec2 = if is_by_ladder {
            -self.corner
        } else {
            self.corner
        };
        picture
            .add(Layer::Marks, Art::Glow, centre_of(cell) + 0.5 * corner)
            .sized(0.95)
            .tinted(self.haze.faded(0.14));
        picture
            .add(Layer::Things, self.art, centre_of(cell) + corner)
            .sized((0.33 + 0.012 * side as f32).min(0.5))
            .living(life)
            .standing_for(PieceKind::Percept);
    }
}
