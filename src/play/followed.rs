//! Where a program's plan runs in the tree of its search.

use crate::search::{Cost, Glimpse, RecordId, Trace};
use crate::worlds::{Space, StateId};

/// The last node that the plan shares with the tree. That is its goal, unless it leaves the tree:
/// the tree holds the first of the cheapest ways to each state, and a program may take another.
pub struct Followed(pub RecordId);

impl Followed {
    pub fn of<A: Copy + PartialEq>(
        space: &mut dyn Space<A>,
        trace: &Trace,
        plan: &[A],
    ) -> Option<Self> {
        trace.records().first()?;
        let mut node: RecordId = 0;
        let mut state: StateId = space.start();
        let mut moves: Vec<(A, StateId, Cost)> = Vec::new();
        for &action in plan {
            moves.clear();
            space.successors(state, &mut moves);
            let Some(&(_, next, cost)) = moves.iter().find(|made| made.0 == action) else {
                break;
            };
            let g: Cost = trace.record(node).g.saturating_add(cost);
            let glimpse: Glimpse = space.glimpse_after(state, next);
            let is_next =
                |&id: &RecordId| trace.record(id).g == g && trace.record(id).glimpse == glimpse;
            let Some(child) = trace.children(node).find(is_next) else {
                break;
            };
            node = child;
            state = next;
        }
        Some(Self(node))
    }
}
