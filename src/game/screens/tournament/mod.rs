//! Both Wumpus agents, and perhaps a user's program, play the same seeded caves, and their scores are plotted.

mod guest;
mod plots;
mod rounds;
mod summary;

use bevy::prelude::*;

use crate::game::input::focus::Menu;
use crate::game::route::{Opening, Route, Screen};
use crate::game::ui::cave_tools::CaveKind;
use crate::game::ui::guide::Guide;
use rounds::Deal;

pub fn plugin(app: &mut App) {
    app.add_plugins((rounds::plugin, summary::plugin, plots::plugin));
    app.add_systems(OnEnter(Screen::Tournament), open);
}

fn open(root: Single<(Entity, &Opening)>, mut commands: Commands) {
    let (root, Opening(Route::Tournament(rules, side, program))) = *root else {
        return;
    };
    let about: &str = "Both agents play the same 1,000 random caves. The cautious one enters only \
        squares that it has proved safe, so it never dies but often leaves empty-handed. The \
        gambler takes a risk whenever the odds pay. The gold earns 1000, death costs 1000, and \
        each action costs 1. A program of yours can play the same caves beside them.";
    commands.entity(root).insert((
        Guide::new("Tournament", [("Proof against risk", about)]),
        Menu,
        Deal {
            caves: CaveKind {
                rules: *rules,
                side: *side,
            },
            seed: 1,
            program: program.clone(),
        },
    ));
}
