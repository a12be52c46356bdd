//! A route through the rooms as a search problem.

use rustc_hash::FxHashSet;

use super::bags::Bags;
use super::graph::{Graph, Way};
use super::{Action, ItemId};
use crate::search::{DeadEnd, Detail, Glimpse, Moves, Place, Problem, Reversible, SetId};

/// A room, and what is carried of the items that matter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct JourneyState {
    pub room: Place,
    pub bag: SetId,
}

/// The search for a route to a room, picking things up and trading on the way.
pub struct Journey<'a, F> {
    pub graph: &'a Graph,
    pub from: Place,
    pub is_destination: &'a F,
    /// The room that the landmarks, or a search from both ends, aim at. Without one h is 0.
    pub target: Option<Place>,
    pub bags: Bags<'a>,
    /// Of the keys that the bags keep no count of, those whose locks stand open.
    pub open: &'a FxHashSet<ItemId>,
    /// Without pruning, a room that the landmarks show to be cut off is guessed to be near.
    pub prunes: bool,
    /// Whether picking up what every plan needs is the only move where it lies.
    pub takes_on_sight: bool,
}

impl<F: Fn(Place) -> bool> Journey<'_, F> {
    /// Being in a room with the bag that the journey began with.
    pub fn at(&self, room: Place) -> JourneyState {
        JourneyState {
            room,
            bag: self.bags.first,
        }
    }

    #[inline]
    fn can_pass(&self, way: &Way, bag: SetId) -> bool {
        way.key.is_none_or(|key| {
            let is_held: Option<bool> = self.bags.holds(bag, key);
            is_held.unwrap_or_else(|| self.open.contains(&key))
        })
    }
}

impl<F: Fn(Place) -> bool> Problem for Journey<'_, F> {
    type State = JourneyState;
    type Action = Action;

    fn start(&mut self) -> JourneyState {
        self.at(self.from)
    }

    fn is_goal(&self, state: JourneyState) -> bool {
        (self.is_destination)(state.room) && self.bags.missing(state.bag) == 0
    }

    #[inline]
    fn successors(&mut self, state: JourneyState, moves: &mut Moves<Self>) {
        let JourneyState { room, bag } = state;
        let has_items: bool = !self.bags.never_change();
        if has_items && !self.takes_on_sight {
            self.bags.musts(bag, room, |action, bag| {
                moves.push((action, JourneyState { room, bag }, 1));
            });
        } else if has_items && let Some((action, bag)) = self.bags.must(bag, room) {
            moves.push((action, JourneyState { room, bag }, 1));
            return;
        }
        for way in self.graph.ways_from(room) {
            if self.can_pass(way, bag) {
                let room: Place = way.room;
                moves.push((Action::Go(way.dir), JourneyState { room, bag }, way.cost));
            }
        }
        if has_items {
            self.bags.choices(bag, room, |action, bag| {
                moves.push((action, JourneyState { room, bag }, 1));
            });
        }
    }

    /// A move that gains an item gains no ground, and gains one item only.
    #[inline]
    fn estimate(&mut self, state: JourneyState) -> Result<f32, DeadEnd> {
        let Some(target) = self.target else {
            return Ok(0.0);
        };
        let walk: i32 = self
            .graph
            .at_least(state.room, target)
            .or((!self.prunes).then_some(0))
            .ok_or("no way leads from there to the goal")?;
        Ok((walk as u32 + self.bags.missing(state.bag)) as f32)
    }

    fn glimpse(&self, state: JourneyState) -> Glimpse {
        Glimpse::at(state.room).with(Detail::Carrying(self.bags.contents(state.bag)))
    }

    fn state_count(&self) -> Option<usize> {
        self.bags.never_change().then_some(self.graph.rooms())
    }

    fn number(&self, state: JourneyState) -> usize {
        state.room as usize
    }

    fn extra_work(&self) -> usize {
        self.bags.looked_at
    }

    fn bytes(&self) -> usize {
        self.bags.bytes()
    }
}

/// Only for a quest that needs no item, among exits that all cost 1.
impl<F: Fn(Place) -> bool> Reversible for Journey<'_, F> {
    fn goal(&self) -> JourneyState {
        self.at(self.target.unwrap_or(self.from))
    }

    fn predecessors(&mut self, state: JourneyState, moves: &mut Moves<Self>) {
        let ways = self.graph.ways_into(state.room).iter();
        moves.extend(ways.map(|way| (Action::Go(way.dir), self.at(way.room), 1)));
    }
}
