//! Iterative-deepening A*: depth-first passes under a rising bound on g + h.

use super::nodes::{NodeId, Nodes};
use super::{Cost, DeadEnd, Meter, Moves, Observer, Order, Problem, Report, Stop};

/// Finds a cheapest plan if the estimate never overestimates.
///
/// Each pass remembers its cheapest way to every state. Without that, the many routes across an
/// open grid make a pass exponential, and "no plan" could not be proved in any useful time.
///
/// Where moves differ in cost, the least rise of the bound lets in about one state a pass. There
/// it rises in strides, and a pass that finds a plan goes on to look for a cheaper one.
pub fn ida_star<P: Problem>(
    problem: &mut P,
    mut meter: Meter,
    observer: &mut impl Observer,
) -> Report<P::Action> {
    let found = search(problem, &mut meter, observer);
    meter.report(found)
}

/// What one pass hands on to the next.
struct Deepening<P: Problem, O: Observer> {
    /// No plan costs less.
    floor: f64,
    /// How far above the floor the next bound is set.
    stride: f64,
    /// Some move has cost more than 1.
    is_costly: bool,
    /// Kept once moves are costly: no way that is dearer than the last pass's is worth a dive.
    last_tree: Option<Nodes<P, O>>,
}

fn search<P: Problem, O: Observer>(
    problem: &mut P,
    meter: &mut Meter,
    observer: &mut O,
) -> Result<Option<Vec<P::Action>>, Stop> {
    let start: P::State = problem.start();
    let Ok(first_estimate) = problem.estimate(start) else {
        return Ok(None);
    };
    let mut deepening: Deepening<P, O> = Deepening {
        floor: f64::from(first_estimate).ceil(),
        stride: 0.0,
        is_costly: false,
        last_tree: None,
    };
    while deepening.floor.is_finite() {
        let limit: f64 = deepening.floor + deepening.stride;
        let kept: usize = deepening.last_tree.as_ref().map_or(0, Nodes::made);
        observer.began(Order::Within { limit }, kept);
        let mut nodes: Nodes<P, O> = Nodes::new(problem, observer, start, first_estimate);
        nodes.nodes_beside = kept;
        nodes.bytes_beside = deepening.last_tree.as_ref().map_or(0, Nodes::bytes);
        if let Some(goal) = deepening.dive(&mut nodes, problem, meter, observer)? {
            return Ok(Some(nodes.plan(goal)));
        }
        if deepening.is_costly {
            deepening.pace(nodes);
        }
        // Setting up a pass is work too.
        meter.charge(problem.state_count().unwrap_or(0) / 1024);
    }
    Ok(None)
}

impl<P: Problem, O: Observer> Deepening<P, O> {
    /// One pass. It gives the cheapest goal within the bound, or else raises the floor.
    fn dive(
        &mut self,
        nodes: &mut Nodes<P, O>,
        problem: &mut P,
        meter: &mut Meter,
        observer: &mut O,
    ) -> Result<Option<NodeId>, Stop> {
        let mut bound: f64 = self.floor + self.stride;
        let mut least_beyond: f64 = f64::INFINITY;
        let mut best: Option<NodeId> = None;
        let mut stack: Vec<NodeId> = vec![0];
        let mut moves: Moves<P> = Vec::new();
        while let Some(id) = stack.pop() {
            let g: Cost = nodes[id].g;
            if nodes[id].superseded {
                continue;
            }
            if f64::from(g) > bound {
                nodes.discard(observer, id);
                continue;
            }
            nodes.visit(problem, observer, meter, id, stack.len() + 1)?;
            if problem.is_goal(nodes[id].state) {
                observer.reached_goal(g);
                best = Some(id);
                // Costs are whole numbers, so no plan lies between two of them.
                bound = f64::from(g) - 1.0;
                if bound < self.floor {
                    break;
                }
                continue;
            }
            nodes.expand(problem, meter, id, &mut moves);
            self.is_costly |= moves.iter().any(|&(_, _, cost)| cost > 1);
            if self.is_costly {
                moves.sort_by_key(|&(_, _, cost)| cost);
            }
            for &(action, state, cost) in moves.iter().rev() {
                let g: Cost = g.saturating_add(cost);
                let old: Option<NodeId> = nodes.find(problem, state);
                if old.is_some_and(|old| nodes[old].g <= g) || self.knows_better(problem, state, g)
                {
                    continue;
                }
                let h: Result<f32, DeadEnd> = problem.estimate(state);
                let f: Option<f64> = h.ok().map(|h| f64::from(g) + f64::from(h));
                if let (Some(f), Ok(h)) = (f.filter(|&f| f > bound), h) {
                    nodes.cut_off(problem, observer, id, (state, g), h);
                    least_beyond = least_beyond.min(f);
                    continue;
                }
                if let Some(old) = old {
                    nodes.supersede(observer, old);
                }
                stack.extend(nodes.add(problem, observer, id, (action, state, cost), h));
            }
        }
        meter.hold(nodes.held());
        self.floor = least_beyond.ceil();
        Ok(best)
    }

    fn knows_better(&self, problem: &P, state: P::State, g: Cost) -> bool {
        let Some(tree) = &self.last_tree else {
            return false;
        };
        tree.find(problem, state).is_some_and(|old| tree[old].g < g)
    }

    /// Sets the stride so that each pass makes somewhat more nodes than the last had states.
    fn pace(&mut self, tree: Nodes<P, O>) {
        let states_before: usize = self.last_tree.as_ref().map_or(1, Nodes::states);
        if tree.made() > 2 * states_before {
            self.stride = (self.stride / 2.0).floor();
        } else if 4 * tree.made() < 5 * states_before {
            self.stride = 2.0 * self.stride + 1.0;
        }
        self.last_tree = Some(tree);
    }
}
