//! Breadth-first and depth-first search: one loop, taking from either end of the frontier.

use std::collections::VecDeque;

use super::nodes::{NodeId, Nodes};
use super::{Meter, Moves, Observer, Order, Problem, Report, Reversible, Stop};

/// Finds a plan of fewest actions, and keeps the first way that it finds to each state.
pub fn breadth_first<P: Problem>(
    problem: &mut P,
    mut meter: Meter,
    observer: &mut impl Observer,
) -> Report<P::Action> {
    let found = search::<P, _, false>(problem, &mut meter, observer);
    meter.report(found)
}

/// Finds some plan, following each first move as far as it leads.
pub fn depth_first<P: Problem>(
    problem: &mut P,
    mut meter: Meter,
    observer: &mut impl Observer,
) -> Report<P::Action> {
    let found = search::<P, _, true>(problem, &mut meter, observer);
    meter.report(found)
}

/// The fewest actions to the goal from every state of a problem that numbers its states.
pub fn distances_to_goal<P: Reversible>(problem: &mut P) -> Vec<Option<u32>> {
    let mut distances = vec![None; problem.state_count().unwrap_or(0)];
    let mut frontier: VecDeque<(P::State, u32)> = VecDeque::from([(problem.goal(), 0)]);
    let mut moves: Moves<P> = Vec::new();
    while let Some((state, distance)) = frontier.pop_front() {
        if let Some(unset @ None) = distances.get_mut(problem.number(state)) {
            *unset = Some(distance);
            problem.predecessors(state, &mut moves);
            frontier.extend(moves.drain(..).map(|(_, before, _)| (before, distance + 1)));
        }
    }
    distances
}

fn search<P: Problem, O: Observer, const NEWEST_FIRST: bool>(
    problem: &mut P,
    meter: &mut Meter,
    observer: &mut O,
) -> Result<Option<Vec<P::Action>>, Stop> {
    let start = problem.start();
    if problem.is_goal(start) {
        return Ok(Some(Vec::new()));
    }
    let order: Order = if NEWEST_FIRST {
        Order::Newest
    } else {
        Order::Oldest
    };
    observer.began(order, 0);
    let mut nodes = Nodes::new(problem, observer, start, 0.0);
    let mut frontier: VecDeque<NodeId> = VecDeque::from([0]);
    let mut moves: Moves<P> = Vec::new();
    loop {
        let next: Option<NodeId> = if NEWEST_FIRST {
            frontier.pop_back()
        } else {
            frontier.pop_front()
        };
        let Some(id) = next else {
            return Ok(None);
        };
        nodes.visit(problem, observer, meter, id, frontier.len() + 1)?;
        nodes.expand(problem, meter, id, &mut moves);
        if NEWEST_FIRST {
            moves.reverse();
        }
        for &(action, state, cost) in &moves {
            if nodes.find(problem, state).is_some() {
                continue;
            }
            let Some(child) = nodes.add(problem, observer, id, (action, state, cost), Ok(0.0))
            else {
                continue;
            };
            if problem.is_goal(state) {
                meter.hold(nodes.held());
                observer.reached_goal(nodes[child].g);
                return Ok(Some(nodes.plan(child)));
            }
            frontier.push_back(child);
        }
    }
}
