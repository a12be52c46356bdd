//! A bounded record of one search, from which any moment of it can be drawn.
//!
//! Time is counted in steps: at step `n`, `n` nodes have been expanded. Every node is kept until
//! [`FULL_BYTES`] are used; after that only evenly spaced expansions are, and the trace is sampled.

use rustc_hash::FxHashMap;

use super::{Cost, DeadEnd, End, Glimpse, Observer, Place};

const FULL_BYTES: usize = 24 << 20;
const SAMPLE_BYTES: usize = 8 << 20;
const MOST_PLOT_POINTS: usize = 512;
const NEVER: u64 = u64::MAX;

/// A record's index in its trace.
pub type RecordId = u32;

/// One node, with the steps at which it joined and left the frontier.
#[derive(Clone, Debug)]
pub struct Record {
    pub glimpse: Glimpse,
    pub parent: Option<RecordId>,
    /// Which tree of a bidirectional search it is in.
    pub root: End,
    pub g: Cost,
    /// The estimate, or why the node was pruned. NaN for a sampled node, whose estimate is not
    /// kept.
    pub h: Result<f32, DeadEnd>,
    generated_at: u64,
    expanded_at: u64,
    superseded_at: u64,
}

impl Record {
    pub fn is_expanded(&self, step: u64) -> bool {
        self.expanded_at <= step
    }

    fn is_in_frontier(&self, step: u64) -> bool {
        self.h.is_ok()
            && self.generated_at <= step
            && step < self.expanded_at.min(self.superseded_at)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.glimpse.pieces.as_slice()) + 16
    }
}

/// How far a search has got with a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Frontier,
    Explored,
}

/// The observer that records a search, so that it can be replayed.
#[derive(Default)]
pub struct Trace {
    records: Vec<Record>,
    /// The expanded records, in order.
    order: Vec<RecordId>,
    bytes: usize,
    /// The step at which the record of every node ends.
    sampled_from: Option<u64>,
    samples: Thinned<Record>,
    plot: Thinned<[u64; 2]>,
    steps: u64,
    /// The end that the search is working from.
    root: End,
    /// The first record of the present search. One trace may hold several, one after another.
    first_of_search: usize,
    /// For each place, the first record generated there and the first expanded.
    firsts: FxHashMap<Place, (RecordId, Option<RecordId>)>,
    /// For each place, the steps at which a piece was moved to it.
    arrivals: FxHashMap<Place, Vec<u64>>,
}

/// Keeps every `2^halvings`th item offered.
struct Thinned<T> {
    items: Vec<T>,
    halvings: u32,
}

impl<T> Default for Thinned<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            halvings: 0,
        }
    }
}

impl<T> Thinned<T> {
    fn offer(&mut self, step: u64, item: impl FnOnce() -> T, most: impl FnOnce(&T) -> usize) {
        if step.trailing_zeros() < self.halvings {
            return;
        }
        let item = item();
        if self.items.len() >= most(&item) {
            self.items = std::mem::take(&mut self.items)
                .into_iter()
                .step_by(2)
                .collect();
            self.halvings += 1;
        }
        self.items.push(item);
    }
}

impl Observer for Trace {
    type Tag = Option<RecordId>;

    fn generated(
        &mut self,
        parent: Option<Self::Tag>,
        g: Cost,
        h: Result<f32, DeadEnd>,
        glimpse: impl FnOnce() -> Glimpse,
    ) -> Self::Tag {
        if self.bytes > FULL_BYTES {
            self.sampled_from.get_or_insert(self.steps);
            return None;
        }
        if parent.is_none() && self.steps > 0 {
            // A new root begins a new search, so the last one's frontier is dropped.
            for record in &mut self.records[self.first_of_search..] {
                record.superseded_at = record.superseded_at.min(self.steps);
            }
            self.first_of_search = self.records.len();
        }
        let record = Record {
            glimpse: glimpse(),
            parent: parent.flatten(),
            root: self.root,
            g,
            h,
            generated_at: self.steps,
            expanded_at: NEVER,
            superseded_at: NEVER,
        };
        self.bytes += record.bytes();
        self.records.push(record);
        Some(self.records.len() as RecordId - 1)
    }

    fn expanded(
        &mut self,
        node: Self::Tag,
        g: Cost,
        frontier: usize,
        glimpse: impl FnOnce() -> Glimpse,
    ) {
        self.steps += 1;
        let step = self.steps;
        self.plot
            .offer(step, || [step, frontier as u64], |_| MOST_PLOT_POINTS);
        if let Some(id) = node {
            let record = &mut self.records[id as usize];
            record.expanded_at = record.expanded_at.min(step);
        }
        if let (Some(id), None) = (node, self.sampled_from) {
            self.order.push(id);
            return;
        }
        let sample = || Record {
            glimpse: glimpse(),
            parent: None,
            root: self.root,
            g,
            h: Ok(f32::NAN),
            generated_at: step,
            expanded_at: step,
            superseded_at: NEVER,
        };
        self.samples.offer(step, sample, |record| {
            (SAMPLE_BYTES / record.bytes()).max(2)
        });
    }

