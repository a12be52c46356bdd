//! The states and moves that have been seen of a [`Space`], and the cheapest ways through them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::search::{Cost, Meter};
use crate::worlds::{Agent, Choice, Heuristic, Space, StateId};

/// Every move, and no work spent on estimates.
pub fn unpruned() -> Choice {
    Choice::new(Agent::Astar, Heuristic::Zero).pruning(false)
}

pub struct Node {
    pub state: StateId,
    is_goal: bool,
    /// The move by which it was first met.
    arrival: Option<usize>,
}

/// A move between two nodes.
pub struct Edge<A> {
    pub from: usize,
    pub to: usize,
    pub action: A,
    pub cost: Cost,
}

/// Both lists begin with what is fewest moves from the start.
pub struct Graph<A> {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge<A>>,
    /// Whether every state that can be reached is here, with all its moves.
    pub is_whole: bool,
    numbers: FxHashMap<StateId, usize>,
}

impl<A: Copy + PartialEq> Graph<A> {
    /// Spreads from the start, until about `most` states are seen. Play ends at a goal.
    pub fn explore(space: &mut dyn Space<A>, most: usize, meter: &Meter) -> Self {
        let mut graph: Self = Self {
            nodes: Vec::new(),
            edges: Vec::new(),
            is_whole: false,
            numbers: FxHashMap::default(),
        };
        let start: StateId = space.start();
        graph.meet(space, start, None);
        let mut moves: Vec<(A, StateId, Cost)> = Vec::new();
        let mut next: usize = 0;
        while let Some(node) = graph.nodes.get(next) {
            if graph.nodes.len() > most || meter.check_holding(space.bytes()).is_err() {
                return graph;
            }
            if !node.is_goal {
                space.successors(node.state, &mut moves);
            }
            for step in moves.drain(..) {
                graph.join(space, next, step);
            }
            next += 1;
        }
        graph.is_whole = true;
        graph
    }

    /// Adds the states along a plan from the start.
    pub fn follow(&mut self, space: &mut dyn Space<A>, plan: &[A]) {
        let mut at: usize = 0;
        for &action in plan {
            let Some(step) = step_by(space, self.nodes[at].state, action) else {
                return;
            };
            at = self.join(space, at, step);
        }
    }

    fn join(&mut self, space: &dyn Space<A>, from: usize, step: (A, StateId, Cost)) -> usize {
        let (action, state, cost) = step;
        let to: usize = self.meet(space, state, Some(self.edges.len()));
        self.edges.push(Edge {
            from,
            to,
            action,
            cost,
        });
        to
    }

    fn meet(&mut self, space: &dyn Space<A>, state: StateId, arrival: Option<usize>) -> usize {
        *self.numbers.entry(state).or_insert_with(|| {
            self.nodes.push(Node {
                state,
                is_goal: space.is_goal(state),
                arrival,
            });
            self.nodes.len() - 1
        })
    }

    pub fn node_of(&self, state: StateId) -> Option<usize> {
        self.numbers.get(&state).copied()
    }

    /// The moves from the start to a node.
    pub fn way_to(&self, mut node: usize) -> Vec<A> {
        let mut way: Vec<A> = Vec::new();
        while let Some(arrival) = self.nodes[node].arrival {
            way.push(self.edges[arrival].action);
            node = self.edges[arrival].from;
        }
        way.reverse();
        way
    }

    /// For each node, the cheapest way to a goal by the moves that were seen.
    pub fn costs_to_goal(&self) -> Vec<Option<Cost>> {
        let mut arriving: Vec<&Edge<A>> = self.edges.iter().collect();
        arriving.sort_unstable_by_key(|edge| edge.to);
        let mut costs: Vec<Option<Cost>> = vec![None; self.nodes.len()];
        let goals = (0..self.nodes.len()).filter(|&node| self.nodes[node].is_goal);
        let mut frontier: BinaryHeap<Reverse<(Cost, usize)>> =
            goals.map(|goal| Reverse((0, goal))).collect();
        while let Some(Reverse((cost, node))) = frontier.pop() {
            if costs[node].is_some() {
                continue;
            }
            costs[node] = Some(cost);
            let first: usize = arriving.partition_point(|edge| edge.to < node);
            for edge in arriving[first..].iter().take_while(|edge| edge.to == node) {
                if costs[edge.from].is_none() {
                    frontier.push(Reverse((cost.saturating_add(edge.cost), edge.from)));
                }
            }
        }
        costs
    }
}

/// The move that an action makes, if it is legal.
pub fn step_by<A: Copy + PartialEq>(
    space: &mut dyn Space<A>,
    from: StateId,
    action: A,
) -> Option<(A, StateId, Cost)> {
    let mut moves: Vec<(A, StateId, Cost)> = Vec::new();
    space.successors(from, &mut moves);
    moves.into_iter().find(|step| step.0 == action)
}
