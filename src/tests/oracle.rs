//! Each optimal algorithm against the `pathfinding` crate, and the bounds that a search keeps to.

use std::time::Duration;

use pathfinding::prelude::{bfs, dijkstra};
use rand::RngExt;

use super::{level, solve};
use crate::search::*;
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::mud::{Direction, Exit, Quest, Realm, Room};
use crate::worlds::nario::{FLAG, Tile};
use crate::worlds::{
    Agent, Choice, Heuristic, Insight, Mud, Nario, Outcome, Puzzle, Random, seeded,
};

/// From node 0 to the last node.
struct WeightedGraph {
    edges: Vec<Vec<(u32, Cost)>>,
    estimates: Vec<f32>,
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

fn assert_fewest<W: Puzzle>(world: &W, fewest: Option<usize>) {
    for (agent, &heuristic) in world.agents().into_iter().flat_map(|agent| {
        W::HEURISTICS
            .iter()
            .map(move |heuristic| (agent, heuristic))
    }) {
        let report = world.solve(
            &world.start(),
            Choice { agent, heuristic },
            &Budget::seconds(60),
            &mut Unobserved,
        );
        assert_eq!(
            report.status,
            if fewest.is_some() {
                Outcome::Solved
            } else {
                Outcome::Unsolvable
            },
            "{agent} {heuristic} {world:?}"
        );
        let is_promised = !matches!(agent, Agent::Dfs | Agent::Greedy | Agent::WeightedAstar)
            && heuristic.never_overestimates();
        if is_promised && fewest.is_some() {
            assert_eq!(
                (report.optimal, Some(report.plan.len())),
                (true, fewest),
                "{agent} {heuristic} {world:?}"
            );
        }
    }
}

fn random_tower(random: &mut Random) -> Nario {
    let width = random.random_range(1..15);
    let height = random.random_range(2..12);
    let mut grid = Grid::from_fn(width, height, |_| {
        let is_obstacle = random.random_ratio(1, 4);
        if is_obstacle {
            Tile::Obstacle
        } else {
            Tile::Free
        }
    });
    grid[FLAG] = Tile::Flag;
    grid[Cell::new(height - 1, random.random_range(0..width))] = Tile::Start;
    Nario::new(grid)
}

#[test]
fn nario_agents_find_the_shortest_climb() {
    for tower in (0..300).map(|seed| random_tower(&mut seeded(seed))) {
        let steps = |at: &Cell| {
            Dir::ALL
                .map(|dir| tower.step(*at, dir))
                .into_iter()
                .flatten()
        };
        assert_fewest(
            &tower,
            bfs(&tower.start().footing.at, steps, |&at| at == FLAG).map(|path| path.len() - 1),
        );
    }
}

#[test]
fn my_own_lies_between_manhattan_and_the_truth() {
    let mut is_ever_higher = false;
    for tower in (0..300).map(|seed| random_tower(&mut seeded(seed))) {
        let [own, manhattan] =
            [Heuristic::MyOwn, Heuristic::Manhattan].map(|heuristic| tower.survey(heuristic));
        for place in (0..tower.grid.area()).filter(|&place| own.distances[place].is_some()) {
            assert!(
                own.estimates[place] >= manhattan.estimates[place]
                    && own.overestimate(place as Place).is_none()
            );
            is_ever_higher |= own.estimates[place] > manhattan.estimates[place];
        }
    }
    assert!(is_ever_higher);
}

#[test]
fn mud_agents_find_the_shortest_quest() {
    for seed in 0..300 {
        let random = &mut seeded(seed);
        let has_items = seed % 2 == 0;
        let room = |id| {
            let exit = |dir| {
                let has_exit = random.random_ratio(1, 4);
                if !has_exit {
                    return None;
                }
                let to = random.random_range(0..20);
                let key = random.random_range(0..12);
                Some(Exit {
                    dir,
                    to,
                    key: (has_items && key < 3).then_some(key),
                    cost: 1,
                })
            };
            Room {
                id,
                exits: Direction::ALL.into_iter().filter_map(exit).collect(),
                items: vec![id as i32 % 7],
                ..Room::default()
            }
        };
        let quest = Some(Quest {
            room: 19,
            carrying: Vec::from_iter(has_items.then_some(3)),
        });
        let mud = Mud::new(Realm {
            quest,
            rooms: (0..20).map(room).collect(),
            ..Realm::default()
        });
        let steps = |&(room, bag): &(i64, u8)| {
            let room = mud.room(room as Place);
            let open = room
                .exits
                .iter()
                .filter(move |exit| exit.key.is_none_or(|key| bag >> key & 1 == 1));
            open.map(move |exit| (exit.to, bag))
                .chain([(room.id, bag | 1 << room.items[0])])
        };
        assert_fewest(
            &mud,
            bfs(&(0, 0), steps, |&(room, bag)| {
                room == 19 && (!has_items || bag & 8 != 0)
            })
            .map(|path| path.len() - 1),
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
            assert_eq!(
                trace.frontier_head(step, 3).first().copied(),
                trace.current(step + 1),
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
