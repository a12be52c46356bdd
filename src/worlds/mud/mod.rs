//! The MUD: rooms joined by exits, with items, locks and a quest.

pub mod circle;
pub mod console;
mod design;
mod features;
mod generator;
mod graph;
mod insight;
mod journey;
pub mod json;
pub mod layout;
mod realm;
mod stroll;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::{Arc, OnceLock};

pub use features::{Person, Scenery, Terrain, Trade, Zone};
use graph::{Graph, Way};
pub use journey::Journey;
use layout::Layout;
pub use realm::{Direction, Exit, Item, ItemId, MOST_ROOMS, Quest, Realm, Room, RoomId, Spot};

use super::{Agent, AgentReport, Choice, Ending, Fault, Heuristic, MoveError, PlanError, Puzzle};
use crate::search::{self, Budget, Glimpse, Observer, Place, Report};

/// A realm, with what is worked out from it once.
#[derive(Clone, Debug)]
pub struct Mud {
    realm: Realm,
    graph: OnceLock<Graph>,
    layout: OnceLock<Layout>,
}

impl Eq for Mud {}

impl PartialEq for Mud {
    fn eq(&self, other: &Self) -> bool {
        self.realm == other.realm
    }
}

/// The state of play: where the player is, and where the items are.
#[derive(Clone, Debug, PartialEq)]
pub struct Whereabouts {
    pub room: Place,
    pub carried: Arc<Vec<ItemId>>,
    /// What lies in each room where something was taken or dropped.
    disturbed: Arc<BTreeMap<Place, Vec<ItemId>>>,
}

/// One move in a MUD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Get(ItemId),
    Drop(ItemId),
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
        Self {
            realm,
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
            rerouted.realm.quest = Some(Quest {
                room,
                carrying: Vec::new(),
            });
        }
        Ok(rerouted)
    }

    pub fn items_in<'a>(&'a self, state: &'a Whereabouts, room: Place) -> &'a [ItemId] {
        state.disturbed.get(&room).unwrap_or(&self.room(room).items)
    }

    fn go(&self, state: &Whereabouts, dir: Direction) -> Result<Whereabouts, MoveError> {
        let ways: &[Way] = self.graph().ways_from(state.room);
        let way: &Way = ways
            .iter()
            .find(|way| way.dir == dir)
            .ok_or(MoveError::NoExit(dir))?;
        if let Some(key) = way.key.filter(|key| !state.carried.contains(key)) {
            return Err(MoveError::Locked {
                dir,
                key: self.realm.item_name(key),
            });
        }
        Ok(Whereabouts {
            room: way.room,
            ..state.clone()
        })
    }

    fn pick_up(&self, state: &Whereabouts, item: ItemId) -> Result<Whereabouts, MoveError> {
        let mut floor: Vec<ItemId> = self.items_in(state, state.room).to_vec();
        let Some(index) = floor.iter().position(|&lying| lying == item) else {
            return Err(MoveError::NotHere {
                item: self.realm.item_name(item),
            });
        };
        floor.remove(index);
        let mut next: Whereabouts = state.clone();
        Arc::make_mut(&mut next.carried).push(item);
        Arc::make_mut(&mut next.disturbed).insert(state.room, floor);
        Ok(next)
    }

    fn put_down(&self, state: &Whereabouts, item: ItemId) -> Result<Whereabouts, MoveError> {
        let Some(index) = state.carried.iter().position(|&held| held == item) else {
            return Err(MoveError::NotCarried {
                item: self.realm.item_name(item),
            });
        };
        let mut floor: Vec<ItemId> = self.items_in(state, state.room).to_vec();
        floor.push(item);
        let mut next: Whereabouts = state.clone();
        Arc::make_mut(&mut next.carried).remove(index);
        Arc::make_mut(&mut next.disturbed).insert(state.room, floor);
        Ok(next)
    }

    fn needs_items(&self) -> bool {
        !self.graph().keys.is_empty()
            || self
                .realm
                .quest
                .as_ref()
                .is_some_and(|quest| !quest.carrying.is_empty())
    }

    pub fn quest_room(&self) -> Option<Place> {
        self.realm.place_of(self.realm.quest.as_ref()?.room)
    }

    /// The breadth-first route to the nearest room that is `wanted`, keys fetched on the way.
    pub fn route(&self, from: &Whereabouts, wanted: impl Fn(Place) -> bool) -> Report<Action> {
        let mut journey = Journey::to_any(self, from, wanted);
        search::breadth_first(
            &mut journey,
            Budget::seconds(2).start(),
            &mut search::Unobserved,
        )
    }
}

