//! What is written on a node, and over the tree.

use crate::play::tree::{Fate, Node};
use crate::play::{Finding, reasons};
use crate::search::{DeadEnd, End, Pass, Record, Trace};
use crate::text::{capitalised, counted, thousands};
use crate::worlds::{Puzzle, move_to};

/// A search, to be put into words.
pub struct Captions<'a, W: Puzzle> {
    pub world: &'a W,
    pub found: &'a Finding<W>,
}

impl<W: Puzzle> Captions<'_, W> {
    pub fn record(&self, node: &Node) -> &Record {
        self.found.trace.record(node.record)
    }

    /// The move that led to it.
    pub fn title(&self, node: &Node) -> String {
        let root: &str = match node.root {
            End::Start => "start",
            End::Goal => "goal",
        };
        let words: Option<String> = move_to(self.world, &self.found.trace, node.record);
        capitalised(words.as_deref().unwrap_or(root))
    }

    /// By name, with the one that decides last.
    pub fn values(&self, node: &Node) -> Vec<(&'static str, String)> {
        reasons::values(self.found, node.record)
    }

    /// "g 3   h 4   f 7".
    pub fn values_in_a_row(&self, node: &Node, between: &str) -> String {
        let values = self.values(node).into_iter();
        let values: Vec<String> = values
            .map(|(name, value)| format!("{name}{between}{value}"))
            .collect();
        values.join("   ")
    }

    pub fn dead_end(&self, node: &Node) -> Option<DeadEnd> {
        self.record(node).h.err()
    }

    /// What has become of it, and why.
    pub fn standing(&self, node: &Node, fate: Fate) -> String {
        let moment: String = thousands(node.moment());
        let pass: Option<&Pass> = self.found.trace.pass(node.moment());
        let limit: Option<f64> = pass.and_then(|pass| pass.limit_at(node.moment()));
        match (fate, node.expanded_at(), self.dead_end(node), limit) {
            (_, _, Some(reason), _) => format!("Pruned at step {moment}: {reason}."),
            (Fate::CutOff, _, _, Some(limit)) => {
                format!("Cut off at step {moment}: its f is over the limit of {limit}.")
            }
            (Fate::Superseded, ..) => {
                format!("Superseded at step {moment}, when a cheaper way was found.")
            }
            (Fate::Frontier, Some(_), ..) => format!("In the frontier, until step {moment}."),
            (Fate::Planned, Some(_), ..) => format!("On the plan. Expanded at step {moment}."),
            (Fate::Planned, None, ..) => "On the plan, and never expanded.".to_owned(),
            (_, Some(_), ..) => format!("Expanded at step {moment}."),
            (_, None, ..) => "In the frontier.".to_owned(),
        }
    }

    /// The agent, and how its search stands.
    pub fn heading(&self, step: u64, nodes: usize) -> [String; 2] {
        let trace: &Trace = &self.found.trace;
        let mut parts: Vec<String> = Vec::new();
        let count: usize = trace.passes().len();
        let limit: Option<f64> = trace.pass(step).and_then(|pass| pass.limit_at(step));
        if count > 1 || limit.is_some() {
            parts.push(format!("pass {} of {count}", trace.pass_index(step) + 1));
        }
        parts.push(match limit {
            Some(limit) => format!("limit f ≤ {limit}"),
            None => reasons::rule(self.found),
        });
        parts.push(counted(nodes, "node", "nodes"));
        [self.found.entrant.title(), parts.join("  ·  ")]
    }
}
