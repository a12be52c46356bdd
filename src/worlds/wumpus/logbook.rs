//! How a player has gone about one cave, over every try. The stars follow from it.
//!
//! What has been seen cannot be unseen, so no undo, restart or quit takes anything out. It cuts both
//! ways: what was felt on an earlier try still counts toward a proof.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Action, Expedition, Flags, Knowledge, Squares, Wumpus};
use crate::worlds::grid::Cell;
use crate::worlds::{Appraisal, Ending, Puzzle};

pub const FULL_STARS: u8 = 3;

/// A way of losing stars, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Lapse {
    Died,
    ClimbedOut,
    SawEditor,
    /// An agent's moves or a recording's.
    Watched,
    Gambled,
    /// Fired to learn where the Wumpus is, took it back, and fired another way.
    SecondArrow,
    /// A hint, the flags or the probabilities.
    SawProof,
}

impl Lapse {
    /// Having seen the cave leaves one star. The others cost one each.
    fn cost(self) -> u8 {
        match self {
            Lapse::Died | Lapse::ClimbedOut | Lapse::SawEditor | Lapse::Watched => 2,
            Lapse::Gambled | Lapse::SecondArrow | Lapse::SawProof => 1,
        }
    }

    /// Whether it shows what the cave holds, or the way through it.
    pub fn spoils(self) -> bool {
        self.cost() > 1
    }

    /// What follows "You".
    fn words(self) -> &'static str {
        match self {
            Lapse::Died => "died here, and saw the cave",
            Lapse::ClimbedOut => "climbed out early, and saw the cave",
            Lapse::SawEditor => "saw the cave in the editor",
            Lapse::Watched => "were shown the way",
            Lapse::Gambled => "took a risk while a square was proved safe",
            Lapse::SecondArrow => "tried the one arrow two ways",
            Lapse::SawProof => "were shown a proof",
        }
    }
}

/// All that bears on a cave's stars.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Logbook {
    /// Every square that the explorer has stood on and lived.
    trodden: Squares,
    /// The paths of the arrows that were fired on a guess.
    guessed: Squares,
    lapses: BTreeSet<Lapse>,
}

impl Logbook {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn note(&mut self, lapse: Lapse) {
        self.lapses.insert(lapse);
    }

    pub fn has(&self, lapse: Lapse) -> bool {
        self.lapses.contains(&lapse)
    }

    /// Takes in what another copy of the game has logged.
    pub fn merge(&mut self, other: &Self) {
        self.trodden = self.trodden | other.trodden;
        self.guessed = self.guessed | other.guessed;
        self.lapses.extend(&other.lapses);
    }

    pub fn is_spoilt(&self) -> bool {
        self.lapses.iter().any(|lapse| lapse.spoils())
    }

    /// The most that a win can still earn.
    pub fn stars(&self) -> u8 {
        let lost: u8 = self.lapses.iter().map(|lapse| lapse.cost()).sum();
        FULL_STARS.saturating_sub(lost).max(1)
    }

    pub fn stars_after(&self, lapse: Lapse) -> u8 {
        let mut after: Self = self.clone();
        after.note(lapse);
        after.stars()
    }

    /// Why stars are lost, if any are.
    pub fn loss(&self) -> Option<String> {
        let mut lapses = self.lapses.iter();
        let gravest: &Lapse = lapses.next()?;
        Some(match lapses.next().filter(|_| gravest.cost() == 1) {
            Some(next) => format!("You {}, and {}.", gravest.words(), next.words()),
            None => format!("You {}.", gravest.words()),
        })
    }

    pub fn appraisal(&self) -> Appraisal {
        let clean = || "You never died, and took no needless risk.".to_owned();
        Appraisal {
            stars: self.stars(),
            reason: self.loss().unwrap_or_else(clean),
        }
    }

    /// Logs a line of play from the start. Logging it again changes nothing.
    pub fn follow(&mut self, cave: &Wumpus, plan: impl IntoIterator<Item = Action>) {
        let mut state: Expedition = cave.start();
        for action in plan {
            let Ok(next) = cave.apply(&state, action) else {
                return;
            };
            let (before, after): (&Knowledge, &Knowledge) = (&state.knowledge, &next.knowledge);
            if before.has_arrow && !after.has_arrow {
                self.log_shot(cave, before, after.flight);
            }
            if !(self.trodden | before.visited).contains(after.pose.at) {
                self.log_step(cave, before, after.pose.at);
            }
            self.trodden = self.trodden | after.visited;
            match next.ending {
                Some(Ending::Died) => self.note(Lapse::Died),
                Some(Ending::Left) => self.note(Lapse::ClimbedOut),
                Some(Ending::Won) | None => {}
            }
            state = next;
        }
    }

    fn log_step(&mut self, cave: &Wumpus, known: &Knowledge, cell: Cell) {
        let known: Knowledge = self.recalled(cave, known);
        let safe: Squares = Flags::of(&known).unwrap_or_default().safe;
        if !safe.contains(cell) && !(safe & known.fringe()).is_empty() {
            self.note(Lapse::Gambled);
        }
    }

    /// Whether a guess has been made with the arrow already, along another path.
    pub fn is_second_arrow(&self, flight: Squares) -> bool {
        !self.guessed.is_empty() && !(flight - self.guessed).is_empty()
    }

    /// A shot that tells nothing, or next to nothing, may be taken back freely: one whose result is
    /// sure, and a miss before the Wumpus has been smelt.
    fn log_shot(&mut self, cave: &Wumpus, known: &Knowledge, flight: Squares) {
        let known: Knowledge = self.recalled(cave, known);
        let lairs: Squares = Flags::of(&known).unwrap_or_default().maybe_wumpus;
        let is_hit: bool = flight.iter().any(|cell| cave.grid[cell].wumpus);
        let is_sure: bool = (lairs & flight).is_empty() || (lairs - flight).is_empty();
        let is_guess: bool = !is_sure && (is_hit || !known.stenches.is_empty());
        if (is_guess || is_hit) && self.is_second_arrow(flight) {
            self.note(Lapse::SecondArrow);
        }
        if is_guess {
            self.guessed = self.guessed | flight;
        }
    }

    /// What one line knows, with all that was felt and heard on the others.
    fn recalled(&self, cave: &Wumpus, known: &Knowledge) -> Knowledge {
        let mut all: Knowledge = known.clone();
        // Another line may have walked over the Wumpus, dead.
        all.is_wumpus_alive = false;
        for cell in ((self.trodden & known.cave()) - known.visited).iter() {
            all.pose.at = cell;
            all.sense(cave.percepts_at(cell, known.has_gold));
        }
        let lair: Squares = cave.grid.cells_where(|tile| tile.wumpus).collect();
        for searched in [self.trodden, self.guessed] {
            all.wumpus_sites = if (searched & lair).is_empty() {
                all.wumpus_sites - searched
            } else {
                all.wumpus_sites & searched
            };
        }
        all.is_wumpus_alive = known.is_wumpus_alive;
        all.pose = known.pose;
        all
    }
}
