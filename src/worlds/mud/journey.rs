//! A route through the rooms as a search problem.

use super::graph::Graph;
use super::{Action, ItemId, Mud, Whereabouts};
use crate::search::{DeadEnd, Glimpse, Interner, Moves, Place, Problem, Reversible, SetId};
use crate::worlds::Heuristic;

/// A room, and which of the useful items are carried.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct JourneyState {
    room: Place,
    bag: SetId,
}

const FIRST_BAG: SetId = SetId(0);

/// The search for a route to a room, picking up keys and quest items on the way.
pub struct Journey<'a, F> {
    mud: &'a Mud,
    graph: &'a Graph,
    from: &'a Whereabouts,
    is_destination: F,
    /// The destination, when there is only one.
    target: Option<Place>,
    heuristic: Heuristic,
    /// The keys and quest items still to be had, sorted. Nothing else is worth picking up, and
    /// nothing is worth dropping.
    useful: Vec<ItemId>,
    /// Indexes into `useful` of what the quest asks for.
    needed: Vec<usize>,
    /// For each of `useful`, whether it is carried.
    bags: Interner<bool>,
}

pub fn on_quest<'a>(
    mud: &'a Mud,
    from: &'a Whereabouts,
    heuristic: Heuristic,
) -> Option<Journey<'a, impl Fn(Place) -> bool>> {
    let room: Place = mud.quest_room()?;
    let carrying: &[ItemId] = &mud.realm.quest.as_ref()?.carrying;
    Some(Journey {
        target: Some(room),
        heuristic,
        ..Journey::new(mud, from, move |place| place == room, carrying)
    })
}

impl<'a, F: Fn(Place) -> bool> Journey<'a, F> {
    pub fn to_any(mud: &'a Mud, from: &'a Whereabouts, is_destination: F) -> Self {
        Self::new(mud, from, is_destination, &[])
    }

    fn new(mud: &'a Mud, from: &'a Whereabouts, is_destination: F, carrying: &[ItemId]) -> Self {
        let graph = mud.graph();
        let mut useful: Vec<ItemId> = graph
            .keys
            .iter()
            .chain(carrying)
            .copied()
            .filter(|item| !from.carried.contains(item))
            .collect();
        useful.sort_unstable();
        useful.dedup();
        let needed = (0..useful.len())
            .filter(|&index| carrying.contains(&useful[index]))
            .collect();
        let mut bags = Interner::new(useful.len());
        bags.intern(&vec![false; useful.len()]);
        Self {
            mud,
            graph,
            from,
            is_destination,
            target: None,
            heuristic: Heuristic::Zero,
            useful,
            needed,
            bags,
        }
    }

    pub fn estimate_from(&mut self, room: Place) -> Option<f32> {
        self.estimate(JourneyState {
            room,
            bag: FIRST_BAG,
        })
        .ok()
    }

    /// The index of a useful item that is not in the bag.
    fn lacks(&self, bag: SetId, item: ItemId) -> Option<usize> {
        self.useful
            .binary_search(&item)
            .ok()
            .filter(|&index| !self.bags.get(bag)[index])
    }

    fn missing(&self, bag: SetId) -> usize {
        self.needed
            .iter()
            .filter(|&&index| !self.bags.get(bag)[index])
            .count()
    }
}

impl<F: Fn(Place) -> bool> Problem for Journey<'_, F> {
    type State = JourneyState;
    type Action = Action;

    fn start(&mut self) -> JourneyState {
        JourneyState {
            room: self.from.room,
            bag: FIRST_BAG,
        }
    }

    fn is_goal(&self, state: JourneyState) -> bool {
        (self.is_destination)(state.room) && self.missing(state.bag) == 0
    }

    #[inline]
    fn successors(&mut self, state: JourneyState, moves: &mut Moves<Self>) {
        for way in self.graph.ways_from(state.room) {
            if way
                .key
                .is_none_or(|key| self.lacks(state.bag, key).is_none())
            {
                moves.push((
                    Action::Go(way.dir),
                    JourneyState {
                        room: way.room,
                        ..state
                    },
                    1,
                ));
            }
        }
        if self.useful.is_empty() {
            return;
        }
        for &item in self.mud.items_in(self.from, state.room) {
            if let Some(index) = self.lacks(state.bag, item) {
                let mut bag = self.bags.get(state.bag).to_vec();
                bag[index] = true;
                let (bag, _) = self.bags.intern(&bag);
                moves.push((Action::Get(item), JourneyState { bag, ..state }, 1));
            }
        }
    }

    #[inline]
    fn estimate(&mut self, state: JourneyState) -> Result<f32, DeadEnd> {
        let target: Place = match self.target {
            Some(target) if self.heuristic == Heuristic::Landmarks => target,
            _ => return Ok(0.0),
        };
        let moves = self
            .graph
            .at_least(state.room, target)
            .ok_or("no way leads from there to the goal")?;
        Ok((moves as usize + self.missing(state.bag)) as f32)
    }

    fn glimpse(&self, state: JourneyState) -> Glimpse {
        Glimpse::at(state.room)
    }

    fn state_count(&self) -> Option<usize> {
        self.useful.is_empty().then_some(self.mud.realm.rooms.len())
    }

    fn number(&self, state: JourneyState) -> usize {
        state.room as usize
    }

    fn bytes(&self) -> usize {
        self.bags.bytes()
    }
}

/// Only for a quest that needs no item.
impl<F: Fn(Place) -> bool> Reversible for Journey<'_, F> {
    fn goal(&self) -> JourneyState {
        JourneyState {
            room: self.target.unwrap_or(self.from.room),
            bag: FIRST_BAG,
        }
    }

    fn predecessors(&mut self, state: JourneyState, moves: &mut Moves<Self>) {
        let ways = self.graph.ways_into(state.room).iter();
        moves.extend(ways.map(|way| {
            (
                Action::Go(way.dir),
                JourneyState {
                    room: way.room,
                    ..state
                },
                1,
            )
        }));
    }
}
