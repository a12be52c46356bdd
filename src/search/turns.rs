//! What each expansion was chosen among, worked out by going over a trace once more.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Order, Pass, Priority, Record, RecordId};

/// One expansion, and the frontier round it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Turn {
    /// How many other nodes were waiting when this one was taken.
    pub rivals: u32,
    /// How many of those had the same priority or, in a search from two ends, the same end.
    pub equals: u32,
    /// The rival that came nearest to being taken. Under [`Order::Asked`], where g + h stands in for
    /// a priority, it is the lowest.
    pub runner_up: Option<RecordId>,
    /// Whether no rival was older, and whether none was newer. Only for [`Order::Asked`].
    pub is_oldest: bool,
    pub is_newest: bool,
    /// The size of the frontier afterward.
    pub frontier: u32,
    /// The nodes in memory afterward.
    pub held: u32,
    /// How many nodes the pass has cut off so far, and the least g + h among them.
    pub cut_offs: u32,
    pub least_cut_off: Option<f64>,
}

/// A node's class and its place within that class, and the node. The lowest is taken first.
pub(super) type Rank = (u64, u32, RecordId);

pub(super) fn rank(order: Option<Order>, id: RecordId, record: &Record) -> Rank {
    match order {
        Some(Order::Lowest(priority)) => {
            let value: f64 = priority.of(record.g, record.h.unwrap_or(0.0));
            (value.to_bits(), !id, id)
        }
        Some(Order::Asked) => rank(Some(Order::Lowest(Priority::Sum)), id, record),
        Some(Order::Newest | Order::Within { .. }) => (0, !id, id),
        Some(Order::Layers) => (record.root as u64, id, id),
        Some(Order::Oldest) | None => (0, id, id),
    }
}

#[derive(Default)]
struct Waiting {
    ranks: BTreeSet<Rank>,
    in_class: FxHashMap<u64, u32>,
    /// Kept only where no order tells it.
    by_age: Option<BTreeSet<RecordId>>,
}

impl Waiting {
    fn insert(&mut self, rank: Rank) {
        self.ranks.insert(rank);
        *self.in_class.entry(rank.0).or_default() += 1;
        if let Some(by_age) = &mut self.by_age {
            by_age.insert(rank.2);
        }
    }

    fn remove(&mut self, rank: Rank) {
        if self.ranks.remove(&rank) {
            self.in_class.entry(rank.0).and_modify(|count| *count -= 1);
        }
        if let Some(by_age) = &mut self.by_age {
            by_age.remove(&rank.2);
        }
    }
}

/// The turns of a pass that expanded the nodes in `taken`.
pub(super) fn of_pass(pass: &Pass, records: &[Record], taken: &[RecordId]) -> Vec<Turn> {
    let record = |id: RecordId| &records[id as usize];
    let rank_of = |id: RecordId| rank(pass.order, id, record(id));
    let mut dropped: Vec<(u64, RecordId)> = pass
        .records
        .clone()
        .filter_map(|id| Some((record(id).superseded_at()?, id)))
        .collect();
    dropped.sort_unstable();
    let mut dropped = dropped.into_iter().peekable();
    let mut unborn = pass.records.clone().peekable();
    let mut waiting: Waiting = Waiting {
        by_age: (pass.order == Some(Order::Asked)).then(BTreeSet::new),
        ..Waiting::default()
    };
    let mut turn: Turn = Turn {
        held: pass.kept as u32,
        ..Turn::default()
    };
    while let Some(root) = unborn.next_if(|&id| record(id).parent.is_none()) {
        waiting.insert(rank_of(root));
        turn.held += 1;
    }
    let mut turns: Vec<Turn> = Vec::with_capacity(taken.len());
    for (step, &id) in (pass.first_step..).zip(taken) {
        let own: Rank = rank_of(id);
        waiting.remove(own);
        turn.rivals = waiting.ranks.len() as u32;
        turn.equals = waiting.in_class.get(&own.0).copied().unwrap_or(0);
        turn.runner_up = waiting.ranks.range(own..).next().map(|rank| rank.2);
        if let Some(by_age) = &waiting.by_age {
            turn.runner_up = waiting.ranks.first().map(|rank| rank.2);
            turn.is_oldest = by_age.first().is_none_or(|&oldest| id < oldest);
            turn.is_newest = by_age.last().is_none_or(|&newest| id > newest);
        }
        while let Some(child) = unborn.next_if(|&id| record(id).generated_at() <= step) {
            let new: &Record = record(child);
            if new.is_kept() {
                waiting.insert(rank_of(child));
                turn.held += 1;
            } else if let Ok(h) = new.h {
                let f: f64 = Priority::Sum.of(new.g, h);
                turn.cut_offs += 1;
                turn.least_cut_off = Some(turn.least_cut_off.map_or(f, |least| least.min(f)));
            }
        }
        while let Some((_, old)) = dropped.next_if(|&(at, _)| at <= step) {
            waiting.remove(rank_of(old));
        }
        turn.frontier = waiting.ranks.len() as u32;
        turns.push(turn);
    }
    turns
}
