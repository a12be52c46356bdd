//! What has been achieved on one level.

use serde::{Deserialize, Serialize};

use super::stored::Versioned;
use crate::play::{Attempt, Mover, SavedAttempt};
use crate::worlds::{Puzzle, Tally};

/// One level's stars, best wins and attempts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    #[serde(default)]
    pub stars: u8,
    pub by_hand: Option<Win>,
    /// An agent or a recording made some of the moves.
    pub with_help: Option<Win>,
    pub attempt: Option<SavedAttempt>,
    /// The attempts that others replaced, the newest last.
    #[serde(default)]
    pub earlier: Vec<SavedAttempt>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            stars: 0,
            by_hand: None,
            with_help: None,
            attempt: None,
            earlier: Vec::new(),
        }
    }
}

impl Versioned for Progress {
    const VERSION: u32 = 2;

    fn version(&self) -> u32 {
        self.version
    }

    /// Version 1 lacks only `earlier`. The number rises so that an older game, which would drop
    /// that list, leaves the file alone.
    fn migrate(&mut self) {
        self.version = Self::VERSION;
    }
}

/// What became of the attempt in progress since it was last stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttemptChange {
    /// The attempt as the caller opened or last saved it.
    pub from: Option<SavedAttempt>,
    pub to: Option<SavedAttempt>,
    /// The timelines that were put aside on the way, the oldest first.
    pub replaced: Vec<SavedAttempt>,
}

/// A level won: by whom, how well, and with which moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    pub moves: usize,
    pub tally: Option<Tally>,
    pub mover: Mover,
    pub plan: String,
}

impl Win {
    pub fn of<W: Puzzle>(attempt: &Attempt<W>) -> Self {
        let moves: usize = attempt.cursor();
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
    pub fn best_by_hand(&self) -> Option<&Win> {
        self.by_hand.as_ref()
    }

    pub fn best_with_help(&self) -> Option<&Win> {
        self.with_help.as_ref()
    }

    pub fn is_in_progress(&self) -> bool {
        self.attempt.is_some()
    }

    pub fn stars(&self, par: Option<u32>) -> u8 {
        self.best_by_hand().map_or(0, |best| best.stars(par))
    }

    pub fn record(&mut self, win: &Win, par: Option<u32>) {
        let best: &mut Option<Win> = if win.mover == Mover::Hand {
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

    pub(super) fn change_attempt(&mut self, change: &AttemptChange) {
        // Whoever has only looked at a level does not displace an attempt made elsewhere.
        if change.to != change.from {
            let stored: Option<SavedAttempt> =
                std::mem::replace(&mut self.attempt, change.to.clone());
            if stored != change.from
                && let Some(unseen) = stored
            {
                self.put_aside(unseen);
            }
        }
        for replaced in &change.replaced {
            self.put_aside(replaced.clone());
        }
        if let Some(attempt) = &self.attempt {
            self.earlier.retain(|old| !old.is_beginning_of(attempt));
        }
    }

    fn forget_earlier(&mut self, attempt: &SavedAttempt) {
        self.earlier.retain(|old| old.runs != attempt.runs);
    }

    fn put_aside(&mut self, attempt: SavedAttempt) {
        if attempt.has_hand_moves() {
            self.forget_earlier(&attempt);
            self.earlier.push(attempt);
        }
    }
}
