//! Each optimal algorithm against the `pathfinding` crate, and the bounds that a search keeps to.

use std::time::Duration;

use pathfinding::prelude::{bfs, dijkstra};
use rand::RngExt;

use super::{level, solve};
use crate::search::*;
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::mud::{Action, Direction, Exit, Person, Quest, Realm, Room, Trade};
use crate::worlds::nario::{FLAG, Tile};
use crate::worlds::{
    Agent, Choice, Heuristic, Insight, Mud, Nario, Outcome, Puzzle, Random, any, seeded,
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
            Choice::new(agent, heuristic),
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

/// A room, how many of each item are carried and lie in each room, and who has traded.
type Belongings = (usize, Vec<u8>, Vec<Vec<i32>>, Vec<Vec<bool>>);

/// The rules written out again, with every item kept count of.
fn plain_moves(realm: &Realm, state: &Belongings) -> Vec<(Belongings, u32)> {
    let (at, bag, floors, traded) = state;
    let room = &realm.rooms[*at];
    let mut moves = Vec::new();
    for exit in &room.exits {
        if exit.key.is_none_or(|key| bag[key as usize] > 0) {
            let mut next = state.clone();
            next.0 = exit.to as usize;
            moves.push((next, exit.cost));
        }
    }
    for (index, &item) in floors[*at].iter().enumerate() {
        let mut next = state.clone();
        next.2[*at].remove(index);
        next.1[item as usize] += 1;
        moves.push((next, 1));
    }
    let trades: Vec<&Trade> = room.trades().collect();
    for item in (0..bag.len()).filter(|&item| bag[item] > 0) {
        let is_taker = |&index: &usize| !traded[*at][index] && trades[index].wants == item as i32;
        if let Some(index) = (0..trades.len()).find(is_taker) {
            let mut next = state.clone();
            next.1[item] -= 1;
            next.1[trades[index].gives as usize] += 1;
            next.3[*at][index] = true;
            moves.push((next, 1));
        }
    }
    moves
}

/// With few kinds of item, they come in copies and are traded. With many, most are needless keys.
pub fn random_market(random: &mut Random, kinds: i32, has_costs: bool) -> Realm {
    let mut rooms: Vec<Room> = (0..7)
        .map(|id| Room {
            id,
            ..Room::default()
        })
        .collect();
    for room in &mut rooms {
        for dir in Direction::ALL {
            if random.random_ratio(if kinds > 8 { 6 } else { 3 }, 10) {
                room.exits.push(Exit {
                    dir,
                    to: random.random_range(0..7),
                    key: random
                        .random_ratio(2, 3)
                        .then(|| random.random_range(0..kinds)),
                    cost: if has_costs {
                        any(&[1, 1, 2, 9, 400], random)
                    } else {
                        1
                    },
                });
            }
        }
    }
    for item in 0..kinds.max(6) - 1 {
        rooms[random.random_range(0..5)]
            .items
            .push(item % (kinds - 1));
    }
    for _ in 0..if kinds > 8 { 2 } else { 5 } {
        rooms[random.random_range(0..3)].people.push(Person {
            name: "trader".into(),
            trade: Some(Trade {
                wants: random.random_range(0..kinds),
                gives: random.random_range(0..kinds),
                thanks: String::new(),
            }),
            ..Person::default()
        });
    }
    let carrying = (0..random.random_range(0..3))
        .map(|_| random.random_range(0..kinds))
        .collect();
    Realm {
        quest: Some(Quest { room: 6, carrying }),
        rooms,
        ..Realm::default()
    }
}

#[test]
fn mud_agents_keep_their_promises_among_costs_trades_and_many_keys() {
    let (mut won, mut bartered) = (0, 0);
    for seed in 0..900 {
        let random = &mut seeded(seed);
        let kinds = if seed % 6 < 5 { 4 } else { 11 };
        let mud = Mud::new(random_market(random, kinds, seed % 5 > 1));
        let realm = mud.realm();
        // Half of the searches begin a few moves in, with something in the bag.
        let mut from = mud.start();
        for _ in 0..seed / 6 % 2 * 12 {
            let item = random.random_range(0..kinds);
            let step = Action::Go(any(&Direction::ALL, random));
            let action = any(&[step, Action::Get(item), Action::Trade(item)], random);
            from = mud.apply(&from, action).unwrap_or(from);
        }
        let start: Belongings = (
            from.room as usize,
            (0..kinds)
                .map(|item| from.carried.iter().filter(|&&held| held == item).count() as u8)
                .collect(),
            (0..7)
                .map(|room| mud.items_in(&from, room).to_vec())
                .collect(),
            (0..7)
                .map(|room| (0..5).map(|who| mud.has_traded(&from, room, who)).collect())
                .collect(),
        );
        let carrying = &realm.quest.as_ref().unwrap().carrying;
        let is_won = |state: &Belongings| {
            state.0 == 6 && carrying.iter().all(|&item| state.1[item as usize] > 0)
        };
        let moves = |state: &Belongings| plain_moves(realm, state);
        let cheapest = dijkstra(&start, moves, is_won).map(|found| found.1 as usize);
        let steps = |state: &Belongings| moves(state).into_iter().map(|made| made.0);
        let fewest = cheapest.and_then(|_| Some(bfs(&start, steps, is_won)?.len() - 1));
        won += usize::from(cheapest.is_some());
        for agent in mud.agents() {
            let choice = Choice::of::<Mud>(agent);
            let report = mud.solve(&from, choice, &Budget::seconds(60), &mut Unobserved);
            if cheapest.is_none() {
                assert_eq!(report.status, Outcome::Unsolvable, "{agent}, seed {seed}");
                continue;
            }
            let end = mud.replay(&from, &report.plan).unwrap();
            assert!(mud.ending(&end).is_some(), "{agent}, seed {seed}");
            let (got, due) = match agent {
                Agent::Dfs | Agent::Greedy | Agent::WeightedAstar => continue,
                Agent::Bfs => (report.plan.len(), fewest),
                _ => (mud.spent_on(&from, &report.plan), cheapest),
            };
            assert_eq!(
                (report.optimal, Some(got)),
                (true, due),
                "{agent}, seed {seed}"
            );
            let is_trade = |action: &Action| matches!(action, Action::Trade(_));
            bartered += usize::from(agent == Agent::Auto && report.plan.iter().any(is_trade));
        }
    }
    assert!(won > 300 && bartered > 40, "{won} won, {bartered} by trade");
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
