//! What has been achieved on one level.

use serde::{Deserialize, Serialize};

use super::disk::{Version, Versioned};
use crate::play::{Attempt, Mover, SavedAttempt};
use crate::worlds::{Puzzle, Tally};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: Version,
    #[serde(default)]
    pub stars: u8,
    pub by_hand: Option<Win>,
    /// An agent or a recording made some of the moves.
    pub with_help: Option<Win>,
    pub attempt: Option<SavedAttempt>,
}

impl Versioned for Progress {
    fn version(&self) -> Version {
        self.version
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    pub moves: usize,
    pub tally: Option<Tally>,
    pub mover: Mover,
    pub plan: String,
}

impl Win {
    pub fn of<W: Puzzle>(attempt: &Attempt<W>) -> Self {
        let moves = attempt.cursor();
        Self {
            moves,
            tally: attempt.world.tally(attempt.state()),
            mover: attempt.credit(),
            plan: attempt.plan_text(0..moves),
        }
    }

    /// Lower is better.
    fn rank(&self) -> (i64, i64) {
        match self.tally {
            Some(Tally::Score(score)) => (-i64::from(score), self.moves as i64),
            Some(Tally::Pushes(pushes)) => (self.moves as i64, pushes.into()),
            None => (self.moves as i64, 0),
        }
    }

    /// Without a par there is nothing to earn but the win.
    pub fn most_stars(par: Option<u32>) -> u8 {
        if par.is_some() { 3 } else { 1 }
    }

    /// Three for par or better, two within half as much again, one for any other win by hand.
    pub fn stars(&self, par: Option<u32>) -> u8 {
        match par.map(|par| par as usize) {
            _ if self.mover != Mover::Hand => 0,
            Some(par) if self.moves <= par => 3,
            Some(par) if 2 * self.moves <= 3 * par => 2,
            _ => 1,
        }
    }
}

impl Progress {
    pub fn record(&mut self, win: &Win, par: Option<u32>) {
        let best = if win.mover == Mover::Hand {
            &mut self.by_hand
        } else {
            &mut self.with_help
        };
        if best.as_ref().is_none_or(|best| win.rank() < best.rank()) {
            *best = Some(win.clone());
        }
        self.stars = self
            .stars
            .max(self.by_hand.as_ref().map_or(0, |best| best.stars(par)));
    }
}
