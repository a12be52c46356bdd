//! Each optimal algorithm against the `pathfinding` crate.

pub mod graphs;
pub mod markets;

use pathfinding::prelude::bfs;
use rand::RngExt;

use crate::search::*;
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::mud::{Direction, Exit, Quest, Realm, Room};
use crate::worlds::nario::{FLAG, Tile};
use crate::worlds::{
    Agent, Choice, Heuristic, Insight, Mud, Nario, Outcome, Puzzle, Random, seeded,
};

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
