//! What a timeline gives to be stored, and what it puts aside.

use super::level;
use crate::play::{Attempt, Mover, SavedAttempt};
use crate::worlds::{Agent, Puzzle, Sokoban};

const AGENT: Mover = Mover::Agent(Agent::Bfs);

fn play(attempt: &mut Attempt<Sokoban>, plan: &str, mover: Mover) {
    for action in Sokoban::read_plan(plan).unwrap() {
        attempt.play(action, mover).unwrap();
    }
}

/// Nine moves to the right win.
fn played(plan: &str) -> Attempt<Sokoban> {
    let mut attempt = Attempt::new(level("# @        $.#"));
    play(&mut attempt, plan, Mover::Hand);
    attempt
}

#[test]
fn only_unfinished_work_by_hand_is_stored() {
    assert_eq!(played("").unfinished(), None);
    assert_eq!(played("rrrrrrrrR").unfinished(), None);
    let mut watched = played("");
    play(&mut watched, "rr", AGENT);
    assert_eq!(watched.unfinished(), None);

    let mut helped = played("rr");
    play(&mut helped, "rrr", AGENT);
    assert_eq!(helped.unfinished(), Some(helped.save()));
    assert_eq!(helped.save().moves::<Sokoban>(), helped.actions().len());
    play(&mut helped, "rrrR", AGENT);
    assert_eq!(helped.unfinished(), Some(played("rr").save()));
}

#[test]
fn a_restart_and_its_undoing_each_put_a_timeline_aside() {
    let mut attempt = played("rr");
    attempt.restart();
    assert_eq!(attempt.take_replaced(), [played("rr").save()]);
    play(&mut attempt, "l", Mover::Hand);
    attempt.undo();
    let undone = attempt.save();
    attempt.undo();
    assert_eq!(attempt.take_replaced(), [undone]);
    assert_eq!(attempt.save(), played("rr").save());
}

#[test]
fn a_cut_is_kept_only_if_it_is_long_and_most_of_the_work() {
    for (plan, cursor, is_kept) in [
        ("rrr", 0, false),
        ("rrrr", 0, true),
        ("rrrrrrr", 3, true),
        ("rrrrrrrr", 4, false),
    ] {
        let mut attempt = played(plan);
        attempt.seek(cursor);
        let before = is_kept.then(|| attempt.save());
        play(&mut attempt, "l", Mover::Hand);
        assert_eq!(attempt.take_replaced(), Vec::from_iter(before), "{plan}");
    }
}

#[test]
fn a_timeline_that_another_replaces_comes_back_by_undoing() {
    let mut attempt = played("rr");
    attempt.replace_with(&played("l").save());
    assert_eq!(attempt.save(), played("l").save());
    assert_eq!(attempt.take_replaced(), [played("rr").save()]);
    attempt.undo();
    attempt.undo();
    assert_eq!(attempt.save(), played("rr").save());
}

#[test]
fn a_beginning_is_told_by_whole_moves() {
    let saved = |plan: &str| SavedAttempt {
        runs: vec![(Mover::Hand, plan.to_owned())],
        cursor: 0,
    };
    for (short, long, is_beginning) in [
        ("uR", "uRd", true),
        ("u", "u get:7", true),
        ("uRd", "uR", false),
        ("s n", "s ne", false),
        ("get:1", "get:12", false),
    ] {
        assert_eq!(
            saved(short).is_beginning_of(&saved(long)),
            is_beginning,
            "{short}"
        );
    }
}
