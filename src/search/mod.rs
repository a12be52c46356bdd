//! The search algorithms. They know no world, only a [`Problem`].

mod best_first;
mod bidirectional;
mod budget;
mod glimpse;
mod ida_star;
mod interner;
mod ledgers;
mod nodes;
mod observer;
mod order;
mod pass;
mod places;
mod record;
mod report;
mod thinned;
mod trace;
mod turns;
mod uninformed;

pub use best_first::best_first;
pub use bidirectional::bidirectional;
pub use budget::{Budget, Meter, Stop};
pub use glimpse::{Detail, Glimpse, Place};
pub use ida_star::ida_star;
pub use interner::{IdTable, Interner, SetId};
pub use ledgers::Ledgers;
pub use observer::{End, Observer, Unobserved};
pub use order::{Order, Priority};
pub use pass::Pass;
pub use places::Standing;
pub use record::{Record, RecordId};
pub use report::{Report, Status};
pub use trace::Trace;
pub use turns::Turn;
pub use uninformed::{breadth_first, depth_first, distances_to_goal};

/// What a move or a plan costs.
pub type Cost = u32;

/// Why the goal cannot be reached from a state, in words for whoever watches.
pub type DeadEnd = &'static str;

/// A start, a goal test and the moves between states.
///
/// Methods take `&mut self` so that a problem may keep its large states in an [`Interner`].
pub trait Problem {
    type State: Copy + Eq + std::hash::Hash;
    type Action: Copy;

    /// Small expansions between two looks at the budget: lower where they are expensive.
    const CHECK_EVERY: u64 = 1024;

    fn start(&mut self) -> Self::State;
    fn is_goal(&self, state: Self::State) -> bool;
    /// Adds the moves out of `state`, in the order they should be tried.
    fn successors(&mut self, state: Self::State, moves: &mut Moves<Self>);
    /// The cost still to pay, or the reason that the goal is out of reach.
    fn estimate(&mut self, state: Self::State) -> Result<f32, DeadEnd>;
    fn glimpse(&self, state: Self::State) -> Glimpse;

    /// How to show a state that has just been reached from `parent`.
    fn glimpse_after(&self, _parent: Self::State, state: Self::State) -> Glimpse {
        self.glimpse(state)
    }
    /// Pruning that even the algorithms without a heuristic use.
    fn dead_end(&self, _state: Self::State) -> Option<DeadEnd> {
        None
    }
    /// How many states there are, if [`Problem::number`] can index an array in place of hashing.
    fn state_count(&self) -> Option<usize> {
        None
    }
    fn number(&self, _state: Self::State) -> usize {
        0
    }
    /// How many small expansions the last one was worth, beyond the moves that it gave.
    fn extra_work(&self) -> usize {
        0
    }
    /// Memory that the problem has taken since the search began.
    fn bytes(&self) -> usize {
        0
    }
}

/// Moves out of a state: each an action, the state that it leads to, and its cost.
pub type Moves<P> = Vec<(<P as Problem>::Action, <P as Problem>::State, Cost)>;

/// A problem with one goal state, whose moves all cost the same and can be listed backward.
pub trait Reversible: Problem {
    fn goal(&self) -> Self::State;
    /// Adds each state that leads to `state`, with the action that does so.
    fn predecessors(&mut self, state: Self::State, moves: &mut Moves<Self>);
}
