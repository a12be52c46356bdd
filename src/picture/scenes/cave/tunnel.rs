//! Where the tunnels run.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use super::lot::{Lot, Purpose, key_of};
use super::sight::Sight;
use crate::picture::scenes::grid::centre_of;
use crate::worlds::grid::{Cell, Dir};

/// The way between two squares, of which at least one can be seen.
pub struct Tunnel {
    pub key: u32,
    pub at: Vec2,
    pub width: f32,
    pub turn: f32,
    pub is_mirrored: bool,
    pub delay: f32,
    pub mouth: Option<Mouth>,
}

/// The dark end of a tunnel that leads where the explorer has not been.
#[derive(Clone, Copy)]
pub struct Mouth {
    pub heading: Vec2,
    /// When the chamber beyond comes into view, if it does.
    pub opens_after: Option<f32>,
}

impl Tunnel {
    /// The one that leads right or down from a square.
    pub fn leaving(sight: &Sight, cell: Cell, dir: Dir) -> Option<Self> {
        let other: Cell = Some(cell.step(dir)).filter(|&other| sight.contains(other))?;
        let heading: Vec2 = Vec2::from(dir);
        let (near, far): (Option<f32>, Option<f32>) = (sight.delay(cell), sight.delay(other));
        let delay: f32 = near.into_iter().chain(far).reduce(f32::min)?;
        let toward = |heading, opens_after| Mouth {
            heading,
            opens_after,
        };
        let mouth: Option<Mouth> = match (sight.has_seen(cell), sight.has_seen(other)) {
            (true, false) => Some(toward(heading, far)),
            (false, true) => Some(toward(-heading, near)),
            _ => None,
        };
        let is_down: bool = dir == Dir::Down;
        let (purpose, turn): (Purpose, f32) = if is_down {
            (Purpose::TunnelDown, FRAC_PI_2)
        } else {
            (Purpose::TunnelAcross, 0.0)
        };
        let mut lot: Lot = Lot::new(cell, purpose);
        Some(Self {
            key: 2 * key_of(cell) + u32::from(is_down),
            at: centre_of(cell) + heading / 2.0 + heading.perp() * lot.between(-0.1, 0.1),
            width: lot.between(0.24, 0.4),
            turn,
            is_mirrored: lot.chance(0.5),
            delay,
            mouth,
        })
    }
}
