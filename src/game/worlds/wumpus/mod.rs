//! Playing Wumpus: percepts, the player's chalk, proofs on request, and the stars at stake.

mod aids;
pub mod briefed;
mod chalking;
mod conduct;
pub mod decision;
mod hints;
mod reasons;
mod rule_change;
mod section;
mod senses;
mod slate;
mod sounds;
mod spoilers;
mod toll;
mod walking;

use bevy::prelude::*;

use crate::game::audio;
use crate::game::input::command::Command;
use crate::game::session::playable::{Playable, TitleCard};
use crate::worlds::Wumpus;
use crate::worlds::grid::Dir;
use crate::worlds::wumpus::{Action, Expedition, Inquest};

pub fn plugin(app: &mut App) {
    app.add_plugins((briefed::plugin, reasons::plugin, senses::plugin));
    app.add_plugins((
        conduct::plugin,
        toll::plugin,
        spoilers::plugin,
        aids::plugin,
    ));
    app.add_plugins((hints::plugin, chalking::plugin, walking::plugin));
    app.add_plugins((slate::plugin, rule_change::plugin));
    app.add_plugins(audio::world_plugin::<Wumpus>);
}

impl Playable for Wumpus {
    const CARD: TitleCard = TitleCard {
        blurb: "Reason your way to the gold",
        level: 3,
        speed: 0.7,
    };
    const RULES: &str = "Find the gold, grab it, and climb out at the ladder. A breeze means a pit \
        on a square beside you, and a stench the Wumpus; either kills. Under robot rules glitter \
        means gold beside you; under classic rules, at your feet. You have one arrow, which flies \
        straight ahead. Each action costs 1, the arrow 10 more and death 1000; the gold earns \
        1000. An arrow key turns and steps; with Shift it only turns.\n\n\
        Three stars are for reasoning, however many moves it takes: never step on an unproved \
        square while a proved one is left, never die, and see no proof or hint. Undo does not \
        bring a star back.\n\n\
        {chalk_safe} to {chalk_gold} chalk the square under the pointer, or else the one ahead. \
        {confirm} takes up the chalk, and then the arrow keys choose any square.";
    const MOUSE: &str = "Click a square that you have explored, or one beside it, to walk there: \
        nothing checks that it is safe, so a dark square beside a breeze or a stench takes a second \
        click. The right button chalks the mark that is chosen on the \
        left. The buttons under the cave do the rest.";
    const COMMANDS: &[(Command, &str)] = &[
        (Command::Fire, "fire"),
        (Command::Grab, "grab"),
        (Command::Climb, "climb"),
        (Command::Confirm, "chalk"),
    ];
    /// Each decision has a caption to be read.
    const PACE: f32 = 0.4;

    fn epitaph(&self, before: &Expedition, after: &Expedition) -> Option<String> {
        Inquest::of(self, before, after).map(|inquest| inquest.in_words())
    }

    fn moves_for(&self, state: &Expedition, command: Command) -> Vec<Action> {
        let facing: Dir = state.knowledge.pose.facing;
        let turns = |dir: Dir| match (dir as usize + 4 - facing as usize) % 4 {
            3 => vec![Action::Left],
            quarters => vec![Action::Right; quarters],
        };
        match command {
            Command::Move(dir) => [turns(dir), vec![Action::Forward]].concat(),
            Command::Face(dir) => turns(dir),
            Command::Fire => vec![Action::Shoot],
            Command::Grab => vec![Action::Grab],
            Command::Climb => vec![Action::Climb],
            _ => Vec::new(),
        }
    }
}
