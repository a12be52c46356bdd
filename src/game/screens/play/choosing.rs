//! Remembering the agent that the player chooses, for the next level of the same world.

use bevy::prelude::*;

use crate::game::frame::Turn;
use crate::game::input::current::TurnStep;
use crate::game::library::Preferences;
use crate::game::roster::remember;
use crate::game::session::level::{Played, Timeline};
use crate::game::session::steer::{Order, Steer};
use crate::worlds::Puzzle;

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_systems(Turn, remember_choice::<W>.in_set(TurnStep::Apply));
}

fn remember_choice<W: Puzzle>(
    mut orders: MessageReader<Steer>,
    played: Query<(), (With<Played>, With<Timeline<W>>)>,
    mut preferences: ResMut<Preferences>,
) {
    for Steer(level, order) in orders.read() {
        if let Order::Choose(entrant) = order
            && played.contains(*level)
        {
            remember::<W>(entrant, &mut preferences);
        }
    }
}
