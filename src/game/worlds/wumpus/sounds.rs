//! A cave echoes. What is heard on a square is its percepts, so no sound gives anything else away.

use crate::game::audio::Audible;
use crate::game::audio::sound::Sound;
use crate::game::audio::sound::Voice::{Beep, Bell, Lute, Noise, Wood};
use crate::game::session::news::MoveMade;
use crate::worlds::wumpus::{Action, Percept};
use crate::worlds::{Ending, Wumpus};

const STEP: Sound = Sound(&[
    Wood.note(210.0, 0.06, 0.12),
    Wood.note(210.0, 0.09, 0.035).at(0.17),
]);
const TURN: Sound = Sound(&[Noise.note(1400.0, 0.06, 0.07)]);
const ARROW: Sound = Sound(&[
    Lute.note(165.0, 0.15, 0.2),
    Noise.note(5000.0, 0.35, 0.14).sliding_to(900.0),
]);
const GOLD: Sound = Sound(&[
    Bell.note(1318.5, 0.3, 0.13),
    Bell.note(1661.2, 0.3, 0.13).at(0.07),
    Bell.note(1975.5, 0.5, 0.13).at(0.14),
]);
const BREEZE: Sound = Sound(&[Noise.note(350.0, 0.9, 0.3).sliding_to(1100.0).swelling()]);
const SNORE: Sound = Sound(&[
    Beep.note(62.0, 0.7, 0.25).sliding_to(78.0).swelling(),
    Beep.note(67.0, 0.7, 0.2).sliding_to(83.0).swelling(),
]);
const GLITTER: Sound = Sound(&[
    Bell.note(2637.0, 0.25, 0.06).at(0.1),
    Bell.note(3136.0, 0.4, 0.05).at(0.22),
]);
const SCREAM: Sound = Sound(&[
    Beep.note(420.0, 0.9, 0.15).sliding_to(130.0).at(0.3),
    Beep.note(447.0, 0.9, 0.12).sliding_to(120.0).at(0.3),
]);
const DEATH: Sound = Sound(&[
    Wood.note(330.0, 0.7, 0.25).sliding_to(70.0),
    Noise.note(150.0, 0.6, 0.35).at(0.5),
]);
const EMPTY_HANDED: Sound = Sound(&[
    Bell.note(329.6, 0.4, 0.15),
    Bell.note(277.2, 0.7, 0.15).at(0.22),
]);

impl Audible for Wumpus {
    const BUMP: Sound = Sound(&[
        Wood.note(80.0, 0.12, 0.4),
        Wood.note(80.0, 0.16, 0.12).at(0.18),
    ]);
    const WIN: Sound = Sound(&[
        Bell.note(329.6, 0.9, 0.16),
        Bell.note(493.9, 0.9, 0.16).at(0.16),
        Bell.note(740.0, 0.9, 0.16).at(0.32),
        Bell.note(830.6, 1.2, 0.18).at(0.54),
    ]);

    fn sounds_of(made: &MoveMade<Self>) -> Vec<Sound> {
        let felt = |percept: Percept| made.after.percepts.has(percept);
        let is_gold_taken: bool = made.after.knowledge.has_gold && !made.before.knowledge.has_gold;
        match (made.after.ending, made.action) {
            (Some(Ending::Died), _) => vec![DEATH],
            (Some(Ending::Left), _) => vec![EMPTY_HANDED],
            (Some(Ending::Won), _) => Vec::new(),
            (_, Action::Forward) if felt(Percept::Bump) => vec![Self::BUMP],
            (_, Action::Forward) => {
                let has_glitter: bool = felt(Percept::Glitter) || felt(Percept::Gold);
                let mut sounds: Vec<Sound> = vec![STEP];
                sounds.extend(felt(Percept::Breeze).then_some(BREEZE));
                sounds.extend(felt(Percept::Stench).then_some(SNORE));
                sounds.extend(has_glitter.then_some(GLITTER));
                sounds
            }
            (_, Action::Shoot) if felt(Percept::Scream) => vec![ARROW, SCREAM],
            (_, Action::Shoot) if made.before.knowledge.has_arrow => vec![ARROW],
            (_, Action::Grab) if is_gold_taken => vec![GOLD],
            _ => vec![TURN],
        }
    }
}
