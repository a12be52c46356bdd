//! The agent of the level in hand: what the player asks of their own, and remembering the choice.

use bevy::prelude::*;

use crate::game::frame::Turn;
use crate::game::input::current::TurnStep;
use crate::game::library::Preferences;
use crate::game::roster::{ProgramAdded, ProgramRemoved, remember};
use crate::game::session::level::{ChosenAgent, Played, Timeline};
use crate::game::session::run::RunAgain;
use crate::game::session::steer::{Order, Steer};
use crate::own::Entrant;
use crate::worlds::{Agent, Choice, Puzzle};

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, pass_on_requests.in_set(TurnStep::Interpret));
}

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_systems(Turn, remember_choice::<W>.in_set(TurnStep::Apply));
}

fn pass_on_requests(
    mut additions: MessageReader<ProgramAdded>,
    mut removals: MessageReader<ProgramRemoved>,
    mut reruns: MessageReader<RunAgain>,
    level: Single<(Entity, &ChosenAgent), With<Played>>,
    mut orders: MessageWriter<Steer>,
) {
    let (level, ChosenAgent(chosen)) = *level;
    for added in additions.read().filter(|added| added.asker == level) {
        let entrant: Entrant = chosen.clone().with_program(added.program.clone());
        orders.write(Steer(level, Order::Choose(entrant)));
    }
    for ProgramRemoved(path) in removals.read() {
        if chosen.program().is_some_and(|it| it.path() == path) {
            let choice: Choice = Choice {
                agent: Agent::Auto,
                ..chosen.choice()
            };
            orders.write(Steer(
                level,
                Order::Choose(chosen.clone().with_choice(choice)),
            ));
        }
    }
    if reruns.read().any(|again| again.0 == level) {
        orders.write(Steer(level, Order::RunAgain));
    }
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
