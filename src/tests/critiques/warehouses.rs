use std::collections::BTreeSet;

use pathfinding::prelude::{bfs, dijkstra};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{
    Answers, Brute, Node, best_plans, criticised, is_won, marked, moves, node, par, sorted, steps,
};
use crate::critique::NeedlessKind::{Floor, Thing, Wall};
use crate::critique::Rival;
use crate::tests::{level, solve};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::sokoban::{Position, Tile};
use crate::worlds::{Agent, Puzzle, Sokoban, Tiled, seeded};

impl Brute for Sokoban {
    fn actions(&self) -> Vec<Dir> {
        Dir::ALL.to_vec()
    }

    fn key(&self, state: &Position) -> Vec<i64> {
        let cells = sorted(state.boxes.to_vec())
            .into_iter()
            .chain([state.keeper]);
        cells.map(|cell| self.grid.place(cell).into()).collect()
    }
}

/// The box's index, its square and the direction.
type Push = (usize, Cell, Dir);

fn pushes(level: &Sokoban, plan: &[Dir]) -> Vec<Push> {
    let push = |(before, dir, after): (Position, Dir, Position)| {
        let index = before.boxes.iter().position(|&cell| cell == after.keeper)?;
        Some((index, after.keeper, dir))
    };
    steps(level, plan).into_iter().filter_map(push).collect()
}

fn fewest_pushes(level: &Sokoban) -> Option<usize> {
    let onward = |from: &Node<Position>| -> Vec<_> {
        let price = |(_, to): (Dir, Node<Position>)| {
            let pushes = to.1.pushes - from.1.pushes;
            (to, pushes as usize)
        };
        moves(level, &from.1).into_iter().map(price).collect()
    };
    let found = dijkstra(&node(level, level.start()), onward, |it| {
        is_won(level, &it.1)
    });
    found.map(|(_, pushes)| pushes)
}

fn can_make(level: &Sokoban, pushes: &[Push]) -> bool {
    let make = |state: Position, &(_, from, dir): &Push| {
        let walks = |at: &Node<Position>| {
            let onward = moves(level, &at.1).into_iter().map(|(_, to)| to);
            onward
                .filter(|to| to.1.pushes == state.pushes)
                .collect::<Vec<_>>()
        };
        let is_behind = |at: &Node<Position>| at.1.keeper.step(dir) == from;
        let walk = bfs(&node(level, state.clone()), walks, is_behind)?;
        level.apply(&walk.last()?.1, dir).ok()
    };
    pushes.iter().try_fold(level.start(), make).is_some()
}

fn furnished(level: &Sokoban, boxes: Vec<Cell>, goals: Vec<Cell>) -> Sokoban {
    let open = level.grid.cells_where(|tile| tile != Tile::Wall);
    level
        .painted(open, Tile::Floor)
        .painted(goals, Tile::Goal)
        .painted(boxes, Tile::Box)
        .painted([level.start().keeper], Tile::Keeper)
}

fn random_level(seed: u64) -> Sokoban {
    let mut random = seeded(seed);
    let grid = Grid::from_fn(7, 6, |cell| {
        let is_edge = cell.row % 5 == 0 || cell.col % 6 == 0;
        if is_edge || random.random_bool(0.15) {
            Tile::Wall
        } else {
            Tile::Floor
        }
    });
    let mut floor: Vec<Cell> = grid.cells_where(|tile| tile == Tile::Floor).collect();
    floor.shuffle(&mut random);
    let count = if seed.is_multiple_of(4) { 3 } else { 2 };
    let level = Sokoban::new(grid).painted([floor[count]], Tile::Keeper);
    let boxes = floor[..count].to_vec();
    floor.shuffle(&mut random);
    furnished(&level, boxes, floor[..count].to_vec())
}

