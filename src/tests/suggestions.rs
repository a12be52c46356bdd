//! Suggest: its streaming and its limits here, and its answers against brute force below.

mod brute_force;
mod dull;
mod measures;
mod neighbours;

use super::level;
use crate::critique::{Improvable, Suggestion, suggest};
use crate::search::Budget;
use crate::worlds::grid::{Cell, Grid};
use crate::worlds::{Design, Mud, Nario, Puzzle, Sokoban, Wumpus, sokoban};

fn suggestions<W: Improvable>(world: &W) -> Vec<Suggestion<W>> {
    suggest(world, &Budget::seconds(3600), |_, _, _| {})
}

const YARD: &str = "#######\n#     #\n# $ . #\n#@    #\n#     #\n#######";

#[test]
fn the_best_so_far_is_told_until_every_edit_is_tried() {
    let mut told = Vec::new();
    let best = suggest(
        &*level::<Sokoban>(YARD),
        &Budget::seconds(3600),
        |best, tried, total| told.push((best.to_vec(), tried, total)),
    );
    let (last, tried, total) = told.last().unwrap();
    assert_eq!((last, tried), (&best, total));
    assert!(told.is_sorted_by_key(|it| it.1));
    assert!(told.iter().any(|it| !it.0.is_empty() && it.1 < total / 2));
    assert!((3..=4).contains(&best.len()));
}

#[test]
fn more_threads_give_the_same_suggestions() {
    let yard = level::<Sokoban>(YARD);
    let mut budget = Budget::seconds(3600);
    budget.threads = 3;
    assert_eq!(suggest(&*yard, &budget, |_, _, _| {}), suggestions(&*yard));
}

#[test]
fn no_edit_is_tried_after_a_cancel() {
    let budget = Budget::seconds(3600);
    let mut last = (0, 0);
    let best = suggest(&*level::<Sokoban>(YARD), &budget, |_, tried, total| {
        budget.cancel();
        last = (tried, total);
    });
    assert!(best.is_empty() && last.0 == 0 && last.1 > 0);
}

#[test]
fn a_level_with_faults_or_no_goal_gets_nothing() {
    assert!(suggestions(&Sokoban::blank()).is_empty());
    assert!(suggestions(&Wumpus::blank()).is_empty());
    assert!(suggestions(&Mud::blank()).is_empty());
}

#[test]
fn a_level_that_cannot_be_won_is_mended() {
    fn assert_mended<W: Improvable>(text: &str) {
        let best = suggestions(&*level::<W>(text));
        assert!(!best.is_empty(), "{text}");
        for it in best {
            assert_eq!(it.gain, "Makes the level solvable");
            assert!(super::solve(&it.level, W::SOLVERS[0]).is_solved());
        }
    }
    assert_mended::<Sokoban>("#######\n#@$ #.#\n#######");
    assert_mended::<Nario>("#...\n====\n..@.");
    assert_mended::<Wumpus>(". . W G\n. . . .\n. P . .\nS . . .");
    assert_mended::<Mud>(
        "(version: 2, levels: [(board: Mud(start: 1, quest: (room: 2), items: [(id: 1)], rooms: [
        (id: 1, exits: [(dir: e, to: 2, key: 1)]), (id: 2, items: [1])]))])",
    );
}

#[test]
fn a_search_that_cannot_finish_leaves_the_par_unproved() {
    let hall = level::<Sokoban>(
        "##########\n#        #\n# $ $  . #\n#  $   ..#\n# $  # . #\n#@       #\n##########",
    );
    let mut budget = Budget::seconds(3600);
    budget.memory = 300_000;
    let mut first = Vec::new();
    suggest(&*hall, &budget, |best, _, _| {
        first = best.to_vec();
        if !best.is_empty() {
            budget.cancel();
        }
    });
    assert!(!first[0].is_proved && first[0].gain.starts_with("Perhaps "));
    let fewest = super::solve(&first[0].level, crate::worlds::Agent::FewestMoves);
    assert!(first[0].par as usize >= fewest.plan.len());
}

#[test]
fn a_huge_level_has_a_bounded_list_of_edits_that_begins_at_its_solution() {
    let mut grid = Grid::from_fn(255, 255, |_| sokoban::Tile::Floor);
    grid[Cell::new(200, 200)] = sokoban::Tile::Keeper;
    grid[Cell::new(200, 201)] = sokoban::Tile::Box;
    grid[Cell::new(200, 203)] = sokoban::Tile::Goal;
    let plain = Sokoban::new(grid);
    let kinds = plain.small_edits(&[plain.glimpse(&plain.start()).place]);
    assert!(kinds.iter().all(|edits| edits.len() <= 2000));
    let (_, places) = plain.describe_edit(kinds[0][0]);
    assert!(
        plain
            .grid
            .cell(places[0])
            .way_to(Cell::new(200, 200))
            .is_some()
    );
}