impl Puzzle for Mud {
    type State = Whereabouts;
    type Action = Action;

    const NAME: &str = "MUD";
    const AUTO: &str =
        "Breadth-first: tries all one-move routes, then all two-move routes… Fewest moves.";
    const AUTO_AGENT: Agent = Agent::Bfs;
    const HEURISTICS: &[Heuristic] = &[Heuristic::Landmarks, Heuristic::Zero];

    fn faults(&self) -> Vec<Fault> {
        self.realm.faults()
    }

    fn canonical_text(&self) -> String {
        let realm = &self.realm;
        let ids = |items: &[ItemId]| {
            items
                .iter()
                .map(|item| format!(" {item}"))
                .collect::<String>()
        };
        let mut text = realm
            .start
            .map(|room| format!("from {room}"))
            .unwrap_or_default();
        if let Some(quest) = &realm.quest {
            _ = write!(text, " to {}{}", quest.room, ids(&quest.carrying));
        }
        for room in &realm.rooms {
            _ = write!(text, "\n{}{}", room.id, ids(&room.items));
            for exit in &room.exits {
                _ = write!(
                    text,
                    " {} {}{}",
                    exit.dir.letters(),
                    exit.to,
                    ids(exit.key.as_slice())
                );
            }
        }
        text
    }

    fn start(&self) -> Whereabouts {
        let room = self
            .realm
            .start
            .and_then(|id| self.realm.place_of(id))
            .unwrap_or(0);
        Whereabouts {
            room,
            carried: Arc::default(),
            disturbed: Arc::default(),
        }
    }

    fn apply(&self, state: &Whereabouts, action: Action) -> Result<Whereabouts, MoveError> {
        match action {
            Action::Go(dir) => self.go(state, dir),
            Action::Get(item) => self.pick_up(state, item),
            Action::Drop(item) => self.put_down(state, item),
        }
    }

    fn ending(&self, state: &Whereabouts) -> Option<Ending> {
        let quest = self.realm.quest.as_ref()?;
        let is_done = self.room(state.room).id == quest.room
            && quest
                .carrying
                .iter()
                .all(|item| state.carried.contains(item));
        is_done.then_some(Ending::Won)
    }

    fn glimpse(&self, state: &Whereabouts) -> Glimpse {
        Glimpse::at(state.room)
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
                _ => Direction::from_word(word).map(Action::Go),
            };
            action.ok_or_else(|| PlanError::UnknownMove {
                word: word.to_owned(),
                known: "n s e w u d ne nw se sw, get:ID and drop:ID",
            })
        };
        text.split_whitespace().map(read).collect()
    }

    fn write_plan(&self, _: &Whereabouts, plan: &[Action]) -> String {
        let word = |action: &Action| match action {
            Action::Go(dir) => dir.letters().to_owned(),
            Action::Get(item) => format!("get:{item}"),
            Action::Drop(item) => format!("drop:{item}"),
        };
        plan.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    fn agents(&self) -> Vec<Agent> {
        // Searching backward needs one goal state, and with items to carry there are many.
        Agent::GENERAL
            .into_iter()
            .chain((!self.needs_items()).then_some(Agent::Bidirectional))
            .collect()
    }

    fn solve(
        &self,
        from: &Whereabouts,
        choice: Choice,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<Action> {
        let meter = budget.start();
        let Some(mut journey) = journey::on_quest(self, from, choice.heuristic) else {
            return meter.report(Ok(None)).into();
        };
        let report: Report<Action> = match choice.agent {
            Agent::Bidirectional => {
                search::bidirectional(&mut journey, meter, observer).optimal_if(true)
            }
            Agent::Auto => Choice {
                agent: Self::AUTO_AGENT,
                ..choice
            }
            .run(&mut journey, meter, observer),
            _ => choice.run(&mut journey, meter, observer),
        };
        report.into()
    }
}