    fn superseded(&mut self, node: Self::Tag) {
        if let Some(id) = node {
            self.records[id as usize].superseded_at = self.steps;
        }
    }

    fn turned_to(&mut self, end: End) {
        self.root = end;
    }
}

impl Trace {
    /// Builds the indexes that drawing needs. Call it once, on the search's own thread.
    #[must_use]
    pub fn finish(mut self) -> Self {
        self.records.reserve_exact(self.samples.items.len());
        for sample in std::mem::take(&mut self.samples.items) {
            self.order.push(self.records.len() as RecordId);
            self.records.push(sample);
        }
        for (id, record) in (0..).zip(&self.records) {
            if record.h.is_err() {
                continue;
            }
            let (_, expanded) = self
                .firsts
                .entry(record.glimpse.place)
                .or_insert((id, None));
            let earliest: u64 =
                expanded.map_or(NEVER, |first| self.records[first as usize].expanded_at);
            if record.expanded_at < earliest {
                *expanded = Some(id);
            }
            if let Some(place) = self.moved_to(record) {
                self.arrivals
                    .entry(place)
                    .or_default()
                    .push(record.generated_at);
            }
        }
        self
    }

    /// Where the piece stands that moved between a record and its parent.
    pub fn moved_to(&self, record: &Record) -> Option<Place> {
        let before = &self.record(record.parent?).glimpse.pieces;
        record
            .glimpse
            .pieces
            .iter()
            .copied()
            .find(|place| before.binary_search(place).is_err())
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn is_sampled(&self) -> bool {
        self.sampled_from.is_some()
    }

    pub fn record(&self, id: RecordId) -> &Record {
        &self.records[id as usize]
    }

    /// The node that was expanded last, as of `step`.
    pub fn current(&self, step: u64) -> Option<RecordId> {
        let whole = self.sampled_from.unwrap_or(self.steps) as usize;
        let samples = self.order[whole..].partition_point(|&id| self.record(id).is_expanded(step));
        self.order[..whole.min(step as usize) + samples]
            .last()
            .copied()
    }

    /// A node, its parent, and so on up to the root.
    pub fn ancestry(&self, id: RecordId) -> impl Iterator<Item = RecordId> {
        std::iter::successors(Some(id), |&id| self.record(id).parent)
    }

    /// The nodes that expanding `id` generated, pruned ones included.
    pub fn children(&self, id: RecordId) -> impl Iterator<Item = RecordId> {
        let step = self.record(id).expanded_at;
        let first = self
            .records
            .partition_point(|record| record.generated_at < step) as RecordId;
        (first..self.records.len() as RecordId)
            .take_while(move |&child| self.record(child).parent == Some(id))
    }

    /// How the search stands with a place at `step`, and the node that speaks for it.
    pub fn at(&self, place: Place, step: u64) -> Option<(Standing, &Record)> {
        let &(generated, expanded) = self.firsts.get(&place)?;
        if let Some(id) = expanded
            && self.record(id).is_expanded(step)
        {
            return Some((Standing::Explored, self.record(id)));
        }
        let record: &Record = self.record(generated);
        (record.generated_at <= step).then_some((Standing::Frontier, record))
    }

    /// How often a piece had been moved to a place by `step`.
    pub fn arrivals_at(&self, place: Place, step: u64) -> usize {
        self.arrivals
            .get(&place)
            .map_or(0, |steps| steps.partition_point(|&at| at <= step))
    }

    /// The first `count` nodes of the frontier at `step`, in the order that they were later taken.
    /// Those that the search never came to follow, by g + h.
    pub fn frontier_head(&self, step: u64, count: usize) -> Vec<RecordId> {
        let mut head: Vec<((u64, u32), RecordId)> = Vec::with_capacity(count + 1);
        let known = (0..)
            .zip(&self.records)
            .take_while(|(_, record)| record.generated_at <= step);
        for (id, record) in known.filter(|(_, record)| record.is_in_frontier(step)) {
            let f: f32 = record.g as f32 + record.h.unwrap_or(0.0);
            let entry: ((u64, u32), RecordId) = ((record.expanded_at, f.to_bits()), id);
            if head.len() < count || head.last().is_some_and(|last| entry < *last) {
                head.insert(head.partition_point(|held| *held < entry), entry);
                head.truncate(count);
            }
        }
        head.into_iter().map(|(_, id)| id).collect()
    }

    /// Pairs of a step and the size of the frontier then, up to `step`.
    pub fn plot(&self, step: u64) -> &[[u64; 2]] {
        &self.plot.items[..self.plot.items.partition_point(|point| point[0] <= step)]
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        let records: usize = self.records.iter().map(Record::bytes).sum();
        let arrivals: usize = self
            .arrivals
            .values()
            .map(|steps| steps.capacity() * 8 + 40)
            .sum();
        records + arrivals + self.order.capacity() * 4 + self.firsts.capacity() * 17
    }
}
