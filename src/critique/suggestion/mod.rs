//! Small edits that make a level more demanding.

mod demand;
mod improvable;
mod mud;
mod nario;
mod obvious;
mod rounds;
mod shortlist;
mod sites;
mod sokoban;
mod weighing;
mod wumpus;

pub use improvable::Improvable;
use rounds::Rounds;
use weighing::{Solvers, Weighed, Weight, part_of};

use crate::search::{Budget, Meter, Place};

/// A level that is one small edit away, and can be won.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion<W> {
    pub level: W,
    /// The edit, such as "Add a wall".
    pub words: String,
    /// Why it is better, such as "2 more turns of a box".
    pub gain: String,
    /// Where the edit is, in the new level. For a move, the old place and then the new one.
    pub places: Vec<Place>,
    pub par: u32,
    /// False where the search for the par could not finish, so that a shorter way may exist.
    pub is_proved: bool,
}

/// The best few, the best first. `tell` gets the best so far whenever they change, and now and then
/// between, with how many edits have been tried and how many there are. It is never called for a
/// level that has faults or no goal, or that is itself too much for the budget.
pub fn suggest<W: Improvable>(
    world: &W,
    budget: &Budget,
    tell: impl FnMut(&[Suggestion<W>], usize, usize),
) -> Vec<Suggestion<W>> {
    if !world.faults().is_empty() || !world.has_goal() {
        return Vec::new();
    }
    let meter: Meter = budget.start();
    for (solvers, share) in [(Solvers::Exact, 8), (Solvers::Strong, 4)] {
        let part: Meter = part_of(&meter, budget.time / share).start();
        let before: Option<Weight<W::Action>> = match solvers.weigh(world, 0.0, &part) {
            Weighed::Won(weight) => Some(weight),
            Weighed::Lost => None,
            Weighed::TooEasy | Weighed::Unknown => continue,
        };
        return Rounds::new(world, before, meter).run(part.elapsed(), tell);
    }
    Vec::new()
}
