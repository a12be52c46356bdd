//! What a search carries, and the moves that change it.

use super::market::{Good, Market, Stall};
use super::{Action, ItemId};
use crate::search::{Ledgers, Place, SetId};

/// A watcher is told of no more goods than this, so that a glimpse stays cheap.
const MOST_TOLD: usize = 32;

/// What is known of one bag, so that no move has to go through all its counts.
#[derive(Clone, Copy, Default)]
struct Summary {
    /// How many of the needed goods it lacks.
    missing: u32,
    /// It holds at least this many of this room's musts, from the first on.
    cleared: (Place, u32),
}

/// Every bag that one search has made.
pub struct Bags<'a> {
    market: &'a Market,
    ledgers: Ledgers,
    pub first: SetId,
    /// By the bag's id.
    summaries: Vec<Summary>,
    /// How many items were looked at in the last room.
    pub looked_at: usize,
}

impl<'a> Bags<'a> {
    pub fn new(market: &'a Market) -> Self {
        let (ledgers, first) = Ledgers::new(&market.first_counts);
        let is_missing = |good: &&Good| good.is_needed && market.first_counts[good.slot] == 0;
        let mut bags: Bags = Self {
            market,
            ledgers,
            first,
            summaries: Vec::new(),
            looked_at: 0,
        };
        bags.summary_of(first).missing = market.goods.values().filter(is_missing).count() as u32;
        bags
    }

    /// Whether there is nothing to pick up or trade, so that the first bag is the only one.
    pub fn never_change(&self) -> bool {
        self.market.stalls.is_empty()
    }

    /// `None` for an item that is not kept count of.
    pub fn holds(&self, bag: SetId, item: ItemId) -> Option<bool> {
        let good: &Good = self.market.goods.get(&item)?;
        Some(self.ledgers.get(bag, good.slot) > 0)
    }

    /// Sorted, and each as often as it is held.
    pub fn contents(&self, bag: SetId) -> Box<[ItemId]> {
        let copies = |(&item, good): (&ItemId, &Good)| {
            std::iter::repeat_n(item, self.ledgers.get(bag, good.slot) as usize).take(MOST_TOLD)
        };
        let goods = self.market.goods.iter().take(MOST_TOLD);
        let mut items: Box<[ItemId]> = goods.flat_map(copies).collect();
        items.sort_unstable();
        items
    }

    /// As [`Self::contents`], however many there are.
    pub fn all_contents(&self, bag: SetId) -> Vec<ItemId> {
        let copies = |(&item, good): (&ItemId, &Good)| {
            std::iter::repeat_n(item, self.ledgers.get(bag, good.slot) as usize)
        };
        let mut items: Vec<ItemId> = self.market.goods.iter().flat_map(copies).collect();
        items.sort_unstable();
        items
    }

    #[inline]
    pub fn missing(&self, bag: SetId) -> u32 {
        self.summaries[bag.0 as usize].missing
    }

    /// The one move to make, where something lies that every plan picks up.
    pub fn must(&mut self, bag: SetId, room: Place) -> Option<(Action, SetId)> {
        self.looked_at = 0;
        let musts: &[ItemId] = &self.market.stalls.get(&room)?.musts;
        let (cleared_room, cleared) = self.summary_of(bag).cleared;
        let from: usize = if cleared_room == room {
            cleared as usize
        } else {
            0
        };
        let lacking: Option<usize> =
            (from..musts.len()).find(|&index| self.holds(bag, musts[index]) == Some(false));
        self.looked_at = lacking.unwrap_or(musts.len()) - from;
        let index: usize = lacking?;
        let next: SetId = self.moved(bag, None, None, musts[index]);
        self.summary_of(next).cleared = (room, index as u32 + 1);
        Some((Action::Get(musts[index]), next))
    }

    /// Gives `offer` each pick-up that [`Self::must`] would force in its turn.
    pub fn musts(&mut self, bag: SetId, room: Place, mut offer: impl FnMut(Action, SetId)) {
        let market: &Market = self.market;
        let musts: &[ItemId] = market.stalls.get(&room).map_or(&[], |stall| &stall.musts);
        self.looked_at = musts.len();
        for &item in musts {
            if self.holds(bag, item) == Some(false) {
                offer(Action::Get(item), self.moved(bag, None, None, item));
            }
        }
    }

    /// Gives `offer` each pick-up and trade that may be worth making, with the bag after it.
    pub fn choices(&mut self, bag: SetId, room: Place, mut offer: impl FnMut(Action, SetId)) {
        let market: &Market = self.market;
        let Some(Stall { piles, queues, .. }) = market.stalls.get(&room) else {
            return;
        };
        self.looked_at += piles.len() + queues.len();
        for pile in piles {
            let good: Good = market.goods[&pile.item];
            let taken: u32 = pile.slot.map_or(0, |slot| self.ledgers.get(bag, slot));
            if taken < pile.size && self.ledgers.get(bag, good.slot) < good.most {
                offer(
                    Action::Get(pile.item),
                    self.moved(bag, pile.slot, None, pile.item),
                );
            }
        }
        for queue in queues {
            let turn: usize = self.ledgers.get(bag, queue.slot) as usize;
            if let Some(&given) = queue.gives.get(turn)
                && self.holds(bag, queue.wants) == Some(true)
            {
                let next: SetId = self.moved(bag, Some(queue.slot), Some(queue.wants), given);
                offer(Action::Trade(queue.wants), next);
            }
        }
    }

    /// The bag after a move that adds one to the slot `source`, and perhaps spends an item.
    fn moved(
        &mut self,
        mut bag: SetId,
        source: Option<usize>,
        spent: Option<ItemId>,
        gained: ItemId,
    ) -> SetId {
        let mut missing: u32 = self.missing(bag);
        if let Some(slot) = source {
            bag = self
                .ledgers
                .with(bag, slot, self.ledgers.get(bag, slot) + 1);
        }
        if let Some(good) = spent.and_then(|item| self.market.goods.get(&item)) {
            let left: u32 = self.ledgers.get(bag, good.slot) - 1;
            missing += u32::from(good.is_needed && left == 0);
            bag = self.ledgers.with(bag, good.slot, left);
        }
        if let Some(good) = self.market.goods.get(&gained) {
            let held: u32 = self.ledgers.get(bag, good.slot);
            missing -= u32::from(good.is_needed && held == 0);
            bag = self.ledgers.with(bag, good.slot, good.most.min(held + 1));
        }
        self.summary_of(bag).missing = missing;
        bag
    }

    fn summary_of(&mut self, bag: SetId) -> &mut Summary {
        let index: usize = bag.0 as usize;
        if index >= self.summaries.len() {
            self.summaries.resize(index + 1, Summary::default());
        }
        &mut self.summaries[index]
    }

    pub fn bytes(&self) -> usize {
        self.ledgers.bytes() + size_of_val(self.summaries.as_slice())
    }
}
