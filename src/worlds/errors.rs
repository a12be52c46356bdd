//! What the rules and the plan formats can refuse, in words for the player.

use thiserror::Error;

use super::mud::Direction;

/// Why a move cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    #[error("the level is over")]
    LevelOver,
    #[error("a wall is in the way")]
    Wall,
    #[error("the box is blocked")]
    BoxBlocked,
    #[error("a box is in the way")]
    BoxInTheWay,
    #[error("there is no box behind the keeper to pull")]
    NothingToPull,
    #[error("Nario goes down only by a chute")]
    Downward,
    #[error("this is the top row")]
    TopRow,
    #[error("an obstacle is in the way")]
    Obstacle,
    #[error("there is no way {}", .0.word())]
    NoExit(Direction),
    #[error("the way {} is locked: it needs the {key}", .dir.word())]
    Locked { dir: Direction, key: String },
    #[error("the {item} is not here")]
    NotHere { item: String },
    #[error("the {item} is not carried")]
    NotCarried { item: String },
    #[error("nobody here wants the {item}")]
    NotWanted { item: String },
    #[error("the game is over")]
    ExpeditionOver,
}

/// Why a plan cannot be read, or cannot be played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum PlanError {
    #[error("{letter:?} is no move: use {known}")]
    UnknownLetter { letter: char, known: &'static str },
    #[error("{word:?} is no move: use {known}")]
    UnknownMove { word: String, known: &'static str },
    #[error("{word:?} is no action: use {known}")]
    UnknownAction { word: String, known: &'static str },
    #[error("a count or a bracket in the plan has no moves to go with it")]
    EmptyRun,
    #[error("run-length groups are nested past the limit of 16")]
    TooDeep,
    #[error("the plan is past the limit of 10,000,000 moves")]
    TooLong,
    #[error("move {number} ({text}) fails: {cause}")]
    MoveFails {
        /// Counted from 1.
        number: usize,
        /// The move as a plan spells it.
        text: String,
        cause: MoveError,
    },
}

/// The part of a level that a file format has no room for.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FormatLoss {
    #[error("every box but one")]
    ExtraBoxes,
    #[error("the goal under the box or the keeper")]
    CoveredGoal,
    #[error("{}", .0.join(" and "))]
    MudFeatures(Vec<&'static str>),
}
