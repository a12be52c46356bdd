//! The trees of a search, which are shown one at a time.

use super::history::{nodes_of, plan_ends};
use super::rows::Tree;
use crate::search::{Pass, Trace};

/// A tree for each pass. Most searches make one.
pub struct Passes {
    /// Each with the first step at which it is shown. There is at least one.
    trees: Vec<(u64, Tree)>,
    /// The last step that the trees tell of, if the trace went on without keeping every node.
    pub cut_short_at: Option<u64>,
}

impl Passes {
    pub fn lay_out(trace: &Trace, is_solved: bool) -> Self {
        let kept = || trace.passes().iter().filter(|it| !it.records.is_empty());
        let lay_out = |pass: &Pass| {
            let mut tree: Tree = Tree::lay_out(nodes_of(trace, pass));
            // The goal of an earlier pass was not good enough to end the search.
            let is_last: bool = trace.pass_index(pass.first_step) + 1 == trace.passes().len();
            if is_solved && is_last {
                tree.mark_plan(&plan_ends(trace, pass), trace.steps());
            }
            (pass.first_step, tree)
        };
        let mut trees: Vec<(u64, Tree)> = kept().map(lay_out).collect();
        if trees.is_empty() {
            trees.push((0, Tree::default()));
        }
        let last_born = |pass: &Pass| trace.record(pass.records.end - 1).generated_at();
        let last_kept: Option<u64> = kept().next_back().map(last_born);
        Self {
            trees,
            cut_short_at: last_kept.filter(|_| trace.is_sampled()),
        }
    }

    pub fn at(&self, step: u64) -> &Tree {
        let begun: usize = self.trees.partition_point(|(first, _)| *first <= step);
        &self.trees[begun.saturating_sub(1)].1
    }
}