fn needless_boxes(level: &Sokoban, best: &[Dir], answers: &mut Answers) -> BTreeSet<Cell> {
    let starts = level.start().boxes;
    let ends = level.replay(&level.start(), best).unwrap().boxes;
    let mut cells = BTreeSet::new();
    for index in 0..starts.len() {
        let but = |cells: &[Cell]| [&cells[..index], &cells[index + 1..]].concat();
        let without = furnished(level, but(&starts), but(&ends));
        let alone = furnished(level, vec![starts[index]], vec![ends[index]]);
        let (own, others): (Vec<Push>, Vec<Push>) =
            pushes(level, best).iter().partition(|push| push.0 == index);
        let is_needless = if own.is_empty() {
            answers.note("idle box", par(&without) == Some(best.len()))
        } else {
            let is_aloof = !others.is_empty()
                && can_make(level, &[&own[..], &others[..]].concat())
                && can_make(level, &[&others[..], &own[..]].concat())
                && fewest_pushes(&alone) == Some(own.len())
                && fewest_pushes(&without) == Some(others.len());
            answers.note("aloof box", is_aloof)
        };
        if is_needless {
            cells.extend([starts[index], ends[index]]);
        }
    }
    cells
}

#[test]
fn a_warehouses_critique_agrees_with_brute_force() {
    let mut answers = Answers::default();
    let is_whole = |level: &Sokoban| {
        let inside = level.inside();
        level
            .grid
            .cells()
            .all(|cell| inside[cell] == level.is_open(cell))
    };
    let levels = (0..).map(random_level).filter(is_whole);
    for level in levels
        .filter(|it| solve(it, Agent::FewestMoves).is_solved())
        .take(150)
    {
        let best = solve(&level, Agent::FewestMoves).plan;
        let critique = criticised(&level, &best);
        let text = level.canonical_text();
        let cells = |kind| -> BTreeSet<Cell> {
            let places = marked(&critique, kind, "").into_iter();
            places.map(|place| level.grid.cell(place)).collect()
        };
        let keeps_par = |cell, tile| par(&level.painted([cell], tile)) == Some(best.len());

        let floor = level.grid.cells_where(|tile| tile == Tile::Floor);
        let floor = floor.filter(|&cell| answers.note("floor", keeps_par(cell, Tile::Wall)));
        assert_eq!(cells(Floor), floor.collect(), "{text}");

        let is_inner = |cell: &Cell| {
            let sides = cell
                .beside()
                .into_iter()
                .filter(|&near| level.is_open(near));
            cell.row % 5 != 0 && cell.col % 6 != 0 && sides.count() >= 2
        };
        let walls = level
            .grid
            .cells_where(|tile| tile == Tile::Wall)
            .filter(is_inner);
        let walls = walls.filter(|&cell| answers.note("wall", keeps_par(cell, Tile::Floor)));
        assert_eq!(cells(Wall), walls.collect(), "{text}");
        assert_eq!(
            cells(Thing),
            needless_boxes(&level, &best, &mut answers),
            "{text}"
        );

        let made = |plan: &[Dir]| -> Vec<(Cell, Dir)> {
            pushes(&level, plan)
                .iter()
                .map(|push| (push.1, push.2))
                .collect()
        };
        let is_other = |plan: &[Dir]| sorted(made(plan)) != sorted(made(&best));
        let plans = best_plans(&level);
        let has_other = answers.note("other pushes", plans.iter().any(|plan| is_other(plan)));
        let has_rival = plans.iter().any(|plan| made(plan) != made(&best));
        answers.note("only the order", has_rival && !has_other);
        answers.note("only the walks", !has_rival && plans.len() > 1);
        match critique.rival {
            Rival::Found { plan, words } => {
                assert!(
                    plans.contains(&plan) && made(&plan) != made(&best),
                    "{text}"
                );
                assert_eq!(is_other(&plan), has_other, "{text}");
                assert_eq!(words.contains("order"), !has_other, "{text}");
            }
            rival => assert!(!has_rival && rival != Rival::Unknown, "{text}"),
        }
    }
    answers.assert_varied(7);
}

#[test]
fn boxes_matter_when_their_order_does() {
    let things = |text: &str| {
        let level = level::<Sokoban>(text);
        let critique = criticised(&*level, &solve(&*level, Agent::FewestMoves).plan);
        marked(&critique, Thing, "").len()
    };
    assert_eq!(things("#######\n#.$@$.#\n#######"), 4);
    assert_eq!(
        things("########\n#    ###\n#@$ $..#\n#    ###\n########"),
        0
    );
}
