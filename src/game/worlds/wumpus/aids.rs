//! Whether the flags and the probabilities are shown.
//!
//! A teaching cave follows the settings. Any other opens with both off, so that a setting which was
//! left on never costs a star.

use bevy::prelude::*;

use super::conduct::{Conduct, KeepLogbook, Teaching};
use super::toll::{Aid, Deed, Gate, Stake, Switch, Toll};
use crate::game::frame::{Settle, Turn};
use crate::game::input::current::TurnStep;
use crate::game::library::Preferences;
use crate::game::session::level::{Outlook, Par, Recorded};
use crate::game::session::unaided::Unaided;
use crate::worlds::wumpus::Lapse;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Conduct, Aids>();
    app.add_systems(Turn, switch.in_set(TurnStep::Apply));
    app.add_systems(Settle, follow.after(KeepLogbook));
}

#[derive(Component, Clone, Copy, Default)]
pub struct Aids {
    pub shows_flags: bool,
    pub shows_odds: bool,
}

impl Aids {
    pub fn shows_any(self) -> bool {
        self.shows_flags || self.shows_odds
    }
}

fn switch(
    mut switches: MessageReader<Switch>,
    level: Single<(&mut Aids, Has<Teaching>, Option<&Recorded>, &Par)>,
    mut preferences: ResMut<Preferences>,
    mut gate: Gate,
) {
    let (mut aids, is_teaching, key, par) = level.into_inner();
    for &switch in switches.read() {
        let (shown, question): (&mut bool, &str) = match switch.aid {
            Aid::Flags if is_teaching => (&mut preferences.shows_flags, ""),
            Aid::Odds if is_teaching => (&mut preferences.shows_odds, ""),
            Aid::Flags => (&mut aids.shows_flags, "Show what can be proved?"),
            Aid::Odds => (&mut aids.shows_odds, "Show the probabilities?"),
        };
        let toll: Toll = Toll {
            lapse: Lapse::SawProof,
            question,
            deed: Deed::Switch(switch),
        };
        if is_teaching || !switch.is_on || gate.lets_through(Stake::of(key, par), toll) {
            *shown = switch.is_on;
        }
    }
}

fn follow(
    level: Single<(&mut Aids, &mut Outlook, Has<Teaching>, Has<Unaided>)>,
    preferences: Res<Preferences>,
) {
    let (mut aids, mut outlook, is_teaching, is_unaided) = level.into_inner();
    if is_unaided {
        *aids = Aids::default();
    } else if is_teaching {
        aids.shows_flags = preferences.shows_flags;
        aids.shows_odds = preferences.shows_odds;
    }
    outlook.is_revealed = aids.shows_flags && !aids.shows_odds;
}
