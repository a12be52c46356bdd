//! A cave's irregularities. They come from a square's position alone, so they can hint at nothing.

use crate::worlds::grid::Cell;

/// A run of arbitrary numbers that is always the same for one square and one purpose.
pub struct Lot(u32);

/// What a lot is drawn for.
#[derive(Clone, Copy)]
pub enum Purpose {
    Rock,
    Corner,
    Crag,
    Chamber,
    TunnelAcross,
    TunnelDown,
    Clearing,
    Scenery,
}

impl Lot {
    pub fn new(cell: Cell, purpose: Purpose) -> Self {
        Self(key_of(cell) << 8 | purpose as u32)
    }

    pub fn seeded(seed: u32) -> Self {
        Self(seed)
    }

    /// From 0 up to 1.
    pub fn share(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let stir = |bits: u32| (bits ^ bits >> 16).wrapping_mul(0x045d_9f3b);
        (stir(stir(self.0)) >> 16) as f32 / 65536.0
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.share()
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.share() < chance
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[(self.share() * N as f32) as usize]
    }
}

/// A number that no other square has.
pub fn key_of(cell: Cell) -> u32 {
    u32::from(cell.row as u8) << 8 | u32::from(cell.col as u8)
}
