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

use std::time::{Duration, Instant};

use pathfinding::prelude::{astar, bfs};
use rand::RngExt;
use search::{Budget, Place, Problem, Unobserved};
use worlds::grid::{Cell, Dir, Grid};
use worlds::mud::{Direction, Exit, Quest, Realm, Room};
use worlds::{Agent, Choice, Heuristic, Mud, Nario, Puzzle, nario, seeded};

const RUNS: usize = 15;

fn timed(run: impl FnOnce() -> usize) -> (usize, Duration) {
    let began: Instant = Instant::now();
    let length: usize = run();
    (length, began.elapsed())
}

/// Runs the two in turn, and prints each one's median time.
fn compare(name: &str, mut ours: impl FnMut() -> usize, mut theirs: impl FnMut() -> usize) {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        let (our_length, our_time) = timed(&mut ours);
        let (their_length, their_time) = timed(&mut theirs);
        assert_eq!(
            our_length, their_length,
            "{name}: the plans differ in length"
        );
        times[0].push(our_time);
        times[1].push(their_time);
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
            Choice::new(agent, heuristic),
            &Budget::seconds(60),
            &mut Unobserved,
        )
        .plan
        .len()
}

/// Open corridors, under floors that are one part in fifty gaps.
fn tower(side: i32) -> Nario {
    let mut random = seeded(1);
    let mut grid = Grid::from_fn(side, side, |cell| {
        if cell.row % 2 == 0 || cell.row == side - 1 {
            return nario::Tile::Free;
        }
        let is_gap: bool = random.random_ratio(1, 50);
        if is_gap {
            nario::Tile::Free
        } else {
            nario::Tile::Obstacle
        }
    });
    grid[nario::FLAG] = nario::Tile::Flag;
    grid[Cell::new(side - 1, side / 2)] = nario::Tile::Start;
    Nario::new(grid)
}

/// A square of rooms in which three exits in ten are missing.
fn labyrinth(side: i64) -> Mud {
    let mut random = seeded(2);
    let room = |id: i64| {
        let exit = |dir: Direction| {
            let x: i64 = id % side + i64::from(dir.offset().x);
            let y: i64 = id / side + i64::from(dir.offset().y);
            if !(0..side).contains(&x) || !(0..side).contains(&y) {
                return None;
            }
            let is_open: bool = random.random_ratio(7, 10);
            is_open.then_some(Exit::plain(dir, y * side + x))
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
        zones: Vec::new(),
        items: Vec::new(),
        rooms: (0..side * side).map(room).collect(),
    })
}

fn main() {
    let level = &tower(1000);
    let start: Cell = level.start().footing.at;
    let is_flag = |at: &Cell| *at == nario::FLAG;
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
    let graph = mud.graph();
    let start: Place = mud.start().room;
    let goal: Place = mud.quest_room().expect("a quest");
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
