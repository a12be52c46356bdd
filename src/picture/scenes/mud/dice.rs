//! Variety that is the same every time a map is drawn.

use std::hash::{BuildHasher, Hash};

use glam::{Vec2, vec2};
use rustc_hash::FxBuildHasher;

use crate::worlds::mud::Room;

/// Throws that depend only on what the dice were made of.
#[derive(Clone, Copy)]
pub struct Dice(u64);

impl Dice {
    pub fn of(seed: impl Hash) -> Self {
        Self(FxBuildHasher.hash_one(seed))
    }

    pub fn of_room(room: &Room) -> Self {
        Self::of((room.id, &room.name))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = (self.0 ^ self.0 >> 29)
            .wrapping_mul(0xbf58_476d_1ce4_e5b9)
            .wrapping_add(0x9e37_79b9_7f4a_7c15);
        (self.0 >> 33) as usize % limit
    }

    pub fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// From -1 to 1.
    pub fn sway(&mut self) -> f32 {
        self.below(201) as f32 / 100.0 - 1.0
    }

    pub fn nudge(&mut self) -> Vec2 {
        vec2(self.sway(), self.sway())
    }
}
