//! What the trace of a search records.

use super::{level, solve};
use crate::search::*;
use crate::worlds::{Agent, Choice, Nario, Puzzle};

#[test]
fn the_trace_lists_the_frontier_in_the_order_that_it_is_taken() {
    let tower = level::<Nario>("#.....\n==.==.\n......\n.===.=\n...@..");
    for agent in [
        Agent::Bfs,
        Agent::Dfs,
        Agent::Astar,
        Agent::Greedy,
        Agent::Idastar,
        Agent::Bidirectional,
    ] {
        let mut trace = Trace::default();
        tower.solve(
            &tower.start(),
            Choice::of::<Nario>(agent),
            &Budget::seconds(60),
            &mut trace,
        );
        let trace = trace.finish();
        assert_eq!(trace.steps(), solve(&*tower, agent).expanded);
        for step in 0..trace.steps() {
            let is_same_pass = trace.pass_index(step) == trace.pass_index(step + 1);
            assert_eq!(
                trace.frontier_head(step, 3).first().copied(),
                trace.current(step + 1).filter(|_| is_same_pass),
                "{agent} at step {step}"
            );
        }
    }
}

#[test]
fn the_trace_tells_the_two_ends_of_a_bidirectional_search_apart() {
    let ledge = level::<Nario>("#.....@=");
    let mut trace = Trace::default();
    let choice = Choice::of::<Nario>(Agent::Bidirectional);
    ledge.solve(&ledge.start(), choice, &Budget::seconds(60), &mut trace);
    let trace = trace.finish();
    let reached = |place| {
        trace
            .at(place, trace.steps())
            .map(|(_, record)| (record.root, record.g))
    };
    assert_eq!(
        [0, 1].map(reached),
        [Some((End::Goal, 0)), Some((End::Goal, 1))]
    );
    assert_eq!(
        [6, 5].map(reached),
        [Some((End::Start, 0)), Some((End::Start, 1))]
    );
}
