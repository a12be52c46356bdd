//! The most that a player could reach and hold, if no way were one-way and no trade spent anything.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{ItemId, Mud, Whereabouts};
use crate::search::Place;

/// What lies outside it is out of reach for certain. What lies inside may still be.
pub struct Reach {
    pub rooms: Vec<bool>,
    pub items: FxHashSet<ItemId>,
}

#[derive(Clone, Copy)]
enum Gain {
    Room(Place),
    Item(ItemId),
}

impl Reach {
    /// `forgone` is an item that is neither picked up nor got by trade.
    pub fn of(mud: &Mud, from: &Whereabouts, forgone: Option<ItemId>) -> Self {
        let mut reach: Reach = Reach {
            rooms: vec![false; mud.realm.rooms.len()],
            items: from.carried.iter().copied().collect(),
        };
        let mut gains: Vec<Gain> = vec![Gain::Room(from.room)];
        let mut awaiting: FxHashMap<ItemId, Vec<Gain>> = FxHashMap::default();
        while let Some(gain) = gains.pop() {
            match gain {
                Gain::Item(item) => {
                    if forgone != Some(item) && reach.items.insert(item) {
                        gains.extend(awaiting.remove(&item).into_iter().flatten());
                    }
                }
                Gain::Room(room) if reach.rooms[room as usize] => {}
                Gain::Room(room) => {
                    reach.rooms[room as usize] = true;
                    for (price, gain) in gains_in(mud, from, room) {
                        match price.filter(|item| !reach.items.contains(item)) {
                            Some(item) => awaiting.entry(item).or_default().push(gain),
                            None => gains.push(gain),
                        }
                    }
                }
            }
        }
        reach
    }
}

/// What a room leads to, each with the item that it takes.
fn gains_in<'a>(
    mud: &'a Mud,
    from: &'a Whereabouts,
    room: Place,
) -> impl Iterator<Item = (Option<ItemId>, Gain)> {
    let lying = mud.items_in(from, room).iter();
    let offers = mud.offers_in(from, room);
    let ways = mud.graph().ways_from(room).iter();
    lying
        .map(|&item| (None, Gain::Item(item)))
        .chain(offers.map(|(_, trade)| (Some(trade.wants), Gain::Item(trade.gives))))
        .chain(ways.map(|way| (way.key, Gain::Room(way.room))))
}
