//! Iterative-deepening A*: depth-first passes under a rising bound on g + h.

use super::nodes::{NodeId, Nodes};
use super::{Meter, Moves, Observer, Problem, Report, Stop};

/// Finds a cheapest plan if the estimate never overestimates.
///
/// Each pass remembers its cheapest way to every state. Without that, the many routes across an
/// open grid make a pass exponential, and "no plan" could not be proved in any useful time.
pub fn ida_star<P: Problem>(
    problem: &mut P,
    mut meter: Meter,
    observer: &mut impl Observer,
) -> Report<P::Action> {
    let found = search(problem, &mut meter, observer);
    meter.report(found)
}

fn search<P: Problem, O: Observer>(
    problem: &mut P,
    meter: &mut Meter,
    observer: &mut O,
) -> Result<Option<Vec<P::Action>>, Stop> {
    let start = problem.start();
    let Ok(first_estimate) = problem.estimate(start) else {
        return Ok(None);
    };
    let mut bound: f32 = first_estimate.ceil();
    let mut moves: Moves<P> = Vec::new();
    while bound.is_finite() {
        let mut nodes = Nodes::new(problem, observer, start, first_estimate);
        let mut stack: Vec<NodeId> = vec![0];
        let mut next_bound: f32 = f32::INFINITY;
        while let Some(id) = stack.pop() {
            if nodes[id].superseded {
                continue;
            }
            nodes.visit(problem, observer, meter, id, stack.len() + 1)?;
            if problem.is_goal(nodes[id].state) {
                return Ok(Some(nodes.plan(id)));
            }
            moves.clear();
            problem.successors(nodes[id].state, &mut moves);
            for &(action, state, cost) in moves.iter().rev() {
                let g = nodes[id].g + cost;
                let old = nodes.find(problem, state);
                if old.is_some_and(|old| nodes[old].g <= g) {
                    continue;
                }
                let h = problem.estimate(state);
                if let Ok(h) = h
                    && g as f32 + h > bound
                {
                    next_bound = next_bound.min(g as f32 + h);
                    continue;
                }
                if let Some(old) = old {
                    nodes.supersede(observer, old);
                }
                stack.extend(nodes.add(problem, observer, id, (action, state, cost), h));
            }
        }
        // Costs are whole numbers, so no plan lies between two of them.
        bound = next_bound.ceil();
    }
    Ok(None)
}
