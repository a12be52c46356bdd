//! What a cave's logbook makes of several tries, and that it and the chalk are stored.

use crate::library::Store;
use crate::tests::level;
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::{Chalk, Lapse, Logbook, Mark};
use crate::worlds::{LevelKey, Puzzle, Wumpus};

/// There is a pit two squares above the start.
const CAVE: &str = ". . . W\nP . . .\n. G . .\nS . . .";
/// Two squares fit the stench, and there is no other way on.
const LAIRS: &str = "rules: classic\n. . G\nW . .\nS . .";

fn after(text: &str, tries: &[&str]) -> Logbook {
    let cave = level::<Wumpus>(text);
    let mut logbook = Logbook::default();
    for plan in tries {
        logbook.follow(&cave, Wumpus::read_plan(plan).unwrap());
        let once = logbook.clone();
        logbook.follow(&cave, Wumpus::read_plan(plan).unwrap());
        assert_eq!(logbook, once);
    }
    logbook
}

fn loss(text: &str, tries: &[&str]) -> (u8, String) {
    let logbook = after(text, tries);
    (logbook.stars(), logbook.loss().unwrap_or_default())
}

#[test]
fn the_long_way_round_proved_squares_costs_nothing() {
    let dawdle = "right forward forward forward left left forward right forward left forward grab";
    assert_eq!(loss(CAVE, &[dawdle]), (3, String::new()));
}

#[test]
fn a_needless_risk_costs_a_star_even_if_it_is_undone() {
    let cave = ". . . W\nP . . .\n. . . G\nS . . .";
    let (stars, why) = loss(cave, &["forward right forward", "right forward"]);
    assert_eq!(stars, 2);
    assert!(why.contains("took a risk"), "{why}");
}

#[test]
fn what_was_felt_on_an_earlier_try_still_proves() {
    let cave = ". . . W\nP . . .\n. . . G\nS . . .";
    assert_eq!(loss(cave, &["right forward", "forward right forward"]).0, 3);
}

#[test]
fn a_risk_costs_nothing_when_nothing_is_proved() {
    assert_eq!(loss(LAIRS, &["forward"]).0, 3);
}

#[test]
fn seeing_the_cave_leaves_one_star() {
    for (plan, why) in [("forward forward", "died"), ("climb", "climbed out")] {
        let (stars, said) = loss(CAVE, &[plan, "right forward"]);
        assert_eq!(stars, 1);
        assert!(said.contains(why), "{said}");
    }
}

#[test]
fn the_arrow_cannot_be_tried_two_ways() {
    assert_eq!(loss(LAIRS, &["shoot", "shoot forward"]).0, 3);
    assert_eq!(loss(LAIRS, &["shoot", "left shoot"]).0, 2);
    assert_eq!(loss(LAIRS, &["right shoot", "left shoot"]).0, 3);
    assert_eq!(loss(CAVE, &["shoot", "right shoot"]).0, 3);
}

#[test]
fn a_risk_and_a_proof_cost_a_star_each() {
    let mut logbook = Logbook::default();
    logbook.note(Lapse::SawProof);
    assert_eq!(logbook.stars_after(Lapse::SawProof), 2);
    assert_eq!(logbook.stars_after(Lapse::Gambled), 1);
}

#[test]
fn a_mark_replaces_only_those_that_answer_the_same_question() {
    let cell = Cell::new(1, 2);
    let mut chalk = Chalk::default();
    for (mark, marks) in [
        (Mark::MaybePit, &[Mark::MaybePit][..]),
        (Mark::Gold, &[Mark::MaybePit, Mark::Gold]),
        (
            Mark::NoWumpus,
            &[Mark::MaybePit, Mark::NoWumpus, Mark::Gold],
        ),
        (Mark::Pit, &[Mark::Pit, Mark::NoWumpus, Mark::Gold]),
        (Mark::Safe, &[Mark::Safe, Mark::Gold]),
        (Mark::Safe, &[Mark::Gold]),
    ] {
        chalk.toggle(cell, mark);
        assert_eq!(chalk.on(cell), marks);
    }
}

#[test]
fn two_copies_of_the_game_keep_each_others_chalk_and_logbook() {
    let home = tempfile::tempdir().unwrap();
    let open = || Store::open(home.path().to_owned());
    let key = LevelKey::of(&*level::<Wumpus>(CAVE));
    let chalked = |col| {
        let mut chalk = Chalk::default();
        chalk.toggle(Cell::new(0, col), Mark::Pit);
        chalk
    };
    let (mut one, mut other) = (open(), open());
    other.records.progress(key);
    one.records.change_chalk(key, Chalk::default(), chalked(0));
    one.records.note_lapse(key, Lapse::SawProof);
    drop(one);
    other
        .records
        .change_chalk(key, Chalk::default(), chalked(1));
    other.records.change_chalk(key, chalked(1), chalked(2));
    other.records.extend_logbook(key, after(CAVE, &["forward"]));
    drop(other);
    let progress = open().records.progress(key);
    let has = |col| progress.chalk.has(Cell::new(0, col), Mark::Pit);
    assert_eq!([0, 1, 2].map(has), [true, false, true]);
    let mut logbook = after(CAVE, &["forward"]);
    logbook.note(Lapse::SawProof);
    assert_eq!(progress.logbook, logbook);
}
