//! A warehouse sounds of boots on boards, and of wood on wood.

use crate::game::audio::Audible;
use crate::game::audio::sound::Sound;
use crate::game::audio::sound::Voice::{Bell, Noise, Wood};
use crate::game::session::news::MoveMade;
use crate::worlds::sokoban::Warehouse;

const STEP: Sound = Sound(&[Wood.note(310.0, 0.05, 0.1), Noise.note(900.0, 0.03, 0.04)]);
const PUSH: Sound = Sound(&[
    Noise.note(500.0, 0.14, 0.3).swelling(),
    Wood.note(147.0, 0.12, 0.3).at(0.08),
]);
const ON_GOAL: Sound = Sound(&[Bell.note(880.0, 0.35, 0.14).at(0.09)]);

impl<W: Warehouse> Audible for W {
    const BUMP: Sound = Sound(&[Wood.note(98.0, 0.1, 0.4)]);
    const WIN: Sound = Sound(&[
        Wood.note(523.3, 0.3, 0.2).at(0.2),
        Wood.note(659.3, 0.3, 0.2).at(0.29),
        Wood.note(784.0, 0.3, 0.2).at(0.38),
        Wood.note(1174.7, 0.25, 0.2).at(0.5),
        Bell.note(1046.5, 0.8, 0.22).at(0.58),
    ]);

    fn sounds_of(made: &MoveMade<Self>) -> Vec<Sound> {
        let mut boxes = made.before.boxes.iter().zip(made.after.boxes.iter());
        match boxes.find(|(before, after)| before != after) {
            None => vec![STEP],
            Some((_, &landed)) if made.world.level().grid[landed].has_goal() => vec![PUSH, ON_GOAL],
            Some(_) => vec![PUSH],
        }
    }
}
