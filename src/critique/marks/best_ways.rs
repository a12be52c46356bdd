//! All the best solutions of a level at once, as a graph without circles.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::search::{Cost, Glimpse, Meter, Place, Stop};
use crate::worlds::{Space, StateId};

/// What a move does that a designer would notice, such as a push. It is a place, and a number
/// that the world chooses.
pub type Deed = (Place, i64);

/// A move of some best solution, between two nodes. The start is node 0.
pub struct Edge<A> {
    pub from: usize,
    pub to: usize,
    pub action: A,
    /// Where it leaves the player.
    pub place: Place,
    pub deeds: Vec<Deed>,
}

pub struct BestWays<A> {
    /// The edges into a node come before those out of it.
    pub edges: Vec<Edge<A>>,
    pub nodes: usize,
    pub goals: Vec<usize>,
}

/// A move that was the cheapest way to its state when it was found.
struct Arrival<A> {
    from: StateId,
    to: StateId,
    action: A,
    cost_so_far: Cost,
}

/// Every state that the heuristic cannot rule out of a solution at par.
struct Exploration<A> {
    arrivals: Vec<Arrival<A>>,
    least_costs: Vec<Cost>,
    goals: Vec<StateId>,
}

impl<A: Copy> BestWays<A> {
    /// The space's heuristic must never guess too high.
    pub fn of(
        space: &mut dyn Space<A>,
        par: usize,
        meter: &Meter,
        deeds: impl Fn(&Glimpse, A, Place) -> Vec<Deed>,
    ) -> Result<Self, Stop> {
        let found: Exploration<A> = explore(space, par, meter)?;
        let mut leads_to_goal: Vec<bool> = vec![false; found.least_costs.len()];
        for &goal in &found.goals {
            leads_to_goal[goal as usize] = true;
        }
        let mut kept: Vec<&Arrival<A>> = Vec::new();
        for arrival in found.arrivals.iter().rev() {
            let to: usize = arrival.to as usize;
            if leads_to_goal[to] && arrival.cost_so_far == found.least_costs[to] {
                leads_to_goal[arrival.from as usize] = true;
                kept.push(arrival);
            }
        }
        let mut nodes: FxHashMap<StateId, usize> = FxHashMap::from_iter([(space.start(), 0)]);
        let mut edges: Vec<Edge<A>> = Vec::new();
        for arrival in kept.into_iter().rev() {
            meter.check()?;
            let fresh: usize = nodes.len();
            let place: Place = space.glimpse(arrival.to).place;
            edges.push(Edge {
                from: nodes[&arrival.from],
                to: *nodes.entry(arrival.to).or_insert(fresh),
                action: arrival.action,
                place,
                deeds: deeds(&space.glimpse(arrival.from), arrival.action, place),
            });
        }
        Ok(Self {
            edges,
            nodes: nodes.len(),
            goals: found.goals.iter().map(|goal| nodes[goal]).collect(),
        })
    }

    /// Whether some best solution never comes to a place.
    pub fn can_avoid(&self, place: Place) -> bool {
        let mut is_reached: Vec<bool> = vec![false; self.nodes];
        is_reached[0] = true;
        for edge in &self.edges {
            is_reached[edge.to] |= is_reached[edge.from] && edge.place != place;
        }
        self.goals.iter().any(|&goal| is_reached[goal])
    }
}

/// Unlike an agent's search, this goes on past the first goal and keeps every tie.
fn explore<A: Copy>(
    space: &mut dyn Space<A>,
    par: usize,
    meter: &Meter,
) -> Result<Exploration<A>, Stop> {
    let start: StateId = space.start();
    let mut found: Exploration<A> = Exploration {
        arrivals: Vec::new(),
        least_costs: vec![Cost::MAX; space.known()],
        goals: Vec::new(),
    };
    found.least_costs[start as usize] = 0;
    let mut frontier: BinaryHeap<Reverse<(Cost, StateId)>> = [Reverse((0, start))].into();
    let mut moves: Vec<(A, StateId, Cost)> = Vec::new();
    while let Some(Reverse((cost, from))) = frontier.pop() {
        if cost > found.least_costs[from as usize] {
            continue;
        }
        let bytes: usize = size_of_val(&found.arrivals[..]) + size_of_val(&found.least_costs[..]);
        meter.check_holding(bytes + space.bytes())?;
        if space.is_goal(from) {
            found.goals.push(from);
            continue;
        }
        space.successors(from, &mut moves);
        found.least_costs.resize(space.known(), Cost::MAX);
        for (action, to, price) in moves.drain(..) {
            let cost_so_far: Cost = cost.saturating_add(price);
            let least: &mut Cost = &mut found.least_costs[to as usize];
            let fits_par = |rest: f32| cost_so_far as usize + rest as usize <= par;
            if cost_so_far > *least || !space.estimate(to).is_ok_and(fits_par) {
                continue;
            }
            if cost_so_far < *least {
                *least = cost_so_far;
                frontier.push(Reverse((cost_so_far, to)));
            }
            found.arrivals.push(Arrival {
                from,
                to,
                action,
                cost_so_far,
            });
        }
    }
    Ok(found)
}
