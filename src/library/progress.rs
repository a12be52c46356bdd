//! What has been achieved on one level.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::proof::Proof;
use super::stored::Versioned;
use super::win::{Merit, Win};
use crate::play::SavedAttempt;
use crate::worlds::wumpus::{Chalk, Logbook};
use crate::worlds::{Tally, spent};

/// One level's solutions, its tree of tries, and any par that the solver found for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// The player's best by each merit and by stars, the agents' best by each merit, and any with a name.
    #[serde(default)]
    solutions: Vec<Win>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<SavedAttempt>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub found_par: Option<FoundPar>,
    #[serde(default, skip_serializing_if = "Logbook::is_blank")]
    pub logbook: Logbook,
    #[serde(default, skip_serializing_if = "Chalk::is_blank")]
    pub chalk: Chalk,
    /// Version 1's two solutions, which migrating moves to the list.
    #[serde(default, skip_serializing)]
    by_hand: Option<Win>,
    #[serde(default, skip_serializing)]
    with_help: Option<Win>,
}

/// A par that the solver found, in the editor or for a level that came without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoundPar {
    pub moves: u32,
    /// No solution is shorter.
    pub is_proved: bool,
}

impl FoundPar {
    pub fn proof(self) -> Proof {
        if self.is_proved {
            Proof::Proved
        } else {
            Proof::Unproved
        }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            solutions: Vec::new(),
            attempt: None,
            found_par: None,
            logbook: Logbook::default(),
            chalk: Chalk::default(),
            by_hand: None,
            with_help: None,
        }
    }
}

impl Versioned for Progress {
    const VERSION: u32 = 2;

    fn version(&self) -> u32 {
        self.version
    }

    /// Version 1 also held the stars, which follow from its solution by hand.
    fn migrate(&mut self) {
        self.version = Self::VERSION;
        self.solutions.extend(self.by_hand.take());
        self.solutions.extend(self.with_help.take());
    }
}

impl Progress {
    pub fn solutions(&self) -> &[Win] {
        &self.solutions
    }

    /// The best of the player's own solutions, or of the others. Of equals, the first that was made.
    pub fn best(&self, is_own: bool, merit: Merit) -> Option<&Win> {
        let rivals = self.solutions.iter().filter(|win| win.is_own() == is_own);
        rivals.min_by_key(|win| win.rank(merit))
    }

    /// The highest score or least cost where there is one, and otherwise the fewest moves.
    fn foremost(&self, is_own: bool) -> Option<&Win> {
        let shortest: &Win = self.best(is_own, Merit::Moves)?;
        match shortest.tally {
            Some(Tally::Score(_) | Tally::Cost(_)) => self.best(is_own, Merit::Tally),
            _ => Some(shortest),
        }
    }

    pub fn best_by_hand(&self) -> Option<&Win> {
        self.foremost(true)
    }

    pub fn best_with_help(&self) -> Option<&Win> {
        self.foremost(false)
    }

    /// The merits in which no solution of the same kind of maker is better than this one.
    pub fn honours(&self, win: &Win) -> Vec<&'static str> {
        let is_best = |&merit: &Merit| {
            let best: Option<&Win> = self.best(win.is_own(), merit);
            best.is_some_and(|best| best.is_same_as(win))
        };
        let merits = Merit::BOTH.into_iter().filter(is_best);
        merits.filter_map(|merit| win.word_for(merit)).collect()
    }

    /// "Your best by moves", or "The agents' best by moves and pushes", if it is one.
    pub fn title_of(&self, win: &Win) -> Option<String> {
        let mut honours: Vec<&str> = self.honours(win);
        if honours.is_empty() && self.holds_stars(win) {
            honours.push("stars");
        }
        let whose: &str = if win.is_own() { "Your" } else { "The agents'" };
        (!honours.is_empty()).then(|| format!("{whose} best by {}", honours.join(" and ")))
    }

    pub fn is_in_progress(&self) -> bool {
        self.attempt.as_ref().is_some_and(|it| !it.runs.is_empty())
    }

    /// The present pack's par, or else the one that was found.
    pub fn par(&self, of_pack: Option<u32>) -> Option<u32> {
        of_pack.or(self.found_par.map(|par| par.moves))
    }

    pub fn stars(&self, par_of_pack: Option<u32>) -> u8 {
        let par: Option<u32> = self.par(par_of_pack);
        let stars = self.solutions.iter().map(|win| win.stars(par));
        stars.max().unwrap_or(0)
    }

    /// A world that appraises its wins has three stars to give even where there is no par.
    pub fn most_stars(&self, par_of_pack: Option<u32>) -> u8 {
        let is_appraised = |win: &Win| win.rating.appraisal().is_some();
        if self.solutions.iter().any(is_appraised) {
            return 3;
        }
        Win::most_stars(self.par(par_of_pack))
    }

    /// Whether no solution has more stars by one of the two measures. Each pack may have its own
    /// par, so the best by par cannot be weighed against the best by appraisal.
    fn holds_stars(&self, win: &Win) -> bool {
        let own = || self.solutions.iter().filter(|it| it.is_own());
        let by_par: Option<&Win> = own()
            .filter(|it| it.rating.counts_par())
            .min_by_key(|it| (spent(it.moves, it.tally), it.rank(Merit::Moves)));
        let by_appraisal: Option<&Win> = own()
            .filter(|it| it.rating.appraisal().is_some())
            .min_by_key(|it| (Reverse(it.stars(None)), it.rank(Merit::Moves)));
        let mut holders = by_par.into_iter().chain(by_appraisal);
        holders.any(|holder| holder.is_same_as(win))
    }

    /// Adds a solution, or names one that is there. It stays while it is a best, or has a name.
    pub(super) fn record(&mut self, win: &Win) {
        match self.solutions.iter_mut().find(|old| old.is_same_as(win)) {
            None => self.solutions.push(win.clone()),
            Some(old) => {
                old.rating.merge(&win.rating);
                if !win.name.is_empty() {
                    old.name.clone_from(&win.name);
                }
            }
        }
        let is_kept = |win: &&Win| {
            !win.name.is_empty() || !self.honours(win).is_empty() || self.holds_stars(win)
        };
        self.solutions = self.solutions.iter().filter(is_kept).cloned().collect();
    }

    pub(super) fn forget(&mut self, win: &Win) {
        self.solutions.retain(|old| !old.is_same_as(win));
    }

    /// `from` is the attempt as the caller opened or last saved it.
    pub(super) fn change_attempt(&mut self, from: &SavedAttempt, to: &SavedAttempt) {
        let mut merged: SavedAttempt = to.clone();
        if let Some(stored) = &self.attempt {
            merged.adopt_unseen(stored, from);
        }
        self.attempt = Some(merged).filter(|merged| *merged != SavedAttempt::default());
    }
}
