//! The chambers and tunnels that can be seen.
//!
//! All their rims are drawn, then all their walls, then all their floors. Each coat covers the last
//! where two shapes meet, and so they join into one hollow.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::lot::{Lot, Purpose, key_of};
use super::rock::squares;
use super::scripts::{LINGER, LINGER_SECONDS};
use super::sight::Sight;
use super::tunnel::Tunnel;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::cue::Cue;
use crate::picture::figure::{Figure, Life};
use crate::picture::palette::WHITE;
use crate::picture::scenes::grid::centre_of;
use crate::worlds::grid::{Cell, Dir};

const TUNNEL_LENGTH: f32 = 0.62;
const CLEARING_CHANCE: f32 = 0.36;
const SCENERY_CHANCE: f32 = 0.6;

/// One pass over the whole hollow.
struct Coat {
    chamber: Art,
    chamber_size: f32,
    tunnel: Art,
    /// Added to a tunnel's width.
    tunnel_margin: f32,
    /// The floor lies lower than the walls, so that the far wall shows its face.
    drop: f32,
}

const COATS: [Coat; 3] = [
    Coat {
        chamber: Art::ChamberRim,
        chamber_size: 1.2,
        tunnel: Art::TunnelRim,
        tunnel_margin: 0.34,
        drop: -0.03,
    },
    Coat {
        chamber: Art::ChamberWall,
        chamber_size: 1.0,
        tunnel: Art::TunnelWall,
        tunnel_margin: 0.14,
        drop: -0.03,
    },
    Coat {
        chamber: Art::CaveFloor,
        chamber_size: 0.88,
        tunnel: Art::TunnelFloor,
        tunnel_margin: 0.0,
        drop: 0.04,
    },
];

pub fn draw(picture: &mut Picture, sight: &Sight) {
    let chambers: Vec<(Cell, f32)> = squares(sight.size)
        .filter_map(|cell| Some((cell, sight.delay(cell)?)))
        .collect();
    let tunnels: Vec<Tunnel> = squares(sight.size)
        .flat_map(|cell| [Dir::Right, Dir::Down].map(|dir| Tunnel::leaving(sight, cell, dir)))
        .flatten()
        .collect();
    let mut mason: Mason = Mason { picture, sight };
    for coat in &COATS {
        for &(cell, delay) in &chambers {
            mason.chamber(coat, cell, delay);
        }
        for tunnel in &tunnels {
            mason.tunnel(coat, tunnel);
        }
    }
    for tunnel in &tunnels {
        mason.mouth(tunnel);
    }
    for &(cell, _) in &chambers {
        mason.clearing(cell);
    }
    for &(cell, delay) in &chambers {
        mason.scenery(cell, delay);
    }
}

/// Adds the parts of a hollow to a picture, each in the light that falls on it.
struct Mason<'a> {
    picture: &'a mut Picture,
    sight: &'a Sight,
}

impl Mason<'_> {
    fn add(&mut self, art: Art, at: Vec2, key: u32, delay: f32) -> &mut Figure {
        self.picture
            .add(self.sight.layer(), art, at)
            .tinted(self.sight.light_at(at))
            .living(self.sight.appearing(key, delay))
    }

    fn chamber(&mut self, coat: &Coat, cell: Cell, delay: f32) {
        let mut lot: Lot = Lot::new(cell, Purpose::Chamber);
        let shift: Vec2 = vec2(lot.between(-0.03, 0.03), lot.between(-0.03, 0.03));
        let at: Vec2 = centre_of(cell) + shift + vec2(0.0, coat.drop);
        let size: Vec2 = vec2(lot.between(0.98, 1.08), lot.between(0.9, 0.98));
        self.add(coat.chamber, at, key_of(cell), delay)
            .stretched(size * coat.chamber_size)
            .turned(lot.between(0.0, TAU));
    }

    fn tunnel(&mut self, coat: &Coat, tunnel: &Tunnel) {
        let at: Vec2 = tunnel.at + vec2(0.0, coat.drop);
        self.add(coat.tunnel, at, tunnel.key, tunnel.delay)
            .stretched(vec2(TUNNEL_LENGTH, tunnel.width + coat.tunnel_margin))
            .turned(tunnel.turn)
            .mirrored(tunnel.is_mirrored);
    }

    fn mouth(&mut self, tunnel: &Tunnel) {
        let Some(mouth) = tunnel.mouth else { return };
        let at: Vec2 = tunnel.at + 0.07 * mouth.heading;
        let figure: &mut Figure = self
            .add(Art::TunnelMouth, at, tunnel.key, tunnel.delay)
            .stretched(vec2(0.52, tunnel.width + 0.14))
            .turned(mouth.heading.to_angle())
            .tinted(WHITE);
        if let Some(wait) = mouth.opens_after {
            // With another key it is a new figure, whose script starts now.
            let cue: Cue = Cue::new(LINGER).keyed(!tunnel.key);
            figure.living(Life::Cued(cue.after(wait - LINGER_SECONDS)));
        }
    }

    /// Here and there the pillar between four chambers is missing. Something marks its place, at
    /// the top left of this square, so that they still read as four.
    fn clearing(&mut self, cell: Cell) {
        let mut lot: Lot = Lot::new(cell, Purpose::Clearing);
        let above: Cell = cell.step(Dir::Up);
        let latest: Option<f32> = [cell, above, cell.step(Dir::Left), above.step(Dir::Left)]
            .into_iter()
            .try_fold(0.0, |latest: f32, cell| {
                Some(latest.max(self.sight.delay(cell)?))
            });
        let Some(delay) = latest.filter(|_| lot.chance(CLEARING_CHANCE)) else {
            return;
        };
        let at: Vec2 = centre_of(cell) - 0.5;
        let key: u32 = 2 * key_of(cell) + 1;
        self.add(Art::CaveClearing, at + vec2(0.0, 0.02), key, delay)
            .sized(1.14);
        let art: Art = lot.pick([
            Art::Stalagmites,
            Art::Stalagmites,
            Art::Crystals,
            Art::CavePuddle,
        ]);
        self.add(art, at - vec2(0.0, 0.03), key, delay)
            .sized(0.46)
            .mirrored(lot.chance(0.5));
    }

    /// It keeps to the corner of a chamber that no sign uses.
    fn scenery(&mut self, cell: Cell, delay: f32) {
        let mut lot: Lot = Lot::new(cell, Purpose::Scenery);
        if !lot.chance(SCENERY_CHANCE) {
            return;
        }
        let art: Art = lot.pick([
            Art::Stalagmites,
            Art::CavePuddle,
            Art::OldBones,
            Art::Crystals,
            Art::Toadstools,
        ]);
        let at: Vec2 = centre_of(cell) + vec2(lot.between(-0.28, -0.18), lot.between(0.15, 0.24));
        self.add(art, at, 2 * key_of(cell), delay)
            .sized(lot.between(0.22, 0.28))
            .mirrored(lot.chance(0.5));
    }
}
