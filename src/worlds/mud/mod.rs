//! The MUD: rooms joined by exits, with items, locks and a quest.

mod bags;
pub mod circle;
pub mod console;
mod design;
mod destination;
pub mod editing;
mod errand;
mod faults;
mod features;
mod generator;
mod graph;
mod insight;
mod journey;
pub mod json;
pub mod layout;
mod market;
mod reach;
mod realm;
mod revision;
mod rules;
mod served;
mod stars;
mod stroll;
mod warnings;

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use errand::Errand;
pub use features::{Person, Scenery, Terrain, Trade, Zone};
use graph::Graph;
pub use graph::Way;
use layout::Layout;
pub use realm::{
    Direction, Exit, Item, ItemId, MOST_COST, MOST_ROOMS, Quest, Realm, Room, RoomId, Spot,
};
pub use rules::{Action, Whereabouts};

use super::{
    Agent, AgentReport, Appraisal, Choice, Ending, Fault, Heuristic, MoveError, PlanError, Puzzle,
    Space, Tally,
};
use crate::search::{self, Budget, Glimpse, Meter, Observer, Place, Report};

/// A realm, with what is worked out from it once.
#[derive(Clone, Debug)]
pub struct Mud {
    realm: Realm,
    /// The quest is only a destination that the player chose, and wins nothing.
    is_roaming: bool,
    graph: OnceLock<Graph>,
    layout: OnceLock<Layout>,
    /// How many different items the quest asks for.
    asked: usize,
}

impl Eq for Mud {}

impl PartialEq for Mud {
    fn eq(&self, other: &Self) -> bool {
        self.realm == other.realm
    }
}

/// Why a start or a destination cannot be changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RerouteError {
    #[error("there is no room {0}")]
    NoSuchRoom(RoomId),
}

impl Mud {
    pub fn new(mut realm: Realm) -> Self {
        realm.normalize();
        let carrying = realm.quest.iter().flat_map(|quest| &quest.carrying);
        Self {
            asked: carrying.collect::<FxHashSet<&ItemId>>().len(),
            realm,
            is_roaming: false,
            graph: OnceLock::new(),
            layout: OnceLock::new(),
        }
    }

    pub fn realm(&self) -> &Realm {
        &self.realm
    }

    pub fn room(&self, place: Place) -> &Room {
        &self.realm.rooms[place as usize]
    }

    pub fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| Layout::of(self))
    }

    pub fn graph(&self) -> &Graph {
        self.graph.get_or_init(|| Graph::of(&self.realm))
    }

    /// The same rooms with another start or another room to reach.
    pub fn rerouted(&self, from: Option<RoomId>, to: Option<RoomId>) -> Result<Self, RerouteError> {
        if let Some(missing) = [from, to]
            .into_iter()
            .flatten()
            .find(|&id| self.realm.place_of(id).is_none())
        {
            return Err(RerouteError::NoSuchRoom(missing));
        }
        let mut rerouted = self.clone();
        rerouted.realm.start = from.or(self.realm.start);
        if let Some(room) = to {
            rerouted.asked = 0;
            rerouted.realm.quest = Some(Quest {
                room,
                carrying: Vec::new(),
            });
        }
        Ok(rerouted)
    }

    fn needs_items(&self) -> bool {
        !self.graph().keys.is_empty() || self.asked > 0
    }

    /// Whether the quest turns on what the player works out, which a route would give away.
    pub fn is_won_by_clues(&self) -> bool {
        let is_a_test = |room: &Room| room.warned_of || room.trades().next().is_some();
        self.has_quest() && self.realm.rooms.iter().any(is_a_test)
    }

    pub fn quest_room(&self) -> Option<Place> {
        self.realm.place_of(self.realm.quest.as_ref()?.room)
    }

    /// The route of fewest moves to the nearest room that is `wanted`, keys fetched on the way.
    pub fn route(&self, from: &Whereabouts, wanted: impl Fn(Place) -> bool) -> Report<Action> {
        let errand = Errand {
            mud: self,
            from,
            is_destination: wanted,
            target: None,
            carrying: &[],
        };
        errand.run(
            Budget::seconds(2).start(),
            |_| 1,
            |journey, meter| search::breadth_first(journey, meter, &mut search::Unobserved),
        )
    }

    /// The rest of the quest. A search that `is_aimed` knows which room it is making for.
    fn quest_from<'a>(
        &'a self,
        from: &'a Whereabouts,
        is_aimed: bool,
    ) -> Option<Errand<'a, impl Fn(Place) -> bool>> {
        let goal: Place = self.quest_room()?;
        Some(Errand {
            mud: self,
            from,
            is_destination: move |room: Place| room == goal,
            target: is_aimed.then_some(goal),
            carrying: &self.realm.quest.as_ref()?.carrying,
        })
    }
}

impl Puzzle for Mud {
    type State = Whereabouts;
    type Action = Action;

