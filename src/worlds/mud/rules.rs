//! The state of play, and what each move does to it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::graph::Way;
use super::{Direction, ItemId, Mud, Trade};
use crate::search::{Cost, Place};
use crate::worlds::MoveError;

/// The state of play: where the player is, and where the items are.
#[derive(Clone, Debug, PartialEq)]
pub struct Whereabouts {
    pub room: Place,
    pub carried: Arc<Vec<ItemId>>,
    /// What lies in each room where something was taken or dropped.
    disturbed: Arc<BTreeMap<Place, Vec<ItemId>>>,
    /// The people who have traded, each as a room and an index among its people.
    traded: Arc<BTreeSet<(Place, usize)>>,
    /// What the moves have cost. It stays 0 in a level where they all cost 1.
    pub(super) cost: Cost,
}

impl Whereabouts {
    pub(super) fn empty_handed(room: Place) -> Self {
        Self {
            room,
            carried: Arc::default(),
            disturbed: Arc::default(),
            traded: Arc::default(),
            cost: 0,
        }
    }
}

/// One move in a MUD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Get(ItemId),
    Drop(ItemId),
    /// Hands this item to the first person in the room who wants it and has not traded.
    Trade(ItemId),
}

impl Mud {
    pub fn items_in<'a>(&'a self, state: &'a Whereabouts, room: Place) -> &'a [ItemId] {
        state.disturbed.get(&room).unwrap_or(&self.room(room).items)
    }

    /// `person` is an index among the room's people.
    pub fn has_traded(&self, state: &Whereabouts, room: Place, person: usize) -> bool {
        state.traded.contains(&(room, person))
    }

    /// The trades still to be made in a room, each with its person's index.
    pub fn offers_in<'a>(
        &'a self,
        state: &'a Whereabouts,
        room: Place,
    ) -> impl Iterator<Item = (usize, &'a Trade)> {
        let people = self.room(room).people.iter().enumerate();
        people
            .filter(move |&(index, _)| !self.has_traded(state, room, index))
            .filter_map(|(index, person)| Some((index, person.trade.as_ref()?)))
    }

    /// Makes a move in place. One that is refused changes nothing.
    pub(super) fn advance(&self, state: &mut Whereabouts, action: Action) -> Result<(), MoveError> {
        let cost: Cost = match action {
            Action::Go(dir) => self.go(state, dir)?,
            Action::Get(item) => self.pick_up(state, item).map(|()| 1)?,
            Action::Drop(item) => self.put_down(state, item).map(|()| 1)?,
            Action::Trade(item) => self.hand_over(state, item).map(|()| 1)?,
        };
        if self.graph().has_costs {
            state.cost = state.cost.saturating_add(cost);
        }
        Ok(())
    }

    fn go(&self, state: &mut Whereabouts, dir: Direction) -> Result<Cost, MoveError> {
        let way: &Way = self
            .graph()
            .way(state.room, dir)
            .ok_or(MoveError::NoExit(dir))?;
        if let Some(key) = way.key.filter(|key| !state.carried.contains(key)) {
            return Err(MoveError::Locked {
                dir,
                key: self.realm.item_name(key),
            });
        }
        state.room = way.room;
        Ok(way.cost)
    }

    fn pick_up(&self, state: &mut Whereabouts, item: ItemId) -> Result<(), MoveError> {
        let floor: &[ItemId] = self.items_in(state, state.room);
        let Some(index) = floor.iter().position(|&lying| lying == item) else {
            return Err(MoveError::NotHere {
                item: self.realm.item_name(item),
            });
        };
        self.floor_of(state).remove(index);
        Arc::make_mut(&mut state.carried).push(item);
        Ok(())
    }

    fn put_down(&self, state: &mut Whereabouts, item: ItemId) -> Result<(), MoveError> {
        let index: usize = self.index_in_bag(state, item)?;
        Arc::make_mut(&mut state.carried).remove(index);
        self.floor_of(state).push(item);
        Ok(())
    }

    fn hand_over(&self, state: &mut Whereabouts, item: ItemId) -> Result<(), MoveError> {
        let index: usize = self.index_in_bag(state, item)?;
        let offer: Option<(usize, ItemId)> = self
            .offers_in(state, state.room)
            .find(|(_, trade)| trade.wants == item)
            .map(|(person, trade)| (person, trade.gives));
        let Some((person, given)) = offer else {
            return Err(MoveError::NotWanted {
                item: self.realm.item_name(item),
            });
        };
        let carried: &mut Vec<ItemId> = Arc::make_mut(&mut state.carried);
        carried.remove(index);
        carried.push(given);
        Arc::make_mut(&mut state.traded).insert((state.room, person));
        Ok(())
    }

    fn index_in_bag(&self, state: &Whereabouts, item: ItemId) -> Result<usize, MoveError> {
        let index: Option<usize> = state.carried.iter().position(|&held| held == item);
        index.ok_or_else(|| MoveError::NotCarried {
            item: self.realm.item_name(item),
        })
    }

    fn floor_of<'a>(&self, state: &'a mut Whereabouts) -> &'a mut Vec<ItemId> {
        let room: Place = state.room;
        Arc::make_mut(&mut state.disturbed)
            .entry(room)
            .or_insert_with(|| self.room(room).items.clone())
    }
}
