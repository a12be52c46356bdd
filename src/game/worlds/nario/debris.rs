//! Sparks from a lantern, chips from a ledge, and petals from brambles.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::game::frame::Settle;
use crate::game::scene::Burst;
use crate::game::session::news::{Announce, MoveMade};
use crate::picture::{Art, Colour, Drawable, Flight};
use crate::worlds::Nario;
use crate::worlds::grid::Cell;
use crate::worlds::nario::{Footing, Tile};

const SPARK: Colour = Colour::hex(0xffe7a3);
const CHIP: Colour = Colour::hex(0xd9a56b);
const PETAL: Colour = Colour::hex(0xee8896);
const SCRAPS: u8 = 12;

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, scatter.after(Announce));
}

fn scatter(mut moves: MessageReader<MoveMade<Nario>>, mut bursts: MessageWriter<Burst>) {
    for made in moves.read() {
        let before: Footing = made.before.footing;
        let after: Footing = made.after.footing;
        let mut burst = |cell: Cell, scrap: fn(u8) -> Flight| {
            bursts.write(Burst {
                board: made.level,
                at: made.world.centre(made.world.grid.place(cell)),
                flights: (0..SCRAPS).map(scrap).collect(),
            });
        };
        if after.dark != before.dark {
            burst(after.at, spark);
        }
        if after.crumbled != before.crumbled {
            burst(before.at, chip);
        }
        if made.world.grid[after.at] == Tile::Brambles {
            burst(after.at, petal);
        }
    }
}

/// Round a ring, some faster than others.
fn outward(number: u8) -> Vec2 {
    let vigour: f32 = 1.0 + 0.4 * f32::from(number % 3);
    vigour * Vec2::from_angle(f32::from(number) * TAU / f32::from(SCRAPS))
}

fn spark(number: u8) -> Flight {
    Flight {
        art: Art::Star,
        size: Vec2::splat(0.16),
        tint: SPARK,
        velocity: 2.2 * outward(number),
        drag: 4.0,
        wind: Vec2::new(0.0, -0.4),
        spin: 4.0,
        seconds: 0.8,
        ..Flight::default()
    }
}

fn chip(number: u8) -> Flight {
    Flight {
        art: Art::Tile,
        size: Vec2::splat(0.08 + 0.03 * f32::from(number % 3)),
        tint: CHIP,
        offset: Vec2::new(0.25 * outward(number).x, 0.35),
        velocity: 0.7 * outward(number),
        gravity: 7.0,
        spin: 7.0,
        seconds: 0.6,
        fade_seconds: 0.25,
        ..Flight::default()
    }
}

fn petal(number: u8) -> Flight {
    Flight {
        size: Vec2::new(0.13, 0.07),
        tint: PETAL,
        velocity: 1.8 * outward(number),
        drag: 5.0,
        gravity: 1.5,
        turn: f32::from(number),
        spin: 5.0,
        ..Flight::default()
    }
}
