//! How far the player has got with a whole pack.

use std::sync::Arc;

use super::{Entry, Pack, Progress, Records};
use crate::worlds::LevelKey;

/// Counting reads a file a level, which is worth it only for a pack that can be finished.
const MOST_COUNTED: usize = 200;

/// Each playable level's key, and its par in this pack.
#[derive(Default)]
pub struct Scoreboard(Vec<(LevelKey, Option<u32>)>);

/// A pack's stars: those earned, and all that it has to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stars {
    pub earned: usize,
    pub most: usize,
    /// Every level has been won by hand.
    pub is_complete: bool,
}

impl Scoreboard {
    pub fn of(pack: &Pack) -> Self {
        if pack.entries.len() > MOST_COUNTED {
            return Self::default();
        }
        let level = |entry: &Entry| Some((entry.playable().ok()?.key(), entry.par()));
        Self(pack.entries.iter().filter_map(level).collect())
    }

    /// `None` for a pack that is not counted.
    pub fn stars(&self, records: &Records) -> Option<Stars> {
        let mut stars: Stars = Stars {
            earned: 0,
            most: 0,
            is_complete: true,
        };
        for &(key, par) in &self.0 {
            let progress: Arc<Progress> = records.progress(key);
            let earned: u8 = progress.stars(par);
            stars.earned += usize::from(earned);
            stars.most += usize::from(progress.most_stars(par));
            stars.is_complete &= earned > 0;
        }
        (!self.0.is_empty()).then_some(stars)
    }
}

impl std::fmt::Display for Stars {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "{} of {}",
            self.earned,
            crate::text::counted(self.most, "star", "stars")
        )
    }
}
