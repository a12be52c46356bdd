//! A level won: by whom, how well, and with which moves.

use serde::{Deserialize, Serialize};

use crate::play::{Attempt, Mover};
use crate::worlds::{Appraisal, Puzzle, Tally, spent};

/// A solution, with its counts and its maker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    /// Empty until the player gives it one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub moves: usize,
    pub tally: Option<Tally>,
    pub mover: Mover,
    pub plan: String,
    #[serde(default, skip_serializing_if = "Rating::is_by_par_alone")]
    pub rating: Rating,
}

/// What gives a win its stars.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Rating {
    /// So too every win that version 1 stored.
    #[default]
    Par,
    Appraised(Appraisal),
    /// The same moves won under each measure, and the kinder one counts.
    Both(Appraisal),
}

impl Rating {
    pub fn of(appraisal: Option<Appraisal>) -> Self {
        appraisal.map_or(Self::Par, Self::Appraised)
    }

    fn is_by_par_alone(&self) -> bool {
        *self == Self::Par
    }

    pub fn counts_par(&self) -> bool {
        !matches!(self, Self::Appraised(_))
    }

    pub fn appraisal(&self) -> Option<&Appraisal> {
        match self {
            Self::Par => None,
            Self::Appraised(appraisal) | Self::Both(appraisal) => Some(appraisal),
        }
    }

    /// Takes in another rating of the same moves, and loses no star of either.
    pub(super) fn merge(&mut self, other: &Self) {
        let both = other.appraisal().into_iter().chain(self.appraisal());
        let best: Option<Appraisal> = both.max_by_key(|it| it.stars).cloned();
        *self = match best {
            Some(best) if self.counts_par() || other.counts_par() => Self::Both(best),
            best => Self::of(best),
        };
    }
}

/// A way in which one solution can be better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Moves,
    /// Fewer pushes, or a higher score.
    Tally,
}

impl Merit {
    pub const BOTH: [Merit; 2] = [Merit::Moves, Merit::Tally];
}

impl Win {
    pub fn of<W: Puzzle>(attempt: &Attempt<W>) -> Self {
        Self {
            plan: attempt.plan_text(0..attempt.cursor()),
            rating: Rating::of(attempt.appraisal()),
            ..Self::counts_of(attempt)
        }
    }

    /// All but the plan and the rating, which take time to work out.
    pub fn counts_of<W: Puzzle>(attempt: &Attempt<W>) -> Self {
        Self {
            name: String::new(),
            moves: attempt.cursor(),
            tally: attempt.world.tally(attempt.state()),
            mover: attempt.credit(),
            plan: String::new(),
            rating: Rating::Par,
        }
    }

    /// No agent or recording made any of its moves.
    pub fn is_own(&self) -> bool {
        self.mover == Mover::Hand
    }

    pub fn is_same_as(&self, other: &Win) -> bool {
        self.plan == other.plan && self.is_own() == other.is_own()
    }

    /// Lower is better. The other merit settles a tie.
    pub fn rank(&self, merit: Merit) -> (i64, i64) {
        let tally: i64 = match self.tally {
            Some(Tally::Score(score)) => -i64::from(score),
            Some(Tally::Pushes(count) | Tally::Cost(count)) => count.into(),
            None => 0,
        };
        match merit {
            Merit::Moves => (self.moves as i64, tally),
            Merit::Tally => (tally, self.moves as i64),
        }
    }

    /// What a merit is called in this win's world, if the world has it.
    pub fn word_for(&self, merit: Merit) -> Option<&'static str> {
        match merit {
            Merit::Moves => Some("moves"),
            Merit::Tally => self.tally.map(|tally| match tally {
                Tally::Pushes(_) => "pushes",
                Tally::Score(_) => "score",
                Tally::Cost(_) => "cost",
            }),
        }
    }

    /// Without a par there is nothing to earn but the win.
    pub fn most_stars(par: Option<u32>) -> u8 {
        if par.is_some() { 3 } else { 1 }
    }

    /// Only a win by hand has stars, and it has at least one.
    pub fn stars(&self, par: Option<u32>) -> u8 {
        if !self.is_own() {
            return 0;
        }
        let appraised: u8 = self.rating.appraisal().map_or(1, |it| it.stars.clamp(1, 3));
        let par: Option<u32> = par.filter(|_| self.rating.counts_par());
        appraised.max(self.stars_by_par(par))
    }

    /// Three for par or better, two within half as much again, and otherwise one.
    fn stars_by_par(&self, par: Option<u32>) -> u8 {
        let spent: usize = spent(self.moves, self.tally);
        match par.map(|par| par as usize) {
            Some(par) if spent <= par => 3,
            Some(par) if 2 * spent <= 3 * par => 2,
            _ => 1,
        }
    }
}
