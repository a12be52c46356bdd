//! The rule that an agent goes by, and the values of a node under it.

use crate::play::Finding;
use crate::search::{Order, Priority, Record, RecordId, Trace};
use crate::worlds::{Agent, Puzzle};

/// Whole where it is whole, and otherwise to two places.
pub fn number(value: f64) -> String {
    if value.fract() == 0.0 {
        format!("{value}")
    } else {
        format!("{value:.2}")
    }
}

/// Two different values, with as many places as it takes to see that they differ.
pub(super) fn told_apart(one: f64, other: f64) -> [String; 2] {
    let finer = (3..=17).map(|places| [one, other].map(|value| format!("{value:.places$}")));
    std::iter::once([one, other].map(number))
        .chain(finer)
        .find(|[one, other]| one != other)
        .unwrap_or_else(|| [one, other].map(number))
}

/// The order that the search itself declared or, if it had nothing to do, the agent's own.
pub(super) fn order<W: Puzzle>(found: &Finding<W>) -> Option<Order> {
    if let Some(pass) = found.trace.passes().first() {
        return pass.order;
    }
    Some(match found.agent() {
        Agent::Auto => return None,
        Agent::Program => Order::Asked,
        Agent::Bfs => Order::Oldest,
        Agent::Dfs => Order::Newest,
        Agent::Bidirectional => Order::Layers,
        Agent::Idastar => Order::Within { limit: 0.0 },
        agent => Order::Lowest(agent.priority()),
    })
}

/// What the agent goes by, in a few words, such as `f = g + 3h`.
pub fn rule<W: Puzzle>(found: &Finding<W>) -> String {
    let rule: &str = match order(found) {
        None => "packs boxes, by several strategies at once",
        Some(Order::Asked) => "asks for nodes by a rule of its own",
        Some(Order::Oldest) => "oldest first",
        Some(Order::Newest) => "newest first",
        Some(Order::Layers) => "a layer from either end",
        Some(Order::Within { .. }) => "newest first, while f = g + h is within a limit",
        Some(Order::Lowest(Priority::Cost)) => "lowest g",
        Some(Order::Lowest(Priority::Estimate)) => "lowest h",
        Some(Order::Lowest(Priority::Sum)) => "f = g + h",
        Some(Order::Lowest(Priority::Weighted(weight))) => return format!("f = g + {weight}h"),
    };
    rule.to_owned()
}

/// A node's place in the order in which its pass made them, from 1.
pub(super) fn serial(trace: &Trace, id: RecordId) -> u32 {
    let pass = trace.pass(trace.record(id).generated_at());
    id + 1 - pass.map_or(0, |pass| pass.records.start)
}

/// The values that the agent uses, by name, with the one that decides last. An agent that goes
/// by age has `no.`, the node's number. A pruned node has none, and a sampled one at most g.
/// What a program uses is not known, so it has g, h and their sum.
pub fn values<W: Puzzle>(found: &Finding<W>, id: RecordId) -> Vec<(&'static str, String)> {
    let record: &Record = found.trace.record(id);
    let (Some(order), Ok(estimate)) = (order(found), record.h) else {
        return Vec::new();
    };
    let g = || ("g", record.g.to_string());
    let h = || ("h", number(estimate.into()));
    let f = |priority: Priority| ("f", number(priority.of(record.g, estimate)));
    let age = || ("no.", serial(&found.trace, id).to_string());
    let mut values: Vec<(&str, String)> = match order {
        Order::Oldest | Order::Newest => vec![age()],
        Order::Layers => vec![("layer", record.g.to_string()), age()],
        Order::Lowest(Priority::Cost) => vec![g()],
        Order::Lowest(Priority::Estimate) => vec![h()],
        Order::Lowest(priority) => vec![g(), h(), f(priority)],
        Order::Within { .. } | Order::Asked => vec![g(), h(), f(Priority::Sum)],
    };
    if estimate.is_nan() {
        values.retain(|&(name, _)| matches!(name, "g" | "layer"));
    }
    values
}
