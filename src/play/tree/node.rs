//! One node of a tree, and what has become of it by a step.

use glam::DVec2;

use crate::search::{End, RecordId};

/// A node's index in its tree.
pub type NodeIndex = usize;

/// What has become of a node. Where several share a speck of the screen, the greatest is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// A cheaper way to its position was found while it waited.
    Superseded,
    Pruned,
    /// It is beyond the limit of this pass.
    CutOff,
    Expanded,
    Frontier,
    /// It is on the way that the search found.
    Planned,
    Current,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub record: RecordId,
    pub parent: Option<NodeIndex>,
    pub root: End,
    /// Its column, and its depth.
    pub at: DVec2,
    pub(super) born: u64,
    /// The step at which it left the frontier, and how. One that never joined left at once.
    pub(super) left: Option<(u64, Fate)>,
    /// The step from which it is known to be on the plan.
    pub(super) planned: Option<u64>,
}

impl Node {
    /// There is none until it has been generated.
    pub fn fate(&self, step: u64) -> Option<Fate> {
        if step < self.born {
            return None;
        }
        Some(match self.left {
            _ if self.planned.is_some_and(|since| since <= step) => Fate::Planned,
            Some((at, Fate::Expanded)) if at == step => Fate::Current,
            Some((at, fate)) if at <= step => fate,
            _ => Fate::Frontier,
        })
    }

    pub fn expanded_at(&self) -> Option<u64> {
        let (step, fate) = self.left?;
        (fate == Fate::Expanded).then_some(step)
    }

    /// The step that expanded it or, failing that, the one that settled what it is.
    pub fn moment(&self) -> u64 {
        self.left.map_or(self.born, |(step, _)| step)
    }
}
