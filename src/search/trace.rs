//! A bounded record of one search, from which any moment of it can be drawn.
//!
//! Time is counted in steps: at step `n`, `n` nodes have been expanded. Every node is kept until
//! [`FULL_BYTES`] are used; after that only evenly spaced expansions are, and the trace is sampled.

use std::any::Any;

use rustc_hash::FxHashMap;

use super::places::Visits;
use super::record::NEVER;
use super::thinned::Thinned;
use super::{
    Cost, DeadEnd, End, Glimpse, Observer, Order, Pass, Place, Priority, Record, RecordId,
    Standing, Turn, pass, turns,
};

const FULL_BYTES: usize = 24 << 20;
const SAMPLE_BYTES: usize = 8 << 20;
const MOST_PLOT_POINTS: usize = 512;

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
    plot: Thinned<[u64; 3]>,
    /// The nodes that the search has in memory.
    held: u64,
    steps: u64,
    /// The end that the search is working from.
    root: End,
    passes: Vec<Pass>,
    /// One for each step that is not sampled.
    turns: Vec<Turn>,
    /// By the index of a pass, and a place.
    visits: FxHashMap<(u32, Place), Visits>,
    aside: Option<Box<dyn Any + Send + Sync>>,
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
        if self.passes.is_empty() {
            self.begin(None, 0);
        }
        self.held += u64::from(h.is_ok());
        self.keep(parent, g, h, glimpse)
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
        let point: [u64; 3] = [step, frontier as u64, self.held];
        self.plot.offer(step, || point, |_| MOST_PLOT_POINTS);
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
            is_cut_off: false,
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

    fn set_aside(&mut self, aside: impl Any + Send + Sync) {
        self.aside = Some(Box::new(aside));
    }

    fn turned_to(&mut self, end: End) {
        self.root = end;
    }

    fn began(&mut self, order: Order, kept: usize) {
        self.begin(Some(order), kept);
    }

    fn cut_off(&mut self, parent: Self::Tag, g: Cost, h: f32, glimpse: impl FnOnce() -> Glimpse) {
        if let Some(pass) = self.passes.last_mut() {
            let f: f64 = Priority::Sum.of(g, h);
            pass.least_cut_off = Some(pass.least_cut_off.map_or(f, |least| least.min(f)));
        }
        if let Some(id) = self.keep(Some(parent), g, Ok(h), glimpse) {
            self.records[id as usize].is_cut_off = true;
        }
    }

    fn reached_goal(&mut self, cost: Cost) {
        if let Some(pass) = self.passes.last_mut() {
            pass.goals.push((self.steps, cost));
        }
    }
}

impl Trace {
    fn begin(&mut self, order: Option<Order>, kept: usize) {
        let next: RecordId = self.records.len() as RecordId;
        self.root = End::Start;
        self.held = kept as u64;
        self.passes.push(Pass {
            order,
            first_step: self.steps + 1,
            records: next..next,
            kept,
            least_cut_off: None,
            goals: Vec::new(),
        });
    }

    /// Makes a record, if there is room.
    fn keep(
        &mut self,
        parent: Option<Option<RecordId>>,
        g: Cost,
        h: Result<f32, DeadEnd>,
        glimpse: impl FnOnce() -> Glimpse,
    ) -> Option<RecordId> {
        if self.bytes > FULL_BYTES {
            self.sampled_from.get_or_insert(self.steps);
            return None;
        }
        let is_later_root: bool = parent.is_none() && self.passes.len() > 1;
        let record: Record = Record {
            glimpse: glimpse(),
            parent: parent.flatten(),
            root: self.root,
            g,
            h,
            is_cut_off: false,
            generated_at: self.steps + u64::from(is_later_root),
            expanded_at: NEVER,
            superseded_at: NEVER,
        };
        let id: RecordId = self.records.len() as RecordId;
        self.passes.last_mut()?.records.end = id + 1;
        self.bytes += record.bytes();
        self.records.push(record);
        Some(id)
    }

    /// Builds the indexes that drawing needs. Call it once, on the search's own thread.
    #[must_use]
    pub fn finish(mut self) -> Self {
        for (index, pass) in self.passes.iter().enumerate() {
            let steps_before = |pass: &Pass| (pass.first_step as usize - 1).min(self.order.len());
            let end: usize = self
                .passes
                .get(index + 1)
                .map_or(self.order.len(), steps_before);
            let taken: &[RecordId] = &self.order[steps_before(pass)..end];
            self.turns
                .extend(turns::of_pass(pass, &self.records, taken));
        }
        self.records.reserve_exact(self.samples.items.len());
        for sample in std::mem::take(&mut self.samples.items) {
            self.order.push(self.records.len() as RecordId);
            self.records.push(sample);
        }
        for (id, record) in (0..).zip(&self.records) {
            if record.h.is_err() {
                continue;
            }
            let pass: u32 = self.pass_index(record.generated_at) as u32;
            let visits: &mut Visits = self.visits.entry((pass, record.glimpse.place)).or_default();
            visits.note(id, &self.records);
        }
        self
    }

    /// Where the piece stands that moved between a record and its parent.
    pub fn moved_to(&self, record: &Record) -> Option<Place> {
        let before: &Glimpse = &self.record(record.parent?).glimpse;
        record.glimpse.moved_since(before).map(|[_, to]| to)
    }

