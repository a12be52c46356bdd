//! What a chamber may hold: a pit, the Wumpus, the gold, or the way out.

use glam::{Vec2, vec2};

use super::lot::key_of;
use super::sight::Sight;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::{Colour, PLAYER, WHITE};
use crate::picture::scenes::grid::centre_of;
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::Tile;

pub const WUMPUS_SIZE: f32 = 0.8;
/// From the middle of the start to the middle of the ladder.
pub const LADDER: Vec2 = vec2(-0.33, -0.07);
const DAYLIGHT: Colour = Colour::hex(0xcfeaff);

pub fn draw(picture: &mut Picture, sight: &Sight, cell: Cell, tile: Tile, is_wumpus_alive: bool) {
    let Some(delay) = sight.delay(cell) else {
        return;
    };
    let mut add = |art: Art, offset: Vec2, size: f32, tint: Colour| {
        picture
            .add(Layer::Things, art, centre_of(cell) + offset)
            .sized(size)
            .tinted(tint)
            .living(sight.appearing(key_of(cell), delay));
    };
    if tile.pit {
        add(Art::Pit, vec2(0.0, 0.03), 0.8, WHITE);
    }
    if tile.wumpus && is_wumpus_alive {
        add(Art::Wumpus, Vec2::ZERO, WUMPUS_SIZE, WHITE);
    } else if tile.wumpus {
        add(Art::WumpusSlain, vec2(0.0, 0.04), WUMPUS_SIZE, WHITE);
    }
    if tile.gold {
        let is_crowded: bool = tile.pit || tile.wumpus || cell == sight.lantern;
        let offset: Vec2 = vec2(-0.25, 0.2) * f32::from(is_crowded);
        add(Art::Glow, offset, 1.3, PLAYER.faded(0.45));
        add(Art::Gold, offset, 0.56, WHITE);
    }
}

/// A ladder, up a shaft of daylight.
pub fn draw_way_out(picture: &mut Picture, start: Cell) {
    let at: Vec2 = centre_of(start) + LADDER;
    picture
        .add(Layer::Marks, Art::Glow, at)
        .sized(1.3)
        .tinted(DAYLIGHT.faded(0.15));
    picture.add(Layer::Marks, Art::Ladder, at).sized(0.85);
}
