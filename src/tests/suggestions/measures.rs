//! What each world's measure counts, on levels that are small enough to work out by eye.

use crate::critique::Improvable;
use crate::search::Budget;
use crate::tests::{level, solve};
use crate::worlds::{Mud, Nario, Puzzle, Sokoban, Wumpus};

/// The counts, in the order of the manual's table.
fn counts<W: Improvable>(text: &str) -> Vec<usize> {
    let world = level::<W>(text);
    let report = solve(&*world, W::SOLVERS[W::SOLVERS.len() - 1]);
    assert!(report.is_solved(), "{text}");
    let demand = world.demand(&report.plan, &Budget::seconds(600).start());
    demand.unwrap().hurdles.iter().map(|it| it.1).collect()
}

#[test]
fn a_long_walk_demands_nothing() {
    assert_eq!(
        counts::<Sokoban>("############\n#@   $    .#\n############"),
        [0; 4]
    );
    assert_eq!(
        counts::<Nario>("#.......\n........\n........\n....@..."),
        [0; 7]
    );
}

#[test]
fn a_box_that_must_go_away_from_its_goal_counts() {
    // Two pushes to the right let the keeper round the box, and four to the left take it home.
    let text = "########\n####   #\n#.@$   #\n########";
    assert_eq!(counts::<Sokoban>(text), [2, 0, 0, 1]);
}

#[test]
fn only_a_return_to_a_box_that_cannot_be_avoided_counts() {
    let returns = |text: &str, plan: &str| {
        let world = level::<Sokoban>(text);
        let plan = world.winning_plan(plan).unwrap();
        let demand = world.demand(&plan, &Budget::seconds(600).start());
        demand.unwrap().hurdles[1].1
    };
    let side_by_side = "######\n#@$ .#\n# $ .#\n######";
    assert_eq!(returns(side_by_side, "RldRuRldR"), 0);
    // The box on its goal has to step aside until the other has gone by.
    let crossing = "#######\n#     #\n# #@# #\n# $* .#\n# # # #\n#     #\n#######";
    assert_eq!(returns(crossing, "DuullddRRRlllddrrU"), 1);
}

#[test]
fn a_tower_counts_the_openings_that_mislead() {
    // The gap straight above leads into a closed pocket.
    assert_eq!(
        counts::<Nario>("#......\n===.===\n=.=.===\n=@..==="),
        [0, 1, 0, 2, 0, 0, 1]
    );
    // The short way along the top is through brambles.
    assert_eq!(
        counts::<Nario>("#~~.....\n===.====\n===@===="),
        [1, 0, 0, 1, 0, 0, 0]
    );
}

#[test]
fn only_a_lantern_off_the_way_counts() {
    assert_eq!(counts::<Nario>("#*......\n..@.*..."), [0, 0, 0, 0, 1, 0, 1]);
}

#[test]
fn a_key_behind_the_start_is_an_errand_and_a_trip_back() {
    let text =
        "(version: 2, levels: [(board: Mud(start: 2, quest: (room: 4), items: [(id: 1)], rooms: [
        (id: 1, items: [1], exits: [(dir: e, to: 2)]),
        (id: 2, exits: [(dir: w, to: 1), (dir: e, to: 3)]),
        (id: 3, exits: [(dir: w, to: 2), (dir: e, to: 4, key: 1)]),
        (id: 4)]))])";
    assert_eq!(counts::<Mud>(text), [1, 0, 0, 1, 1, 1]);
    assert_eq!(counts::<Mud>(&text.replace("start: 2", "start: 1")), [0; 6]);
}

#[test]
fn a_cave_counts_only_the_deductions_that_the_gold_needs() {
    assert_eq!(
        counts::<Wumpus>(". . . W\n. . . .\n. G . .\nS . . ."),
        [0; 4]
    );
    // A stench on one side and a breeze on the other clear the square between them.
    assert_eq!(
        counts::<Wumpus>(". . . .\nW . . .\n. G . .\nS . P ."),
        [2, 1, 0, 0]
    );
}
