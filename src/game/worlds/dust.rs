//! A puff of dust where a crate lands.

use bevy::prelude::*;

use crate::game::frame::Settle;
use crate::game::scene::Burst;
use crate::game::session::news::{Announce, MoveMade};
use crate::picture::{Colour, Drawable, Flight, Layer};
use crate::worlds::sokoban::Warehouse;

const DUST: Colour = Colour::hex(0xd9c7ab);
const MOTES: u8 = 12;
/// A crate takes about this long to slide a square.
const SLIDE_SECONDS: f32 = 0.09;

pub fn plugin<W: Warehouse + Drawable>(app: &mut App) {
    app.add_systems(Settle, raise_dust::<W>.after(Announce));
}

fn raise_dust<W: Warehouse + Drawable>(
    mut moves: MessageReader<MoveMade<W>>,
    mut bursts: MessageWriter<Burst>,
) {
    for made in moves.read() {
        let mut crates = made.before.boxes.iter().zip(made.after.boxes.iter());
        if let Some((_, &landed)) = crates.find(|(before, after)| before != after) {
            bursts.write(Burst {
                board: made.level,
                at: made.world.centre(made.world.level().grid.place(landed)),
                flights: (0..MOTES).map(mote).collect(),
            });
        }
    }
}

/// The motes start in a ring round the crate's foot, and drift outward.
fn mote(number: u8) -> Flight {
    let outward: Vec2 =
        Vec2::from_angle(f32::from(number) * std::f32::consts::TAU / f32::from(MOTES));
    let vigour: f32 = 1.0 + 0.35 * f32::from(number % 3);
    Flight {
        layer: Layer::Plan,
        size: Vec2::splat(0.17 / vigour),
        growth: 2.0,
        tint: DUST.faded(0.55),
        offset: 0.42 * outward / outward.abs().max_element(),
        velocity: 0.9 * vigour * outward,
        drag: 6.0,
        delay: SLIDE_SECONDS,
        seconds: 0.45,
        fade_seconds: 0.4,
        ..Flight::default()
    }
}
