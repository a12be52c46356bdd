//! Uniform-cost search, greedy search and both A*s: one loop, with four priorities.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::nodes::{NodeId, Nodes};
use super::{Cost, DeadEnd, Meter, Moves, Observer, Order, Priority, Problem, Report, Stop};

impl Priority {
    fn estimate<P: Problem>(self, problem: &mut P, state: P::State) -> Result<f32, DeadEnd> {
        if self == Priority::Cost {
            Ok(0.0)
        } else {
            problem.estimate(state)
        }
    }
}

/// A stack for each priority. Few priorities are open at once, so this is cheaper than a heap of
/// nodes, and ties go to the newest node, which is as a rule the nearest to the goal.
#[derive(Default)]
struct Frontier {
    stacks: BTreeMap<Reverse<u64>, Vec<NodeId>>,
    len: usize,
}

impl Frontier {
    fn push(&mut self, priority: f64, id: NodeId) {
        // Floats that are not negative sort as their bits do.
        self.stacks
            .entry(Reverse(priority.to_bits()))
            .or_default()
            .push(id);
        self.len += 1;
    }

    fn pop(&mut self) -> Option<NodeId> {
        loop {
            let mut lowest = self.stacks.last_entry()?;
            if let Some(id) = lowest.get_mut().pop() {
                self.len -= 1;
                return Some(id);
            }
            lowest.remove();
        }
    }
}

pub fn best_first<P: Problem>(
    problem: &mut P,
    priority: Priority,
    mut meter: Meter,
    observer: &mut impl Observer,
) -> Report<P::Action> {
    let found = search(problem, priority, &mut meter, observer);
    meter.report(found)
}

fn search<P: Problem, O: Observer>(
    problem: &mut P,
    priority: Priority,
    meter: &mut Meter,
    observer: &mut O,
) -> Result<Option<Vec<P::Action>>, Stop> {
    let start = problem.start();
    let Ok(h) = priority.estimate(problem, start) else {
        return Ok(None);
    };
    observer.began(Order::Lowest(priority), 0);
    let mut nodes = Nodes::new(problem, observer, start, h);
    let mut frontier: Frontier = Frontier::default();
    let mut moves: Moves<P> = Vec::new();
    frontier.push(priority.of(0, h), 0);
    // Only the searches that promise a cheapest plan gain by going over old ground.
    let reopens = matches!(priority, Priority::Cost | Priority::Sum);
    while let Some(id) = frontier.pop() {
        if nodes[id].superseded {
            continue;
        }
        nodes.visit(problem, observer, meter, id, frontier.len + 1)?;
        if problem.is_goal(nodes[id].state) {
            observer.reached_goal(nodes[id].g);
            return Ok(Some(nodes.plan(id)));
        }
        nodes.expand(problem, meter, id, &mut moves);
        for &(action, state, cost) in &moves {
            let g: Cost = nodes[id].g.saturating_add(cost);
            match nodes.find(problem, state) {
                Some(old) if reopens && g < nodes[old].g => nodes.supersede(observer, old),
                Some(_) => continue,
                None => {}
            }
            let h: Result<f32, DeadEnd> = priority.estimate(problem, state);
            let child: Option<NodeId> = nodes.add(problem, observer, id, (action, state, cost), h);
            if let (Some(child), Ok(h)) = (child, h) {
                frontier.push(priority.of(g, h), child);
            }
        }
    }
    // A problem may cut an expansion short once the budget is spent, and then nothing is proved.
    meter.check_holding(problem.bytes()).map(|()| None)
}
