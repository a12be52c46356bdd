//! Finding out which keys a search has to keep count of, since each one can double its states.
//!
//! Among many keys the search is first run with their locks open. That only makes the level easier,
//! so a best plan that passes none of those locks is a best plan of the real level, and no plan
//! there means none at all. If it does pass some, their keys are heeded and it runs again.

use std::collections::BTreeMap;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::bags::Bags;
use super::graph::Way;
use super::journey::Journey;
use super::market::{Market, Use};
use super::reach::Reach;
use super::{Action, ItemId, Mud, Whereabouts};
use crate::search::{Budget, Cost, Meter, Place, Problem, Report, Status, Stop};

/// This many keys are all heeded at once, so that a small level is one plain search to watch.
const FEW_KEYS: usize = 8;

/// Where to go from a position, and with what.
pub struct Errand<'a, F> {
    pub mud: &'a Mud,
    pub from: &'a Whereabouts,
    pub is_destination: F,
    /// See [`Journey::target`].
    pub target: Option<Place>,
    pub carrying: &'a [ItemId],
}

/// The items that are heeded so far, and the keys whose locks are taken to be open.
struct Focus {
    sought: BTreeMap<ItemId, Use>,
    carried: FxHashSet<ItemId>,
    open: FxHashSet<ItemId>,
}

