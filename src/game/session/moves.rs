//! The one way in for new moves, whether from a key, a click, the console or a solution.

use bevy::prelude::*;

use super::level::{Announced, Controller, Found, Watching};
use super::news::MoveBlocked;
use super::steer::{Helm, HelmItem, steer};
use crate::game::frame::Turn;
use crate::game::input::current::TurnStep;
use crate::play::{Attempt, Mover};
use crate::worlds::grid::Dir;
use crate::worlds::{Insight, MoveError, Puzzle};

pub fn world_plugin<W: Insight>(app: &mut App) {
    app.add_message::<MakeMoves<W>>();
    app.add_systems(
        Turn,
        make_moves::<W>.in_set(TurnStep::Apply).after(steer::<W>),
    );
}

/// Moves to make on a level, in place of any that lie ahead.
#[derive(Message)]
pub struct MakeMoves<W: Puzzle> {
    pub level: Entity,
    pub actions: Vec<W::Action>,
    pub manner: Manner,
}

impl<W: Puzzle> MakeMoves<W> {
    /// The player's own moves, made one after another.
    pub fn walk(level: Entity, actions: Vec<W::Action>) -> Self {
        Self {
            level,
            actions,
            manner: Manner::Planned(Mover::Hand),
        }
    }
}

/// Whose moves they are, and how soon they are made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    /// By hand and at once. If they go nowhere, the hero bumps this way.
    Keyed(Option<Dir>),
    /// One after another, from here.
    Planned(Mover),
    /// A solution from elsewhere, played from the start.
    Solution,
    /// A solution from the level's list. The player's own moves in it stay their own.
    Stored { is_own: bool },
}

fn make_moves<W: Puzzle>(
    mut requests: MessageReader<MakeMoves<W>>,
    mut levels: Query<(Helm<W>, &mut Announced)>,
    mut blocks: MessageWriter<MoveBlocked>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let Ok((mut helm, mut announced)) = levels.get_mut(request.level) else {
            continue;
        };
        let is_fresh_start: bool =
            matches!(request.manner, Manner::Solution | Manner::Stored { .. });
        helm.take_control();
        let is_over: bool = helm.timeline.ending().is_some() && !is_fresh_start;
        if is_over || request.actions.is_empty() {
            continue;
        }
        let before: crate::search::Glimpse = helm.timeline.world.glimpse(helm.timeline.state());
        let outcome: Result<(), MoveError> = lay(&mut helm, &request.actions, request.manner);
        let toward: Option<Dir> = match request.manner {
            Manner::Keyed(toward) => toward,
            _ => None,
        };
        // A Wumpus explorer who walks into a wall has made a move, and is still where he was.
        let has_moved: bool = helm.timeline.world.glimpse(helm.timeline.state()) != before;
        if outcome.is_err() || (toward.is_some() && !has_moved) {
            blocks.write(MoveBlocked {
                level: request.level,
                toward,
                cause: outcome.as_ref().err().map(MoveError::to_string),
            });
        }
        if outcome.is_ok() {
            announced.is_win_new = true;
            let mut level: EntityCommands = commands.entity(request.level);
            level.remove::<(Found<W>, Watching)>();
            level.insert_if(Watching, || matches!(request.manner, Manner::Stored { .. }));
        }
    }
}

fn lay<W: Puzzle>(
    helm: &mut HelmItem<W>,
    actions: &[W::Action],
    manner: Manner,
) -> Result<(), MoveError> {
    // A move that is refused must not count as a change, or it would clear a hint.
    let attempt: &mut Attempt<W> = helm.timeline.bypass_change_detection();
    match manner {
        Manner::Keyed(_) => attempt.make(actions, Mover::Hand)?,
        Manner::Planned(mover) => attempt.lay_plan(actions, mover)?,
        Manner::Stored { is_own: true } => attempt.watch(actions, Mover::Hand)?,
        Manner::Stored { .. } | Manner::Solution => attempt.watch(actions, Mover::Recording)?,
    }
    helm.timeline.set_changed();
    *helm.controller = match manner {
        Manner::Keyed(_) => Controller::Hand,
        Manner::Planned(Mover::Hand) => Controller::WALK,
        _ => Controller::PLAY_AFTER_PAUSE,
    };
    Ok(())
}
