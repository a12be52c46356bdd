//! Playing Wumpus: percepts, odds, and the reasons behind them.

mod caption;
mod reasons;
mod section;
mod senses;

use bevy::prelude::*;

use crate::game::input::command::Command;
use crate::game::session::playable::{Playable, TitleCard};
use crate::worlds::Wumpus;
use crate::worlds::grid::Dir;
use crate::worlds::wumpus::{Action, Expedition};

pub fn plugin(app: &mut App) {
    app.add_plugins((caption::plugin, reasons::plugin, senses::plugin));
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
        1000. An arrow key turns and steps; with Shift it only turns.";
    const MOUSE: &str = "Click a square to learn what is known of it and, if it is proved safe, \
        to walk there. The right button only asks. The buttons under the cave do the rest.";
    const COMMANDS: &[(Command, &str)] = &[
        (Command::Fire, "fire"),
        (Command::Grab, "grab"),
        (Command::Climb, "climb"),
    ];
    /// Each decision has a caption to be read.
    const PACE: f32 = 0.4;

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
