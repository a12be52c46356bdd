//! The reason for one step of a search, as facts.

use super::asked::Seen;
use super::depth::earlier_passes;
use crate::search::{Cost, End, Order, Pass, Priority, Record, RecordId, Trace, Turn};

/// Why the node of a step was taken, and not another. `rivals` counts the others that waited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    /// No node has been taken yet.
    NotBegun,
    /// The trace has no record of this step's frontier.
    Sampled,
    /// The solver has an order of its own.
    Unranked,
    /// A program asked for it, for reasons that are not known.
    Asked(Seen),
    /// It is the root of a search, counted from 1.
    Root {
        search: usize,
    },
    /// It is the root of a pass of IDA*. The pass before cut off nothing under `least_cut_off`.
    NewPass {
        pass: usize,
        limit: f64,
        least_cut_off: Option<f64>,
    },
    /// Nothing else was waiting.
    Alone,
    Oldest {
        rivals: u32,
        next: RecordId,
    },
    Newest {
        rivals: u32,
        next: RecordId,
        backs_up: bool,
    },
    /// Every rival had more of the priority, and `next` the least of them.
    Lowest {
        priority: Priority,
        value: f64,
        rivals: u32,
        next: RecordId,
        next_value: f64,
    },
    /// No rival had less, and it is newer than the `equals`, of which `next` is the newest.
    Tie {
        priority: Priority,
        value: f64,
        equals: u32,
        next: RecordId,
    },
    /// It was on top of the stack. `best` is the cost of a plan that this pass has found already.
    OnTop {
        f: f64,
        limit: f64,
        rivals: u32,
        backs_up: bool,
        best: Option<Cost>,
    },
    /// It is the oldest of a new layer of `own` nodes, where the other end has `other`.
    NewLayer {
        end: End,
        own: u32,
        other: u32,
    },
    /// It is the oldest left of a layer that has been begun.
    InLayer {
        end: End,
        layer: Cost,
    },
}

impl Why {
    pub fn at(trace: &Trace, step: u64) -> Self {
        let step: u64 = step.min(trace.steps());
        let (Some(id), Some(pass)) = (trace.current(step), trace.pass(step)) else {
            return Why::NotBegun;
        };
        let Some(order) = pass.order else {
            return Why::Unranked;
        };
        let Some(turn) = trace.turn(step) else {
            return Why::Sampled;
        };
        let record: &Record = trace.record(id);
        let last: Option<RecordId> = trace.current(step - 1).filter(|_| step > pass.first_step);
        let backs_up: bool = record.parent != last;
        let rivals: u32 = turn.rivals;
        match (order, turn.runner_up) {
            (Order::Asked, _) => Why::Asked(Seen::of(trace, step, record, turn)),
            (Order::Layers, _) => Self::in_layers(record, last.map(|id| trace.record(id)), turn),
            _ if last.is_none() => Self::of_root(trace, step, pass),
            (Order::Within { limit }, _) => Why::OnTop {
                f: value_of(record, Priority::Sum),
                limit,
                rivals,
                backs_up,
                best: pass.best_before(step),
            },
            (_, None) => Why::Alone,
            (Order::Oldest, Some(next)) => Why::Oldest { rivals, next },
            (Order::Newest, Some(next)) => Why::Newest {
                rivals,
                next,
                backs_up,
            },
            (Order::Lowest(priority), Some(next)) if turn.equals > 0 => Why::Tie {
                priority,
                value: value_of(record, priority),
                equals: turn.equals,
                next,
            },
            (Order::Lowest(priority), Some(next)) => Why::Lowest {
                priority,
                value: value_of(record, priority),
                rivals,
                next,
                next_value: value_of(trace.record(next), priority),
            },
        }
    }

    fn of_root(trace: &Trace, step: u64, pass: &Pass) -> Self {
        let index: usize = trace.pass_index(step);
        let Some(limit) = pass.limit() else {
            return Why::Root { search: index + 1 };
        };
        Why::NewPass {
            pass: earlier_passes(trace, step).count() + 1,
            limit,
            least_cut_off: earlier_passes(trace, step)
                .next()
                .and_then(|pass| pass.least_cut_off),
        }
    }

    fn in_layers(record: &Record, last: Option<&Record>, turn: &Turn) -> Self {
        let end: End = record.root;
        if last.is_some_and(|last| (last.root, last.g) == (end, record.g)) {
            return Why::InLayer {
                end,
                layer: record.g,
            };
        }
        Why::NewLayer {
            end,
            own: turn.equals + 1,
            other: turn.rivals - turn.equals,
        }
    }
}

pub(super) fn value_of(record: &Record, priority: Priority) -> f64 {
    priority.of(record.g, record.h.unwrap_or(0.0))
}
