//! A tower sounds like an arcade game.

use crate::game::audio::Audible;
use crate::game::audio::sound::Sound;
use crate::game::audio::sound::Voice::{Beep, Noise};
use crate::game::session::news::MoveMade;
use crate::worlds::Nario;
use crate::worlds::grid::Dir;
use crate::worlds::nario::{Footing, Tile};

const RUN: Sound = Sound(&[Beep.note(392.0, 0.04, 0.07)]);
const CLIMB: Sound = Sound(&[Beep.note(330.0, 0.1, 0.1).sliding_to(560.0)]);
const SLIDE: Sound = Sound(&[Beep.note(620.0, 0.16, 0.1).sliding_to(290.0)]);
const LANTERN: Sound = Sound(&[
    Noise.note(2500.0, 0.1, 0.08),
    Beep.note(740.0, 0.12, 0.12).at(0.05),
    Beep.note(1108.7, 0.3, 0.12).at(0.13),
]);
const CRUMBLE: Sound = Sound(&[
    Noise.note(900.0, 0.12, 0.25),
    Noise.note(500.0, 0.35, 0.22).sliding_to(120.0).at(0.07),
]);
const BRAMBLES: Sound = Sound(&[Noise.note(4500.0, 0.2, 0.2).swelling()]);

impl Audible for Nario {
    const BUMP: Sound = Sound(&[Beep.note(150.0, 0.1, 0.2).sliding_to(100.0)]);
    const WIN: Sound = Sound(&[
        Beep.note(587.3, 0.14, 0.16).at(0.1),
        Beep.note(880.0, 0.14, 0.16).at(0.2),
        Beep.note(740.0, 0.14, 0.16).at(0.3),
        Beep.note(987.8, 0.14, 0.16).at(0.4),
        Beep.note(1174.7, 0.6, 0.16).at(0.54),
    ]);

    fn sounds_of(made: &MoveMade<Self>) -> Vec<Sound> {
        let before: Footing = made.before.footing;
        let after: Footing = made.after.footing;
        let mut sounds: Vec<Sound> = vec![match made.action {
            Dir::Up => CLIMB,
            Dir::Down => SLIDE,
            Dir::Left | Dir::Right => RUN,
        }];
        sounds.extend((after.dark != before.dark).then_some(LANTERN));
        sounds.extend((after.crumbled != before.crumbled).then_some(CRUMBLE));
        sounds.extend((made.world.grid[after.at] == Tile::Brambles).then_some(BRAMBLES));
        sounds
    }
}
