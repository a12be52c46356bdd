//! The best edit of each kind so far. Offering one of a kind keeps the suggestions varied.

use std::cmp::Ordering;

use super::Suggestion;

const MOST_OFFERED: usize = 4;

/// A suggestion, with what ranks it.
pub struct Finalist<W> {
    pub suggestion: Suggestion<W>,
    pub kind: usize,
    pub score: f64,
    /// Its place in the list of edits, so that a tie does not turn on which thread was quicker.
    pub number: usize,
}

impl<W> Finalist<W> {
    /// The better comes first. An unproved score may be too high, so it yields to any proved one.
    fn compare(&self, other: &Self) -> Ordering {
        (other.suggestion.is_proved.cmp(&self.suggestion.is_proved))
            .then(other.score.total_cmp(&self.score))
            .then(other.suggestion.par.cmp(&self.suggestion.par))
            .then(self.number.cmp(&other.number))
    }
}

/// The best first.
pub struct Shortlist<W>(Vec<Finalist<W>>);

impl<W: Clone> Shortlist<W> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Tells whether the list has changed.
    pub fn offer(&mut self, new: Finalist<W>) -> bool {
        let rank: usize = self.0.partition_point(|old| old.compare(&new).is_lt());
        if rank == MOST_OFFERED || self.0[..rank].iter().any(|old| old.kind == new.kind) {
            return false;
        }
        self.0.retain(|old| old.kind != new.kind);
        self.0.insert(rank, new);
        self.0.truncate(MOST_OFFERED);
        true
    }

    /// The score under which an edit of this kind cannot get on the list.
    pub fn bar(&self, kind: usize) -> f64 {
        let rival: Option<&Finalist<W>> = self.0.iter().find(|old| old.kind == kind);
        rival
            .or(self.0.get(MOST_OFFERED - 1))
            .filter(|rival| rival.suggestion.is_proved)
            .map_or(0.0, |rival| rival.score)
    }

    pub fn suggestions(&self) -> Vec<Suggestion<W>> {
        self.0.iter().map(|it| it.suggestion.clone()).collect()
    }
}
