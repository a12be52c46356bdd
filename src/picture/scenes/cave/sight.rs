//! How much of a cave can be seen, how brightly, and how soon.

use glam::Vec2;

use super::scripts::APPEAR;
use crate::picture::cue::Cue;
use crate::picture::figure::{Layer, Life};
use crate::picture::palette::Colour;
use crate::picture::scenes::grid::centre_of;
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::Squares;

const LIT: Colour = Colour::hex(0xffecc8);
const REMEMBERED: Colour = Colour::hex(0x5e7cc4);
/// How far from the lantern its light has fallen to half, in squares.
const REACH: f32 = 1.35;
/// Fainter light is left out, so that a step changes nothing far away.
const FAINTEST: f32 = 0.07;
/// How long the fog takes to roll back from one side of a cave to the other.
const LIFTING_SECONDS: f32 = 0.7;

/// What hides a cave.
#[derive(Clone, Copy)]
pub enum Fog {
    /// The designer sees everything, and nothing moves.
    None,
    /// It covers all but these squares.
    Beyond(Squares),
    /// The game is over. After a wait it rolls back from the squares that were seen.
    Lifting { seen: Squares, wait: f32 },
}

/// A cave's size, its fog and its lantern. It holds nothing of what the cave hides.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The width and the height.
    pub size: (i32, i32),
    pub fog: Fog,
    pub lantern: Cell,
}

impl Sight {
    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.size.0).contains(&cell.col) && (0..self.size.1).contains(&cell.row)
    }

    /// Whether a square was in view before the game was over.
    pub fn has_seen(&self, cell: Cell) -> bool {
        match self.fog {
            Fog::None => true,
            Fog::Beyond(seen) | Fog::Lifting { seen, .. } => seen.contains(cell),
        }
    }

    /// How long a square takes to come into view, if it can be seen at all.
    pub fn delay(&self, cell: Cell) -> Option<f32> {
        match self.fog {
            _ if !self.contains(cell) => None,
            _ if self.has_seen(cell) => Some(0.0),
            Fog::None | Fog::Beyond(_) => None,
            Fog::Lifting { wait, .. } => {
                let distance: f32 = centre_of(cell).distance(centre_of(self.lantern));
                Some(wait + LIFTING_SECONDS * distance / self.size.0 as f32)
            }
        }
    }

    /// The tint of whatever lies at a point.
    pub fn light_at(&self, point: Vec2) -> Colour {
        let distance: f32 = point.distance(centre_of(self.lantern));
        let falloff: f32 = 1.0 / (1.0 + (distance / REACH).powi(3));
        let lantern: f32 = (falloff - FAINTEST).max(0.0) / (1.0 - FAINTEST);
        let ambient: f32 = match self.fog {
            Fog::None => 0.4,
            Fog::Beyond(_) => 0.0,
            Fog::Lifting { .. } => 0.3,
        };
        let share: f32 = ambient + (1.0 - ambient) * lantern;
        Colour(std::array::from_fn(|channel| {
            let dim: f32 = f32::from(REMEMBERED.0[channel]);
            (dim + (f32::from(LIT.0[channel]) - dim) * share).round() as u8
        }))
    }

    pub fn appearing(&self, key: u32, delay: f32) -> Life {
        match self.fog {
            Fog::None => Life::Still,
            _ => Life::Cued(Cue::new(APPEAR).keyed(key).after(delay)),
        }
    }

    /// The layer of the floors and the walls. A film repaints all of its ground when any of it
    /// changes, so they are ground only where the light stands still.
    pub fn layer(&self) -> Layer {
        match self.fog {
            Fog::None => Layer::Ground,
            _ => Layer::Marks,
        }
    }
}
