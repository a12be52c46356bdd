//! The bounds that a search keeps to.

use std::time::Duration;

use super::oracle::graphs::WeightedGraph;
use crate::search::*;

#[test]
fn one_huge_expansion_brings_a_look_at_the_budget() {
    let mut edges = vec![Vec::new(); 100_002];
    edges[0] = (1..=100_000).map(|to| (to, 1)).collect();
    let estimates = vec![0.0; edges.len()];
    let mut graph = WeightedGraph { edges, estimates };
    let mut budget = Budget::seconds(60);
    budget.memory = 1 << 20;
    for report in [
        breadth_first(&mut graph, budget.start(), &mut Unobserved),
        best_first(&mut graph, Priority::Sum, budget.start(), &mut Unobserved),
    ] {
        assert_eq!(
            (report.status, report.expanded),
            (Status::GaveUp(Stop::Memory), 2)
        );
    }
}

/// An endless tree with no goal.
struct Endless;

impl Problem for Endless {
    type State = u32;
    type Action = ();

    fn start(&mut self) -> u32 {
        1
    }
    fn is_goal(&self, node: u32) -> bool {
        node == 20_000_001
    }
    fn successors(&mut self, node: u32, moves: &mut Moves<Self>) {
        moves.extend([((), 2 * node, 1), ((), 2 * node + 1, 1)]);
    }
    fn estimate(&mut self, _: u32) -> Result<f32, DeadEnd> {
        Ok(0.0)
    }
    fn glimpse(&self, node: u32) -> Glimpse {
        Glimpse::at(node)
    }
    fn state_count(&self) -> Option<usize> {
        Some(20_000_002)
    }
    fn number(&self, node: u32) -> usize {
        node as usize
    }
}

#[test]
fn a_search_that_is_stopped_says_why_and_never_unsolvable() {
    let cancelled = Budget::seconds(60);
    let mut cramped = Budget::seconds(60);
    cancelled.cancel();
    cramped.memory = 1 << 20;
    for (budget, stop) in [
        (cancelled, Stop::Cancelled),
        (cramped, Stop::Memory),
        (Budget::new(Duration::ZERO), Stop::Time),
    ] {
        assert_eq!(
            breadth_first(&mut Endless, budget.start(), &mut Unobserved).status,
            Status::GaveUp(stop)
        );
        assert_eq!(
            best_first(&mut Endless, Priority::Sum, budget.start(), &mut Unobserved).status,
            Status::GaveUp(stop)
        );
        assert_eq!(
            ida_star(&mut Endless, budget.start(), &mut Unobserved).status,
            Status::GaveUp(stop)
        );
    }
}

#[test]
fn ten_million_nodes_leave_a_sampled_trace_of_under_100_mb() {
    let mut trace = Trace::default();
    let mut budget = Budget::seconds(600);
    budget.memory = 1 << 30;
    assert_eq!(
        breadth_first(&mut Endless, budget.start(), &mut trace).expanded,
        10_000_000
    );
    let trace = trace.finish();
    assert!(
        trace.is_sampled() && trace.bytes() < 100 << 20,
        "{} bytes",
        trace.bytes()
    );
    let late = trace
        .record(trace.current(9_000_000).unwrap())
        .glimpse
        .place;
    assert!((8_999_000..=9_000_000).contains(&late), "{late}");
}