    /// What the search set aside, if it is of this type.
    pub fn aside<T: Any>(&self) -> Option<&T> {
        self.aside.as_ref()?.downcast_ref()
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

    /// Every node in the order of its generation, and then the sampled ones.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The expanded nodes in order. Until the trace is sampled, step `n` has index `n - 1`.
    pub fn expansions(&self) -> &[RecordId] {
        &self.order
    }

    pub fn passes(&self) -> &[Pass] {
        &self.passes
    }

    /// Which of the passes is under way at `step`.
    pub fn pass_index(&self, step: u64) -> usize {
        pass::index_at(&self.passes, step)
    }

    pub fn pass(&self, step: u64) -> Option<&Pass> {
        self.passes.get(self.pass_index(step))
    }

    /// What the expansion at `step` was chosen among, unless the trace is sampled by then.
    pub fn turn(&self, step: u64) -> Option<&Turn> {
        self.turns.get(step.checked_sub(1)? as usize)
    }

    /// The node that was expanded last, as of `step`.
    pub fn current(&self, step: u64) -> Option<RecordId> {
        let whole = self.sampled_from.unwrap_or(self.steps) as usize;
        let samples = self.order[whole..].partition_point(|&id| self.record(id).is_expanded(step));
        self.order[..whole.min(step as usize) + samples]
            .last()
            .copied()
    }

    /// The step at which the node of [`Trace::current`] was taken, which may be its second time.
    pub fn taken_at(&self, step: u64) -> Option<u64> {
        let step: u64 = step.min(self.steps);
        match self.turn(step) {
            Some(_) => Some(step),
            None => self.record(self.current(step)?).expanded_at(),
        }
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
        let end: RecordId = self.pass(step).map_or(0, |pass| pass.records.end);
        (first..end)
            .skip_while(|&root| self.record(root).parent.is_none())
            .take_while(move |&child| self.record(child).parent == Some(id))
    }

    /// How the present pass stands with a place at `step`, and the node that speaks for it.
    pub fn at(&self, place: Place, step: u64) -> Option<(Standing, &Record)> {
        let (standing, id) = self.visits_to(place, step)?.standing(&self.records, step)?;
        Some((standing, self.record(id)))
    }

    /// The first node that the present pass has cut off at a place.
    pub fn cut_off_at(&self, place: Place, step: u64) -> Option<&Record> {
        let id: RecordId = self.visits_to(place, step)?.cut_off(&self.records, step)?;
        Some(self.record(id))
    }

    /// The node of [`Trace::at`], or else that of [`Trace::cut_off_at`].
    pub fn speaker_for(&self, place: Place, step: u64) -> Option<RecordId> {
        let visits: &Visits = self.visits_to(place, step)?;
        let kept: Option<RecordId> = visits.standing(&self.records, step).map(|(_, id)| id);
        kept.or_else(|| visits.cut_off(&self.records, step))
    }

    fn visits_to(&self, place: Place, step: u64) -> Option<&Visits> {
        self.visits.get(&(self.pass_index(step) as u32, place))
    }

    /// The first `count` nodes of the frontier after `step`, as the search ranks them. It is empty
    /// once the trace is sampled.
    pub fn frontier_head(&self, step: u64, count: usize) -> Vec<RecordId> {
        let is_whole: bool = self.sampled_from.is_none_or(|from| step < from);
        let Some(pass) = self.pass(step).filter(|_| is_whole) else {
            return Vec::new();
        };
        let mut head: Vec<turns::Rank> = Vec::new();
        let known = pass.records.clone().map(|id| (id, self.record(id)));
        let known = known.take_while(|(_, record)| record.generated_at <= step);
        for (id, record) in known.filter(|(_, record)| record.is_in_frontier(step)) {
            head.push(match pass.order {
                // No value of a node's own tells when its end, or such a searcher, will come to it.
                Some(Order::Layers | Order::Asked) | None => (record.expanded_at, id, id),
                order => turns::rank(order, id, record),
            });
        }
        if count < head.len() {
            head.select_nth_unstable(count);
            head.truncate(count);
        }
        head.sort_unstable();
        head.into_iter().map(|(.., id)| id).collect()
    }

    /// The size of the frontier after `step`, and how many nodes are in memory.
    pub fn sizes(&self, step: u64) -> [u64; 2] {
        match (self.turn(step), self.plot(step).last()) {
            (Some(turn), _) => [turn.frontier, turn.held].map(u64::from),
            (None, Some(&[_, frontier, held])) => [frontier, held],
            (None, None) => {
                let roots: usize = self.records.partition_point(|it| it.generated_at == 0);
                [roots as u64; 2]
            }
        }
    }

    /// Some steps up to `step`, each with the size of the frontier and the nodes in memory.
    pub fn plot(&self, step: u64) -> &[[u64; 3]] {
        &self.plot.items[..self.plot.items.partition_point(|point| point[0] <= step)]
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        let records: usize = self.records.iter().map(Record::bytes).sum();
        records
            + self.order.capacity() * 4
            + self.visits.capacity() * 65
            + size_of_val(self.turns.as_slice())
    }
}
