//! What one pass of a search did at one place.

use super::{Record, RecordId};

/// How far a search has got with a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Frontier,
    Explored,
}

/// The records that speak for a place.
#[derive(Default)]
pub(super) struct Visits {
    /// The first to be expanded.
    expanded: Option<RecordId>,
    /// Those that joined the frontier before that.
    waiting: Vec<RecordId>,
    /// The first to be cut off.
    cut_off: Option<RecordId>,
}

impl Visits {
    /// Takes records in the order of their generation.
    pub fn note(&mut self, id: RecordId, records: &[Record]) {
        let record: &Record = &records[id as usize];
        if record.is_cut_off {
            self.cut_off.get_or_insert(id);
            return;
        }
        let explored_at: u64 = self
            .expanded
            .map_or(u64::MAX, |first| records[first as usize].expanded_at);
        if record.generated_at < explored_at.min(record.expanded_at) {
            self.waiting.push(id);
        }
        if record.expanded_at < explored_at {
            self.expanded = Some(id);
        }
    }

    pub fn standing(&self, records: &[Record], step: u64) -> Option<(Standing, RecordId)> {
        let record = |id: RecordId| &records[id as usize];
        if let Some(id) = self.expanded.filter(|&id| record(id).is_expanded(step)) {
            return Some((Standing::Explored, id));
        }
        self.waiting
            .iter()
            .take_while(|&&id| record(id).generated_at <= step)
            .find(|&&id| record(id).is_in_frontier(step))
            .map(|&id| (Standing::Frontier, id))
    }

    pub fn cut_off(&self, records: &[Record], step: u64) -> Option<RecordId> {
        self.cut_off
            .filter(|&id| records[id as usize].generated_at <= step)
    }
}
