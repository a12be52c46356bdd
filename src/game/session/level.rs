//! The components of a level that is being played. The entity is its board, too.

use std::sync::Arc;

use bevy::prelude::*;
use rustc_hash::FxHashSet;

use crate::game::scene::{Board, BoardKind, ShownLevel};
use crate::own::Entrant;
use crate::own::trial::Flaw;
use crate::picture::{Area, Drawable};
use crate::play::{Attempt, Finding, Replay};
use crate::search::{Place, RecordId};
use crate::worlds::{LevelKey, Puzzle};

/// A plan is left to be seen for this many moves' time before it is played.
const PLAN_PAUSE: f32 = 2.5;

/// All that a level needs in order to be played and drawn.
pub fn level<W: Drawable>(attempt: Attempt<W>, entrant: Entrant, kind: BoardKind) -> impl Bundle {
    (
        Board::new(kind),
        ShownLevel(attempt.world.clone()),
        Announced {
            cursor: attempt.cursor(),
            is_win_new: true,
        },
        ChosenAgent(entrant),
        Timeline(attempt),
    )
}

/// The moves: made, undone and planned.
#[derive(Component, Deref, DerefMut)]
#[require(Controller, SearchReplay, Habits, Outlook, PointedNode)]
pub struct Timeline<W: Puzzle>(Attempt<W>);

/// Who or what is moving the level on.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Controller {
    #[default]
    Hand,
    Searching,
    /// The search is being shown, before its plan plays.
    Replaying,
    /// A plan is being played. `due` counts up to the next move.
    Playing {
        due: f32,
    },
    /// Moves that the player asked for all at once, as by a click, are being made.
    Walking {
        due: f32,
    },
}

impl Controller {
    pub const PLAY_AFTER_PAUSE: Self = Self::Playing { due: -PLAN_PAUSE };
    pub const PLAY_NOW: Self = Self::Playing { due: 1.0 };
    pub const WALK: Self = Self::Walking { due: 1.0 };

    pub fn is_walking(self) -> bool {
        matches!(self, Self::Walking { .. })
    }

    /// Whether anything will change without the player.
    pub fn is_busy(self, replay: &Replay) -> bool {
        match self {
            Self::Hand => false,
            Self::Replaying => replay.is_running,
            Self::Searching | Self::Playing { .. } | Self::Walking { .. } => true,
        }
    }
}

/// The agent that takes over when the level is handed over.
#[derive(Component, Clone, Deref)]
pub struct ChosenAgent(pub Entrant);

/// The last search, until a move or a restart puts it out of date. A task that saves it shares it.
#[derive(Component, Deref)]
pub struct Found<W: Puzzle>(pub Arc<Finding<W>>);

/// How far the last search has been shown.
#[derive(Component, Default, Deref, DerefMut)]
pub struct SearchReplay(pub Replay);

/// How an agent's work is shown on this level.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Habits {
    /// Of plans, as a multiple of the usual speed.
    pub speed: f32,
    pub replays_search: bool,
    /// During a replay, the node that is being expanded is drawn.
    pub shows_current_node: bool,
    /// What was explored stays on the board after the replay.
    pub keeps_explored: bool,
    pub shows_plan: bool,
}

impl Default for Habits {
    fn default() -> Self {
        Self {
            speed: 1.0,
            replays_search: true,
            shows_current_node: true,
            keeps_explored: false,
            shows_plan: true,
        }
    }
}

/// What the board shows of the level. A world's own systems may change it.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Outlook {
    /// Shows what the player has yet to discover, where that spoils nothing.
    pub is_revealed: bool,
    /// The camera goes here, and not to the player.
    pub looking_at: Option<Place>,
    /// The camera keeps to this part of the level.
    pub extent: Option<Area>,
}

impl Default for Outlook {
    fn default() -> Self {
        Self {
            is_revealed: true,
            looking_at: None,
            extent: None,
        }
    }
}

/// In a level that unfolds as it is explored, the places that are drawn until it is revealed.
#[derive(Component, Default, Deref)]
pub struct Charted(pub FxHashSet<Place>);

/// What has been told of the timeline so far.
#[derive(Component)]
pub struct Announced {
    pub cursor: usize,
    /// A win is told once, however often the timeline is scrubbed over it.
    pub is_win_new: bool,
}

/// On the one level that the keys and the mouse play.
#[derive(Component)]
pub struct Played {
    pub title: String,
}

/// On a lane of a race. It searches on one thread, its plan is left as it was found, and it stays
/// at the replay's first step until the race moves it on.
#[derive(Component)]
pub struct Contestant;

/// On a level that is playing a solution which is stored already.
#[derive(Component)]
pub struct Watching;

/// The node of the last search that the pointer is on, in a list or a tree. The board lights it.
#[derive(Component, Clone, Copy, Default, PartialEq, Deref)]
pub struct PointedNode(pub Option<RecordId>);

/// A position that the board shows in place of the player's own, as a counterexample.
#[derive(Component, Deref)]
pub struct Exhibit<W: Puzzle>(pub Flaw<W>);

/// The moves to beat.
#[derive(Component, Clone, Copy, Default, Deref)]
pub struct Par(pub Option<u32>);

/// On a level whose wins are stored, and what they are stored under.
#[derive(Component, Clone, Copy, Deref)]
pub struct Recorded(pub LevelKey);
