//! Finding what does not matter in a level, and a rival to its best solution.

mod best_ways;
mod caves;
mod charted;
mod detours;
mod realm_things;
mod realms;
mod review;
mod towers;
mod variety;
mod warehouse_boxes;
mod warehouses;

use super::report::Critique;
use crate::search::Budget;
use crate::worlds::Design;
use review::Review;

/// A world whose levels the solver can criticise.
pub trait Critic: Design {
    fn examine(review: &mut Review<Self>);
}

/// `best` is the verdict's plan: one that is proved best or, in a cave, the cautious agent's.
/// `tell` gets each better-informed critique.
pub fn critique<W: Critic>(
    world: &W,
    best: &[W::Action],
    budget: &Budget,
    mut tell: impl FnMut(&Critique<W::Action>),
) -> Critique<W::Action> {
    let mut review: Review<W> = Review::new(world, best, budget, &mut tell);
    W::examine(&mut review);
    review.finish()
}
