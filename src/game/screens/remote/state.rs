//! The remote control's components, and what follows from a change of its game.

use bevy::prelude::*;

use crate::game::frame::Settle;
use crate::game::scene::Stir;
use crate::game::ui::cave_tools::CaveKind;
use crate::worlds::Agent;
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::remote::{Remote, RemoteError};
use crate::worlds::wumpus::{Odds, Percepts};

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, follow_game.in_set(FollowGame));
}

/// The step of [`Settle`] that follows a change of the [`Game`] up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FollowGame;

/// The cave and the agent. As a message, it asks for a new game with others.
#[derive(Component, Message, Clone, Copy)]
pub struct Setup {
    pub cave: CaveKind,
    pub agent: Agent,
}

impl Setup {
    pub fn new_game(self) -> impl Bundle {
        let remote: Remote = Remote::new(self.cave.rules, self.cave.side, self.agent);
        (
            self,
            Analysis::of(&remote),
            Game(remote),
            Pressed::default(),
            Complaint::default(),
            AskedAbout::default(),
        )
    }
}

/// The reports so far, and the agent's answers.
#[derive(Component, Deref, DerefMut)]
pub struct Game(pub Remote);

/// Of the last turn, or of the empty cave before the first.
#[derive(Component)]
pub struct Analysis {
    pub odds: Odds,
    pub caption: String,
}

impl Analysis {
    fn of(remote: &Remote) -> Self {
        Self {
            odds: Odds::of(&remote.known()),
            caption: remote
                .turns
                .last()
                .map(|(known, decision)| decision.caption(known))
                .unwrap_or_default(),
        }
    }
}

/// The percepts that are switched on, to be sent next.
#[derive(Component, Default)]
pub struct Pressed(pub Percepts);

/// Why the last report was refused.
#[derive(Component, Default)]
pub struct Complaint(pub Option<RemoteError>);

/// The square that was clicked.
#[derive(Component, Default)]
pub struct AskedAbout(pub Option<Cell>);

type Following<'a> = (
    Entity,
    &'a Game,
    &'a mut Analysis,
    &'a mut Pressed,
    &'a mut Complaint,
);

fn follow_game(changed: Single<Following, Changed<Game>>, mut stirs: MessageWriter<Stir>) {
    let (board, game, mut analysis, mut pressed, mut complaint) = changed.into_inner();
    *analysis = Analysis::of(game);
    pressed.0 = game.expected();
    complaint.0 = None;
    stirs.write(Stir(board));
}
