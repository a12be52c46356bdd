//! Each of these levels needs what its note says, and has nothing that it does not need.

use std::sync::Arc;

use pathfinding::prelude::bfs;

use super::{CAMPAIGN, warehouse};
use crate::library::bundled;
use crate::tests::solve;
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::sokoban::{Position, Tile};
use crate::worlds::{Agent, Heuristic, Insight, Puzzle, Sokoban, Tiled};

const TITLES: [&str; 10] = [
    "Back Door",
    "The Pillar",
    "Two Aisles",
    "Half Done",
    "Corner Office",
    "Ring Road",
    "Roundabout",
    "Upstairs Neighbour",
    "The Sorting Room",
    "The Annexe",
];

fn titled(title: &str) -> Arc<Sokoban> {
    let (_, pack) = bundled::packs()
        .into_iter()
        .find(|(name, _)| name == CAMPAIGN)
        .unwrap();
    let entry = pack.entries.iter().find(|entry| entry.title == title);
    warehouse(entry.unwrap())
}

/// A move: the square that the keeper steps onto, and the one that a box is pushed onto.
#[derive(Clone, Copy)]
struct Step {
    keeper: Cell,
    pushed: Option<Cell>,
}

fn can_be_won_without(level: &Sokoban, is_barred: impl Fn(Step) -> bool) -> bool {
    let is_dead = level.survey(Heuristic::Zero).is_dead;
    let state_of = |position: &Position| {
        let mut boxes = position.boxes.to_vec();
        boxes.sort_by_key(|cell| (cell.row, cell.col));
        (position.keeper, boxes)
    };
    let position_of = |(keeper, boxes): &(Cell, Vec<Cell>)| Position {
        keeper: *keeper,
        boxes: boxes.as_slice().into(),
        pushes: 0,
    };
    let after = |state: &(Cell, Vec<Cell>), dir: Dir| {
        let next = level.apply(&position_of(state), dir).ok()?;
        let step = Step {
            keeper: next.keeper,
            pushed: (next.pushes > 0).then(|| next.keeper.step(dir)),
        };
        let is_lost = |cell| is_dead[level.grid.place(cell) as usize];
        (!is_barred(step) && !step.pushed.is_some_and(is_lost)).then(|| state_of(&next))
    };
    bfs(
        &state_of(&level.start()),
        |state| Dir::ALL.map(|dir| after(state, dir)).into_iter().flatten(),
        |state| level.ending(&position_of(state)).is_some(),
    )
    .is_some()
}

fn needs_a_box_on(title: &str, row: i32, col: i32) -> bool {
    !can_be_won_without(&titled(title), |step| {
        step.pushed == Some(Cell::new(row, col))
    })
}

fn needs_the_keeper_on(title: &str, row: i32, col: i32) -> bool {
    !can_be_won_without(&titled(title), |step| step.keeper == Cell::new(row, col))
}

#[test]
fn walling_up_any_empty_square_costs_moves_or_the_level() {
    for title in TITLES {
        let level = titled(title);
        let par = solve(&*level, Agent::FewestMoves).plan.len();
        let inside: Grid<bool> = level.inside();
        for cell in level.grid.cells_where(|tile| tile == Tile::Floor) {
            if inside[cell] {
                let report = solve(&level.painted([cell], Tile::Wall), Agent::FewestMoves);
                let is_missed = !report.is_solved() || report.plan.len() > par;
                assert!(is_missed, "{title}: {cell} is idle");
            }
        }
    }
}

#[test]
fn every_box_must_move_and_some_box_must_leave_a_goal() {
    for title in TITLES {
        let level = titled(title);
        assert!(can_be_won_without(&level, |_| false), "{title}");
        for cell in level.grid.cells_where(Tile::has_box) {
            let is_idle = can_be_won_without(&level, |step| step.keeper == cell);
            assert!(!is_idle, "{title}: the box on {cell} is idle");
        }
        let leaves_goal = |step: Step| step.pushed.is_some() && level.grid[step.keeper].has_goal();
        assert!(!can_be_won_without(&level, leaves_goal), "{title}");
    }
}

#[test]
fn the_back_door_and_the_second_lane_are_for_the_keeper_alone() {
    for (title, row, col) in [("Back Door", 1, 3), ("The Sorting Room", 4, 4)] {
        assert!(needs_the_keeper_on(title, row, col), "{title}");
        assert!(!needs_a_box_on(title, row, col), "{title}");
    }
}

#[test]
fn a_box_must_go_behind_the_pillar_into_the_pocket_and_down_the_passage() {
    assert!(needs_a_box_on("The Pillar", 3, 4));
    assert!(needs_a_box_on("Corner Office", 4, 5));
    assert!(!can_be_won_without(&titled("The Annexe"), |step| {
        step.pushed == Some(Cell::new(4, 7)) && step.keeper == Cell::new(4, 6)
    }));
}

#[test]
fn the_keeper_must_walk_through_both_aisles() {
    assert!(needs_the_keeper_on("Two Aisles", 3, 2));
    assert!(needs_the_keeper_on("Two Aisles", 4, 4));
}

#[test]
fn boxes_must_take_both_stairs_and_every_side_of_the_ring_road() {
    for col in [2, 5] {
        assert!(needs_a_box_on("Upstairs Neighbour", 3, col));
    }
    for (row, col) in [(2, 3), (3, 2), (3, 4), (5, 3)] {
        assert!(needs_a_box_on("Ring Road", row, col));
    }
}

#[test]
fn the_roundabout_needs_pushes_in_all_four_directions() {
    let level = titled("Roundabout");
    for dir in Dir::ALL {
        let goes_that_way = |step: Step| step.pushed == Some(step.keeper.step(dir));
        assert!(!can_be_won_without(&level, goes_that_way), "{dir:?}");
    }
}
