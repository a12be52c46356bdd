//! The critique of the worlds that hide nothing, and so have a graph of states to explore.

use rustc_hash::FxHashSet;

use super::best_ways::{BestWays, Deed};
use super::review::{Remark, Review};
use super::variety::Variety;
use crate::critique::report::Rival;
use crate::search::{Glimpse, Place, Stop};
use crate::worlds::{Agent, Choice, Design, Heuristic};

/// A square or a room that could be closed, and what to say if the best solutions do not need it.
pub type Floor = (Place, &'static Remark);

pub trait Charted: Design {
    /// The best of those that never guess too high.
    const HEURISTIC: Heuristic;

    fn floor(&self) -> Vec<Floor>;
    /// What a move from a position to a place does that a designer would notice.
    fn deeds(&self, from: &Glimpse, action: Self::Action, to: Place) -> Vec<Deed>;
    fn rival(variety: Variety<Self::Action>) -> Rival<Self::Action>;
    fn mark_things(review: &mut Review<Self>) -> Result<(), Stop>;
}

/// What needs no search comes first, and the walls, which need one each, come last.
pub fn examine<W: Charted>(review: &mut Review<W>, mark_walls: Option<Stage<W>>) {
    let (trodden, deeds): (FxHashSet<Place>, Vec<Deed>) = follow(review.world, review.best);
    let mut doubtful: Vec<Floor> = Vec::new();
    review.stage(|review| {
        for (place, remark) in review.world.floor() {
            review.check()?;
            if trodden.contains(&place) {
                doubtful.push((place, remark));
            } else {
                review.mark(remark, place);
            }
        }
        Ok(())
    });
    review.stage(W::mark_things);
    let compare = |review: &mut Review<W>| compare_best_ways(review, &deeds, &doubtful);
    match mark_walls {
        Some(mark_walls) => {
            review.stage(compare);
            review.last_stage(mark_walls);
        }
        None => review.last_stage(compare),
    }
}

pub type Stage<W> = fn(&mut Review<W>) -> Result<(), Stop>;

/// The places that a plan comes to, and its deeds.
fn follow<W: Charted>(world: &W, plan: &[W::Action]) -> (FxHashSet<Place>, Vec<Deed>) {
    let mut state: W::State = world.start();
    let mut before: Glimpse = world.glimpse(&state);
    let mut places: FxHashSet<Place> = FxHashSet::from_iter([before.place]);
    let mut deeds: Vec<Deed> = Vec::new();
    for &action in plan {
        let Ok(next) = world.apply(&state, action) else {
            break;
        };
        let after: Glimpse = world.glimpse(&next);
        places.insert(after.place);
        deeds.extend(world.deeds(&before, action, after.place));
        state = next;
        before = after;
    }
    (places, deeds)
}

/// One exploration finds the rival, and decides all the floor that the best plan treads.
fn compare_best_ways<W: Charted>(
    review: &mut Review<W>,
    deeds: &[Deed],
    doubtful: &[Floor],
) -> Result<(), Stop> {
    let world: &W = review.world;
    let choice: Choice = Choice::new(Agent::Astar, W::HEURISTIC);
    let deeds_of = |from: &Glimpse, action: W::Action, to: Place| world.deeds(from, action, to);
    let ways: BestWays<W::Action> = world
        .with_space(&world.start(), choice, |space| {
            BestWays::of(space, review.par, &review.meter, deeds_of)
        })
        .expect("a charted world has a space")?;
    review.rival = W::rival(Variety::of(&ways, deeds));
    for &(place, remark) in doubtful {
        review.check()?;
        if ways.can_avoid(place) {
            review.mark(remark, place);
        }
    }
    Ok(())
}
