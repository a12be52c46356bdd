//! The searches, one after another, that a trace holds.

use std::ops::Range;

use super::{Cost, Order, RecordId};

/// One search from a root: a pass of IDA*, a round of the MUD's, or an explorer's route. Most
/// traces have only one.
#[derive(Clone, Debug)]
pub struct Pass {
    /// `None` for a solver that has an order of its own.
    pub order: Option<Order>,
    /// The step that expands its root.
    pub first_step: u64,
    /// Sampled nodes are not among them.
    pub records: Range<RecordId>,
    /// How many nodes of the pass before are still held.
    pub kept: usize,
    /// The least g + h of all that it cut off.
    pub least_cut_off: Option<f64>,
    /// Each step that gave a plan, and that plan's cost.
    pub goals: Vec<(u64, Cost)>,
}

impl Pass {
    /// The limit on g + h that a pass of IDA* begins with.
    pub fn limit(&self) -> Option<f64> {
        match self.order? {
            Order::Within { limit } => Some(limit),
            _ => None,
        }
    }

    /// The cost of the best plan that was found before `step`.
    pub fn best_before(&self, step: u64) -> Option<Cost> {
        let earlier = self.goals.iter().take_while(|&&(at, _)| at < step);
        earlier.last().map(|&(_, cost)| cost)
    }

    /// The limit in force at `step`. Once there is a plan, only a cheaper one is looked for.
    pub fn limit_at(&self, step: u64) -> Option<f64> {
        let limit: f64 = self.limit()?;
        Some(
            self.best_before(step)
                .map_or(limit, |cost| f64::from(cost) - 1.0),
        )
    }
}

/// The index of the pass that is under way at `step`.
pub(super) fn index_at(passes: &[Pass], step: u64) -> usize {
    let begun: usize = passes.partition_point(|pass| pass.first_step <= step);
    begun.saturating_sub(1)
}
