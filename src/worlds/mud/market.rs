//! The items that one search keeps count of, and where each is picked up or traded.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{ItemId, Mud, Whereabouts};
use crate::search::Place;

/// Why a search keeps count of an item, from the weakest reason to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Helpful,
    /// No plan does without having it at some time.
    Vital,
    /// The quest asks for it.
    Asked,
}

/// An item that is kept count of. A slot is an index into a bag's row of counts.
#[derive(Clone, Copy)]
pub struct Good {
    pub slot: usize,
    /// To hold more is of no use.
    pub most: u32,
    /// Some trade takes it.
    pub is_spent: bool,
    /// Every plan ends with it in the bag.
    pub is_needed: bool,
}

/// The copies of an item that lie in one room.
pub struct Pile {
    pub item: ItemId,
    pub size: u32,
    /// Counts those taken. An item that is never spent is taken once, and needs none.
    pub slot: Option<usize>,
}

/// The people of one room who want the same item, and so trade in turn.
pub struct Queue {
    pub wants: ItemId,
    pub gives: Vec<ItemId>,
    /// Counts the trades made.
    pub slot: usize,
}

/// What is worth doing in one room.
#[derive(Default)]
pub struct Stall {
    /// Every plan picks each of these up just once, so it is never worse to do so on sight.
    pub musts: Vec<ItemId>,
    pub piles: Vec<Pile>,
    pub queues: Vec<Queue>,
}

/// Nothing else is worth picking up or trading for, and nothing is worth dropping.
#[derive(Default)]
pub struct Market {
    pub goods: FxHashMap<ItemId, Good>,
    pub stalls: FxHashMap<Place, Stall>,
    /// The bag that the search begins with.
    pub first_counts: Vec<u32>,
}

/// A room, and an item that is wanted there.
type Counter = (Place, ItemId);
/// What is given at each counter, in turn.
type Offers = BTreeMap<Counter, Vec<ItemId>>;

impl Market {
    /// Keeps count of `sought`, and of whatever can be traded toward them.
    pub fn of(mud: &Mud, from: &Whereabouts, sought: &BTreeMap<ItemId, Use>) -> Self {
        let mut market: Market = Market::default();
        if sought.is_empty() {
            return market;
        }
        let offers: Offers = offers_toward(mud, from, sought);
        market.count_goods(sought, &offers);
        for item in from.carried.iter() {
            if let Some(good) = market.goods.get(item) {
                let count: &mut u32 = &mut market.first_counts[good.slot];
                *count = good.most.min(*count + 1);
            }
        }
        let given: FxHashSet<ItemId> = offers.values().flatten().copied().collect();
        for room in 0..mud.realm.rooms.len() as Place {
            market.lay_out(room, mud.items_in(from, room), &given);
        }
        for ((room, wants), gives) in offers {
            let slot: usize = market.new_slot();
            let stall: &mut Stall = market.stalls.entry(room).or_default();
            stall.queues.push(Queue { wants, gives, slot });
        }
        market
    }

    fn new_slot(&mut self) -> usize {
        self.first_counts.push(0);
        self.first_counts.len() - 1
    }

    fn count_goods(&mut self, sought: &BTreeMap<ItemId, Use>, offers: &Offers) {
        let mut demands: BTreeMap<ItemId, u32> = sought.keys().map(|&item| (item, 0)).collect();
        for (&(_, wants), gives) in offers {
            *demands.entry(wants).or_default() += gives.len() as u32;
        }
        for (item, demand) in demands {
            let reason: Option<Use> = sought.get(&item).copied();
            let good: Good = Good {
                slot: self.new_slot(),
                most: demand + 1,
                is_spent: demand > 0,
                is_needed: reason == Some(Use::Asked) || reason == Some(Use::Vital) && demand == 0,
            };
            self.goods.insert(item, good);
        }
    }

    fn lay_out(&mut self, room: Place, floor: &[ItemId], given: &FxHashSet<ItemId>) {
        let mut sizes: FxHashMap<ItemId, u32> = FxHashMap::default();
        for &item in floor.iter().filter(|item| self.goods.contains_key(item)) {
            *sizes.entry(item).or_default() += 1;
        }
        for &item in floor {
            let Some(size) = sizes.remove(&item) else {
                continue;
            };
            let good: Good = self.goods[&item];
            let slot: Option<usize> = good.is_spent.then(|| self.new_slot());
            let stall: &mut Stall = self.stalls.entry(room).or_default();
            if good.is_needed && !good.is_spent && !given.contains(&item) {
                stall.musts.push(item);
            } else {
                stall.piles.push(Pile { item, size, slot });
            }
        }
    }
}

/// The trades that lead to an item that is sought, with those that stand before them in a queue.
fn offers_toward(mud: &Mud, from: &Whereabouts, sought: &BTreeMap<ItemId, Use>) -> Offers {
    let mut offers: Offers = Offers::new();
    let mut sources: FxHashMap<ItemId, Vec<(Counter, usize)>> = FxHashMap::default();
    for room in 0..mud.realm.rooms.len() as Place {
        for (_, trade) in mud.offers_in(from, room) {
            let queue: Counter = (room, trade.wants);
            let gives: &mut Vec<ItemId> = offers.entry(queue).or_default();
            gives.push(trade.gives);
            sources
                .entry(trade.gives)
                .or_default()
                .push((queue, gives.len()));
        }
    }
    let mut lengths: FxHashMap<Counter, usize> = FxHashMap::default();
    let mut wanted: Vec<ItemId> = sought.keys().copied().collect();
    while let Some(item) = wanted.pop() {
        for (queue, turn) in sources.remove(&item).into_iter().flatten() {
            let length: &mut usize = lengths.entry(queue).or_default();
            *length = turn.max(*length);
            wanted.push(queue.1);
        }
    }
    offers.retain(|queue, gives| {
        gives.truncate(lengths.get(queue).copied().unwrap_or(0));
        !gives.is_empty()
    });
    offers
}
