//! The search core beside the `pathfinding` crate, on the same boards, with the same heuristics.
//!
//! The modules are compiled in by path, so that the library need not make them public.
#![allow(dead_code, unused_imports, unused_macros)]

#[path = "../src/search/mod.rs"]
mod search;
#[path = "../src/text.rs"]
mod text;
#[path = "../src/worlds/mod.rs"]
mod worlds;

use std::time::Instant;

use pathfinding::prelude::{astar, bfs};
use rand::RngExt;
use search::{Budget, Problem, Unobserved};
use worlds::grid::{Cell, Dir, Grid};
use worlds::mud::{Direction, Exit, Quest, Realm, Room};
use worlds::{Agent, Choice, Heuristic, Mud, Nario, Puzzle, nario, seeded};

const RUNS: usize = 15;

/// Runs the two in turn, and prints each one's median time.
fn compare(name: &str, mut ours: impl FnMut() -> usize, mut theirs: impl FnMut() -> usize) {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        let timed = |run: &mut dyn FnMut() -> usize| (Instant::now(), run(), Instant::now());
        let runs = [timed(&mut ours), timed(&mut theirs)];
        assert_eq!(runs[0].1, runs[1].1, "{name}: the plans differ in length");
        times
            .iter_mut()
            .zip(runs)
            .for_each(|(times, (began, _, ended))| times.push(ended - began));
    }
    let [ours, theirs] =
        times.map(|mut times| times.select_nth_unstable(RUNS / 2).1.as_secs_f64() * 1e3);
    println!(
        "{name:<28} ours {ours:>7.2} ms   pathfinding {theirs:>7.2} ms   {:.1} times as fast",
        theirs / ours
    );
}

fn moves<W: Puzzle>(world: &W, agent: Agent, heuristic: Heuristic) -> usize {
    world
        .solve(
            &world.start(),
            Choice { agent, heuristic },
            &Budget::seconds(60),
            &mut Unobserved,
        )
        .plan
        .len()
}

/// Open corridors, under floors that are one part in fifty gaps.
fn tower(side: i32) -> Nario {
    let mut random = seeded(1);
    let is_block = |cell: Cell, random: &mut worlds::Random| {
        cell.row % 2 == 1 && cell.row < side - 1 && !random.random_ratio(1, 50)
    };
    let mut grid = Grid::from_fn(side, side, |cell| {
        if is_block(cell, &mut random) {
            nario::Tile::Obstacle
        } else {
            nario::Tile::Free
        }
    });
    (grid[nario::FLAG], grid[Cell::new(side - 1, side / 2)]) =
        (nario::Tile::Flag, nario::Tile::Start);
    Nario { grid }
}

/// A square of rooms in which three exits in ten are missing.
fn labyrinth(side: i64) -> Mud {
    let mut random = seeded(2);
    let room = |id: i64| {
        let exit = |dir: Direction| {
            let (x, y) = (
                id % side + i64::from(dir.offset().x),
                id / side + i64::from(dir.offset().y),
            );
            ((0..side).contains(&x) && (0..side).contains(&y) && random.random_ratio(7, 10))
                .then_some(Exit {
                    dir,
                    to: y * side + x,
                    key: None,
                })
        };
        Room {
            id,
            exits: Direction::ALL[..4]
                .iter()
                .copied()
                .filter_map(exit)
                .collect(),
            ..Room::default()
        }
    };
    let quest = Some(Quest {
        room: (side - 20) * side + side / 2,
        carrying: Vec::new(),
    });
    Mud::new(Realm {
        start: Some(20 * side + 20),
        quest,
        items: Vec::new(),
        rooms: (0..side * side).map(room).collect(),
    })
}

fn main() {
    let level = &tower(1000);
    let (start, is_flag) = (level.start(), |at: &Cell| *at == nario::FLAG);
    let steps = |&at: &Cell| {
        [Dir::Left, Dir::Right, Dir::Up]
            .into_iter()
            .filter_map(move |dir| level.step(at, dir))
    };
    compare(
        "Nario 1,000×1,000, BFS",
        || moves(level, Agent::Bfs, Heuristic::Zero),
        || bfs(&start, steps, is_flag).expect("a climb").len() - 1,
    );
    let manhattan = |at: &Cell| (at.row + at.col.min(1000 - at.col)) as u32;
    let theirs = || {
        astar(&start, |at| steps(at).map(|to| (to, 1)), manhattan, is_flag)
            .expect("a climb")
            .1 as usize
    };
    compare(
        "Nario 1,000×1,000, A*",
        || moves(level, Agent::Astar, Heuristic::Manhattan),
        theirs,
    );

    let mud = &labyrinth(447);
    let (graph, start, goal) = (
        mud.graph(),
        mud.start().room,
        mud.quest_room().expect("a quest"),
    );
    let ways = |&room: &u32| graph.ways_from(room).iter().map(|way| way.room);
    compare(
        "MUD of 199,809 rooms, BFS",
        || moves(mud, Agent::Bfs, Heuristic::Zero),
        || {
            bfs(&start, ways, |&room| room == goal)
                .expect("a route")
                .len()
                - 1
        },
    );
    let landmarks = |&room: &u32| graph.at_least(room, goal).unwrap_or(1 << 24) as u32;
    let theirs = || {
        astar(
            &start,
            |room| ways(room).map(|to| (to, 1)),
            landmarks,
            |&room| room == goal,
        )
        .expect("a route")
        .1 as usize
    };
    compare(
        "MUD of 199,809 rooms, A*",
        || moves(mud, Agent::Astar, Heuristic::Landmarks),
        theirs,
    );
}