impl<F: Fn(Place) -> bool> Errand<'_, F> {
    /// Runs `search` as often as it takes. `price` is what it counts for a step along a way.
    pub fn run(
        &self,
        mut meter: Meter,
        price: impl Fn(&Way) -> Cost,
        mut search: impl FnMut(&mut Journey<F>, Meter) -> Report<Action>,
    ) -> Report<Action> {
        let mut is_optimal: bool = false;
        let unspent: Meter = meter.clone();
        let mut round = |market: &Market, open: &FxHashSet<ItemId>| {
            let report: Report<Action> = search(&mut self.journey(market, open), unspent.clone());
            meter.expanded += report.expanded;
            meter.peak_frontier = meter.peak_frontier.max(report.peak_frontier);
            meter.hold(report.peak_held);
            is_optimal |= report.optimal;
            match report.status {
                Status::Solved => Ok(Some(report.plan)),
                Status::Unsolvable => Ok(None),
                Status::GaveUp(stop) => Err(stop),
            }
        };
        let found: Result<Option<Vec<Action>>, Stop> = self.narrow(&unspent, price, &mut round);
        meter.report(found).optimal_if(is_optimal)
    }

    fn narrow(
        &self,
        meter: &Meter,
        price: impl Fn(&Way) -> Cost,
        round: &mut impl FnMut(&Market, &FxHashSet<ItemId>) -> Result<Option<Vec<Action>>, Stop>,
    ) -> Result<Option<Vec<Action>>, Stop> {
        let Some(mut focus) = self.first_focus(meter)? else {
            return Ok(None);
        };
        let measure = |plan: &[Action]| -> u64 {
            let prices = self.ways_of(plan).map(|way| way.map_or(1, &price));
            prices.map(u64::from).sum()
        };
        loop {
            let market: Market = Market::of(self.mud, self.from, &focus.sought);
            let Some(hoped) = round(&market, &focus.open)? else {
                return Ok(None);
            };
            let keys = self.ways_of(&hoped).filter_map(|way| way?.key);
            let lacking: Vec<ItemId> = keys
                .filter(|key| !market.goods.contains_key(key) && !focus.carried.contains(key))
                .collect();
            if lacking.is_empty() {
                return Ok(Some(hoped));
            }
            // Those doors may have saved nothing.
            if let Some(plan) = round(&market, &focus.carried)?
                && measure(&plan) <= measure(&hoped)
            {
                return Ok(Some(plan));
            }
            self.heed(&mut focus, &lacking, meter)?;
        }
    }

    /// `None` if it is plain without a search that the errand cannot be done.
    fn first_focus(&self, meter: &Meter) -> Result<Option<Focus>, Stop> {
        let carried: FxHashSet<ItemId> = self.from.carried.iter().copied().collect();
        let mut focus: Focus = Focus {
            sought: self
                .carrying
                .iter()
                .map(|&item| (item, Use::Asked))
                .collect(),
            open: carried.clone(),
            carried,
        };
        let locks: &[ItemId] = &self.mud.graph().keys;
        if locks.is_empty() && self.carrying.is_empty() {
            return Ok(Some(focus));
        }
        let reach: Reach = Reach::of(self.mud, self.from, None);
        if !self.is_within(&reach) {
            return Ok(None);
        }
        let keys: Vec<ItemId> = locks
            .iter()
            .copied()
            .filter(|key| reach.items.contains(key))
            .collect();
        if keys.len() <= FEW_KEYS {
            self.heed(&mut focus, &keys, meter)?;
        } else {
            focus.open.extend(keys);
        }
        Ok(Some(focus))
    }

    fn heed(&self, focus: &mut Focus, keys: &[ItemId], meter: &Meter) -> Result<(), Stop> {
        for &key in keys {
            meter.check()?;
            focus.sought.entry(key).or_insert_with(|| {
                let without: Reach = Reach::of(self.mud, self.from, Some(key));
                if self.is_within(&without) {
                    Use::Helpful
                } else {
                    Use::Vital
                }
            });
        }
        Ok(())
    }

    fn is_within(&self, reach: &Reach) -> bool {
        let mut rooms = (0..).zip(&reach.rooms);
        self.carrying.iter().all(|item| reach.items.contains(item))
            && rooms.any(|(room, &is_reached)| is_reached && (self.is_destination)(room))
    }

    /// The way that each move of a plan takes, if it is a step.
    fn ways_of(&self, plan: &[Action]) -> impl Iterator<Item = Option<&Way>> {
        let mut room: Place = self.from.room;
        plan.iter().map(move |&action| {
            let Action::Go(dir) = action else {
                return None;
            };
            let way: &Way = self.mud.graph().way(room, dir)?;
            room = way.room;
            Some(way)
        })
    }

    fn journey<'b>(&'b self, market: &'b Market, open: &'b FxHashSet<ItemId>) -> Journey<'b, F> {
        Journey {
            graph: self.mud.graph(),
            from: self.from.room,
            is_destination: &self.is_destination,
            target: self.target,
            bags: Bags::new(market),
            open,
            prunes: true,
            takes_on_sight: true,
        }
    }

    /// Lends one journey that heeds every lock, for a search that cannot be run again.
    pub fn with_every_lock<T>(&self, work: impl FnOnce(Journey<F>) -> T) -> T {
        let unhurried: Meter = Budget::new(Duration::MAX).start();
        let focus: Option<Focus> = self.first_focus(&unhurried).ok().flatten();
        let mut sought: BTreeMap<ItemId, Use> = focus.map(|focus| focus.sought).unwrap_or_default();
        sought.extend(self.carrying.iter().map(|&item| (item, Use::Asked)));
        let reach: Reach = Reach::of(self.mud, self.from, None);
        let keys = self.mud.graph().keys.iter();
        for &key in keys.filter(|key| reach.items.contains(key)) {
            sought.entry(key).or_insert(Use::Helpful);
        }
        let market: Market = Market::of(self.mud, self.from, &sought);
        work(self.journey(&market, &FxHashSet::default()))
    }

    /// The heuristic's value in each room, before anything is picked up.
    pub fn estimates(&self, meter: &Meter) -> Vec<Option<f32>> {
        let focus: Option<Focus> = self.first_focus(meter).ok().flatten();
        let sought: BTreeMap<ItemId, Use> = focus.map(|focus| focus.sought).unwrap_or_default();
        let market: Market = Market::of(self.mud, self.from, &sought);
        let open: FxHashSet<ItemId> = FxHashSet::default();
        let mut journey: Journey<F> = self.journey(&market, &open);
        (0..self.mud.graph().rooms() as Place)
            .map(|room| journey.estimate(journey.at(room)).ok())
            .collect()
    }
}
