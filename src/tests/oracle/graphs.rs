//! The cheapest path through a plain weighted graph.

use pathfinding::prelude::dijkstra;
use rand::RngExt;

use crate::search::*;
use crate::worlds::seeded;

/// From node 0 to the last node.
pub struct WeightedGraph {
    pub edges: Vec<Vec<(u32, Cost)>>,
    pub estimates: Vec<f32>,
}

impl Problem for WeightedGraph {
    type State = u32;
    type Action = (u32, Cost);

    fn start(&mut self) -> u32 {
        0
    }
    fn is_goal(&self, node: u32) -> bool {
        node as usize == self.edges.len() - 1
    }
    fn successors(&mut self, node: u32, moves: &mut Moves<Self>) {
        moves.extend(
            self.edges[node as usize]
                .iter()
                .map(|&(to, cost)| ((to, cost), to, cost)),
        );
    }
    fn estimate(&mut self, node: u32) -> Result<f32, DeadEnd> {
        Ok(self.estimates[node as usize])
    }
    fn glimpse(&self, node: u32) -> Glimpse {
        Glimpse::at(node)
    }
}

#[test]
fn weighted_graphs_with_inconsistent_estimates_get_their_cheapest_path() {
    for seed in 0..600 {
        let mut random = seeded(seed);
        let count = random.random_range(1..40u32);
        let edges: Vec<Vec<_>> = (0..count)
            .map(|_| {
                (0..random.random_range(0..5))
                    .map(|_| (random.random_range(0..count), random.random_range(1..9)))
                    .collect()
            })
            .collect();
        let cheapest = |from| {
            dijkstra(
                &from,
                |&node| edges[node as usize].clone(),
                |&node| node == count - 1,
            )
            .map(|found| found.1)
        };
        let estimates = (0..count)
            .map(|node| cheapest(node).unwrap_or(50) as f32 * random.random::<f32>())
            .collect();
        let expected = cheapest(0);
        let mut graph = WeightedGraph {
            edges: edges.clone(),
            estimates,
        };
        let meter = Budget::seconds(60).start();
        let [uniform, guided] = [Priority::Cost, Priority::Sum]
            .map(|priority| best_first(&mut graph, priority, meter.clone(), &mut Unobserved));
        for report in [
            uniform,
            guided,
            ida_star(&mut graph, meter, &mut Unobserved),
        ] {
            assert_eq!(
                report
                    .is_solved()
                    .then(|| report.plan.iter().map(|step| step.1).sum()),
                expected,
                "seed {seed}"
            );
            assert_eq!(report.status == Status::Unsolvable, expected.is_none());
        }
    }
}

#[test]
fn ida_star_does_not_make_a_pass_for_every_different_cost() {
    let random = &mut seeded(1);
    let side = 40u32;
    let edges = (0..side * side)
        .map(|node| {
            let across = [node.wrapping_sub(1), node + 1].into_iter();
            across
                .filter(|to| to / side == node / side)
                .chain([node.wrapping_sub(side), node + side])
                .filter(|&to| to < side * side)
                .map(|to| (to, random.random_range(1..=10_000)))
                .collect()
        })
        .collect();
    let estimates = vec![0.0; (side * side) as usize];
    let mut graph = WeightedGraph { edges, estimates };
    let meter = Budget::seconds(600).start();
    let once = best_first(&mut graph, Priority::Sum, meter.clone(), &mut Unobserved);
    let deepened = ida_star(&mut graph, meter, &mut Unobserved);
    let cost = |plan: &[(u32, Cost)]| plan.iter().map(|step| step.1).sum::<Cost>();
    assert_eq!(cost(&deepened.plan), cost(&once.plan));
    assert!(
        deepened.expanded < 40 * once.expanded,
        "{}",
        deepened.expanded
    );
}

#[test]
fn long_ways_that_differ_by_one_are_told_apart() {
    let far = 1 << 25;
    let mut graph = WeightedGraph {
        edges: vec![vec![(1, far - 1), (2, far + 1)], vec![(2, 1)], vec![]],
        estimates: vec![0.0, 1.0, 0.0],
    };
    let meter = Budget::seconds(60).start();
    let guided = best_first(&mut graph, Priority::Sum, meter.clone(), &mut Unobserved);
    for report in [guided, ida_star(&mut graph, meter, &mut Unobserved)] {
        assert_eq!(report.plan, [(1, far - 1), (2, 1)]);
    }
}
