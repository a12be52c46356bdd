//! Moving through the replay of a search, on one level or in a race.

use crate::game::input::command::Command;
use crate::play::{Pace, Replay};

/// Something to do to a replay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayOrder {
    Seek(u64),
    SetPace(Pace),
    /// By notches, slower or faster.
    ChangePace(isize),
    PauseOrResume,
}

impl ReplayOrder {
    /// What one of the timeline's keys does to this replay.
    pub fn of(command: Command, replay: &Replay) -> Option<Self> {
        Some(match command {
            Command::HandOver if !replay.is_finished() => Self::PauseOrResume,
            Command::StepBack => Self::Seek(replay.step().saturating_sub(1)),
            Command::StepOn => Self::Seek(replay.step() + 1),
            Command::First => Self::Seek(0),
            Command::Last => Self::Seek(u64::MAX),
            Command::Slower => Self::ChangePace(-1),
            Command::Faster => Self::ChangePace(1),
            _ => return None,
        })
    }

    pub fn apply(self, replay: &mut Replay) {
        match self {
            Self::Seek(step) => replay.seek(step),
            Self::SetPace(pace) => replay.pace = pace,
            Self::ChangePace(notches) => replay.change_pace(notches),
            Self::PauseOrResume => replay.is_running = !replay.is_running,
        }
    }
}
