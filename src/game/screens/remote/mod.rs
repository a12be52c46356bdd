//! A remote control for a Wumpus robot: there is no cave but the user's own.

mod board;
mod panel;
mod reports;
mod state;

use bevy::prelude::*;

use crate::game::input::command::Command;
use crate::game::route::{Opening, Route, Screen};
use crate::game::scene::{Board, BoardKind};
use crate::game::ui::cave_tools::CaveKind;
use crate::game::ui::guide::Guide;
use crate::worlds::Agent;
use state::Setup;

pub fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, reports::plugin, board::plugin, panel::plugin));
    app.add_systems(OnEnter(Screen::Remote), open);
}

fn open(root: Single<(Entity, &Opening)>, mut commands: Commands) {
    let (root, &Opening(Route::Remote(rules, side))) = *root else {
        return;
    };
    let setup: Setup = Setup {
        cave: CaveKind { rules, side },
        agent: Agent::Cautious,
    };
    commands
        .entity(root)
        .insert((guide(), Board::new(BoardKind::Played), setup.new_game()));
}

fn guide() -> Guide {
    let about: &str = "For a cave on a table, or a real robot. Switch on what is felt at the \
        explorer's square, with the buttons or the keys 1 to 6, and send it. The agent answers \
        with one action: carry that out, and report again. Click a square to learn what is known \
        of it.";
    Guide::new("Remote control", [("How it works", about)])
        .key("Send", Command::Confirm)
        .key("Take back a report", Command::Undo)
        .key("New game", Command::Restart)
}
