//! Whether a level is solved, and which is the next that is not.

use std::sync::Arc;

use super::{Entry, Pack, Progress, Records};
use crate::worlds::{Level, Puzzle, with_world};

/// How far the player has got with a level. Only a win by hand solves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Untried,
    InProgress,
    Solved,
    /// It has a fault, or no goal.
    Unwinnable,
}

impl Standing {
    /// The first call for a level reads its file.
    pub fn of(entry: &Entry, records: &Records) -> Self {
        let has_goal = |level: &&Level| with_world!(*level, world => world.has_goal());
        let Some(level) = entry.playable().ok().filter(has_goal) else {
            return Self::Unwinnable;
        };
        let progress: Arc<Progress> = records.progress(level.key());
        if progress.best_by_hand().is_some() {
            Self::Solved
        } else if progress.is_in_progress() {
            Self::InProgress
        } else {
            Self::Untried
        }
    }

    pub fn is_unsolved(self) -> bool {
        matches!(self, Self::Untried | Self::InProgress)
    }
}

/// Why there is no unsolved level to go on to.
#[derive(Debug, thiserror::Error)]
pub enum NoneUnsolved {
    #[error("This is the only unsolved level here.")]
    ButThis,
    #[error("Every level here is solved.")]
    AllSolved,
    #[error("No level here can be won.")]
    NoneWinnable,
}

impl Pack {
    /// The first unsolved level after `from`, wrapping round. `among` is in rising order. Nothing is
    /// read of the levels beyond the one that is found.
    pub fn next_unsolved(
        &self,
        from: usize,
        among: &[usize],
        records: &Records,
    ) -> Result<usize, NoneUnsolved> {
        let (earlier, later) = among.split_at(among.partition_point(|&index| index <= from));
        let mut reason: NoneUnsolved = NoneUnsolved::NoneWinnable;
        for &index in later.iter().chain(earlier) {
            let entry: Option<&Entry> = self.entries.get(index);
            match entry.map(|entry| Standing::of(entry, records)) {
                None | Some(Standing::Unwinnable) => {}
                Some(Standing::Solved) => reason = NoneUnsolved::AllSolved,
                Some(_) if index == from => return Err(NoneUnsolved::ButThis),
                Some(_) => return Ok(index),
            }
        }
        Err(reason)
    }
}
