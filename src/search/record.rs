//! One node of a trace.

use super::{Cost, DeadEnd, End, Glimpse};

pub(super) const NEVER: u64 = u64::MAX;

/// A record's index in its trace. Records are numbered in the order of their generation.
pub type RecordId = u32;

/// One node, with the steps at which it joined and left the frontier.
#[derive(Clone, Debug)]
pub struct Record {
    pub glimpse: Glimpse,
    pub parent: Option<RecordId>,
    /// Which tree of a bidirectional search it is in.
    pub root: End,
    pub g: Cost,
    /// The estimate, or why the node was pruned. NaN for a sampled node, whose estimate is not
    /// kept.
    pub h: Result<f32, DeadEnd>,
    /// Its g + h was over the limit of its pass, so it never joined the frontier.
    pub is_cut_off: bool,
    pub(super) generated_at: u64,
    pub(super) expanded_at: u64,
    pub(super) superseded_at: u64,
}

impl Record {
    /// The first step at which it is to be seen. The root of a later pass comes with that pass.
    pub fn generated_at(&self) -> u64 {
        self.generated_at
    }

    pub fn expanded_at(&self) -> Option<u64> {
        Some(self.expanded_at).filter(|&step| step != NEVER)
    }

    /// When a cheaper way to its state or to the goal took its place.
    pub fn superseded_at(&self) -> Option<u64> {
        Some(self.superseded_at).filter(|&step| step != NEVER)
    }

    pub fn is_expanded(&self, step: u64) -> bool {
        self.expanded_at <= step
    }

    /// Whether it joined the frontier, being neither pruned nor cut off.
    pub fn is_kept(&self) -> bool {
        self.h.is_ok() && !self.is_cut_off
    }

    /// For a step of its own pass.
    pub fn is_in_frontier(&self, step: u64) -> bool {
        self.is_kept()
            && self.generated_at <= step
            && step < self.expanded_at.min(self.superseded_at)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.glimpse.heap_bytes() + 16
    }
}