    const NAME: &str = "MUD";
    const AUTO: &str =
        "Breadth-first where every exit is plain, and A* among locks and tolls. Least cost.";
    const HEURISTICS: &[Heuristic] = &[Heuristic::Landmarks, Heuristic::Zero];

    fn faults(&self) -> Vec<Fault> {
        self.realm.faults()
    }

    fn canonical_text(&self) -> String {
        self.realm.canonical_text()
    }

    fn start(&self) -> Whereabouts {
        let room = self
            .realm
            .start
            .and_then(|id| self.realm.place_of(id))
            .unwrap_or(0);
        Whereabouts::empty_handed(room)
    }

    fn apply(&self, state: &Whereabouts, action: Action) -> Result<Whereabouts, MoveError> {
        let mut next: Whereabouts = state.clone();
        self.advance(&mut next, action)?;
        Ok(next)
    }

    fn ending(&self, state: &Whereabouts) -> Option<Ending> {
        let quest: &Quest = self.realm.quest.as_ref().filter(|_| !self.is_roaming)?;
        if self.room(state.room).id != quest.room || state.carried.len() < self.asked {
            return None;
        }
        let carried: FxHashSet<&ItemId> = state.carried.iter().collect();
        let is_done: bool = quest.carrying.iter().all(|item| carried.contains(item));
        is_done.then_some(Ending::Won)
    }

    fn is_goal(&self, state: &Whereabouts) -> bool {
        self.ending(state).is_some() || self.destination() == Some(state.room)
    }

    fn glimpse(&self, state: &Whereabouts) -> Glimpse {
        Glimpse::at(state.room)
    }

    fn tally(&self, state: &Whereabouts) -> Option<Tally> {
        self.graph().has_costs.then_some(Tally::Cost(state.cost))
    }

    fn appraise(&self, plan: &[Action]) -> Option<Appraisal> {
        stars::appraise(self, plan)
    }

    fn needs_version_2(&self) -> bool {
        self.realm.has_features()
    }

    fn has_goal(&self) -> bool {
        self.realm.quest.is_some()
    }

    fn name_of(&self, place: Place) -> String {
        self.room(place).title()
    }

    fn read_plan(text: &str) -> Result<Vec<Action>, PlanError> {
        let read = |word: &str| {
            let action = match word.to_ascii_lowercase().split_once(':') {
                Some(("get", id)) => id.parse().ok().map(Action::Get),
                Some(("drop", id)) => id.parse().ok().map(Action::Drop),
                Some(("trade", id)) => id.parse().ok().map(Action::Trade),
                _ => Direction::from_word(word).map(Action::Go),
            };
            action.ok_or_else(|| PlanError::UnknownMove {
                word: word.to_owned(),
                known: "n s e w u d ne nw se sw, get:ID, drop:ID and trade:ID",
            })
        };
        text.split_whitespace().map(read).collect()
    }

    fn write_plan(&self, _: &Whereabouts, plan: &[Action]) -> String {
        let word = |action: &Action| match action {
            Action::Go(dir) => dir.letters().to_owned(),
            Action::Get(item) => format!("get:{item}"),
            Action::Drop(item) => format!("drop:{item}"),
            Action::Trade(item) => format!("trade:{item}"),
        };
        plan.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    fn agents(&self) -> Vec<Agent> {
        // Searching backward needs one goal state, and with items to carry there are many.
        let is_reversible: bool = !self.needs_items() && !self.graph().has_costs;
        Agent::GENERAL
            .into_iter()
            .chain(is_reversible.then_some(Agent::Bidirectional))
            .collect()
    }

    fn auto_agent(&self) -> Agent {
        let is_plain: bool = self.graph().keys.is_empty() && !self.graph().has_costs;
        if is_plain { Agent::Bfs } else { Agent::Astar }
    }

    fn with_space<T>(
        &self,
        from: &Whereabouts,
        choice: Choice,
        work: impl FnOnce(&mut dyn Space<Action>) -> T,
    ) -> Option<T> {
        Some(served::lend(self, from, choice, work))
    }

    fn solve(
        &self,
        from: &Whereabouts,
        choice: Choice,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<Action> {
        let meter: Meter = budget.start();
        let choice: Choice = match choice.agent {
            Agent::Auto => Choice::of::<Self>(self.auto_agent()),
            _ => choice,
        };
        let is_two_ended: bool = choice.agent == Agent::Bidirectional;
        let is_aimed: bool = is_two_ended || choice.heuristic == Heuristic::Landmarks;
        let Some(errand) = self.quest_from(from, is_aimed) else {
            return meter.report(Ok(None)).into();
        };
        let price = |way: &Way| {
            if choice.agent == Agent::Bfs {
                1
            } else {
                way.cost
            }
        };
        let report: Report<Action> = errand.run(meter, price, |journey, meter| {
            journey.prunes = choice.is_pruning();
            if is_two_ended {
                search::bidirectional(journey, meter, observer).optimal_if(true)
            } else {
                choice.run(journey, meter, observer)
            }
        });
        report.into()
    }
}
