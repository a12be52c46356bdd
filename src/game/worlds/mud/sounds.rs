//! A MUD sounds of turning pages, coins and a lute.

use crate::game::audio::Audible;
use crate::game::audio::sound::Sound;
use crate::game::audio::sound::Voice::{Bell, Lute, Noise};
use crate::game::session::news::MoveMade;
use crate::worlds::Mud;
use crate::worlds::mud::{Action, Direction};

const PAGE: Sound = Sound(&[Noise.note(1200.0, 0.18, 0.16).sliding_to(3500.0).swelling()]);
const UPSTAIRS: Sound = Sound(&[
    Lute.note(196.0, 0.12, 0.12),
    Lute.note(220.0, 0.12, 0.12).at(0.08),
    Lute.note(261.6, 0.2, 0.12).at(0.16),
]);
const DOWNSTAIRS: Sound = Sound(&[
    Lute.note(261.6, 0.12, 0.12),
    Lute.note(220.0, 0.12, 0.12).at(0.08),
    Lute.note(196.0, 0.2, 0.12).at(0.16),
]);
const TAKE: Sound = Sound(&[
    Lute.note(440.0, 0.2, 0.16),
    Lute.note(587.3, 0.35, 0.16).at(0.07),
]);
const DROP: Sound = Sound(&[Lute.note(293.7, 0.2, 0.16), Noise.note(400.0, 0.08, 0.15)]);
const COINS: Sound = Sound(&[
    Bell.note(2093.0, 0.12, 0.09),
    Bell.note(2490.0, 0.12, 0.09).at(0.06),
    Bell.note(2217.0, 0.3, 0.09).at(0.15),
]);

impl Audible for Mud {
    const BUMP: Sound = Sound(&[Lute.note(110.0, 0.14, 0.25), Lute.note(116.5, 0.14, 0.15)]);
    const WIN: Sound = Sound(&[
        Lute.note(196.0, 0.9, 0.14).at(0.15),
        Lute.note(293.7, 0.9, 0.14).at(0.2),
        Lute.note(392.0, 0.9, 0.14).at(0.25),
        Lute.note(440.0, 0.3, 0.16).at(0.45),
        Lute.note(493.9, 0.9, 0.18).at(0.6),
    ]);

    fn sounds_of(made: &MoveMade<Self>) -> Vec<Sound> {
        vec![match made.action {
            Action::Go(Direction::U) => UPSTAIRS,
            Action::Go(Direction::D) => DOWNSTAIRS,
            Action::Go(_) => PAGE,
            Action::Get(_) => TAKE,
            Action::Drop(_) => DROP,
            Action::Trade(_) => COINS,
        }]
    }
}
