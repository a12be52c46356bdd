//! Reads from a trace what became of each node of a pass.

use glam::DVec2;

use super::node::{Fate, Node, NodeIndex};
use crate::play::followed::Followed;
use crate::search::{Order, Pass, Record, RecordId, Trace};

/// In the order of their records, and not yet laid out.
pub fn nodes_of(trace: &Trace, pass: &Pass) -> Vec<Node> {
    let index_of = |id: RecordId| Some(id.checked_sub(pass.records.start)? as NodeIndex);
    let node = |id: RecordId| {
        let record: &Record = trace.record(id);
        Node {
            record: id,
            parent: record.parent.and_then(index_of),
            root: record.root,
            at: DVec2::ZERO,
            born: record.generated_at(),
            left: leaving(record),
            planned: None,
        }
    };
    pass.records.clone().map(node).collect()
}

fn leaving(record: &Record) -> Option<(u64, Fate)> {
    match (record.expanded_at(), record.superseded_at()) {
        _ if record.h.is_err() => Some((record.generated_at(), Fate::Pruned)),
        _ if record.is_cut_off => Some((record.generated_at(), Fate::CutOff)),
        (Some(step), _) => Some((step, Fate::Expanded)),
        (None, step) => step.map(|step| (step, Fate::Superseded)),
    }
}

/// The node at which a pass found its best plan or, where two trees met, that of each.
pub fn plan_ends(trace: &Trace, pass: &Pass) -> Vec<RecordId> {
    let Some(&(step, _)) = pass.goals.last() else {
        return Vec::new();
    };
    let taken: Option<RecordId> = trace.turn(step).and(trace.current(step));
    let is_last_child = |&id: &RecordId| !trace.is_sampled() && trace.record(id).parent == taken;
    let child: Option<RecordId> = pass.records.clone().next_back().filter(is_last_child);
    let twin = |id: RecordId| {
        let one: &Record = trace.record(id);
        pass.records.clone().find(|&other| {
            let other: &Record = trace.record(other);
            other.root != one.root && other.glimpse.place == one.glimpse.place
        })
    };
    match pass.order {
        Some(Order::Oldest | Order::Newest) => Vec::from_iter(child),
        Some(Order::Asked) => Vec::from_iter(trace.aside().map(|&Followed(end)| end)),
        Some(Order::Layers) => child.into_iter().chain(child.and_then(twin)).collect(),
        Some(Order::Lowest(_) | Order::Within { .. }) | None => Vec::from_iter(taken),
    }
}
