//! The tree of tries: what it keeps, what it stores, and moving along it.

use super::level;
use crate::play::{Attempt, Mover, SavedAttempt};
use crate::worlds::{Agent, Puzzle, Sokoban};

const AGENT: Mover = Mover::Agent(Agent::Bfs);
const WIN: &str = "rrrrrrrrR";

fn play(attempt: &mut Attempt<Sokoban>, plan: &str, mover: Mover) {
    for action in Sokoban::read_plan(plan).unwrap() {
        attempt.play(action, mover).unwrap();
    }
}

fn played(plan: &str) -> Attempt<Sokoban> {
    let mut attempt = Attempt::new(level("# @        $.#"));
    play(&mut attempt, plan, Mover::Hand);
    attempt
}

/// The line in hand and then the branches, as they would be stored.
fn lines(attempt: &Attempt<Sokoban>) -> Vec<String> {
    let saved = attempt.saved();
    let text = |name: &str, runs: &[(Mover, String)]| {
        runs.iter()
            .fold(name.to_owned(), |text, run| text + run.1.as_str())
    };
    let branches = saved
        .branches
        .iter()
        .map(|line| text(&line.name, &line.runs));
    [text(&saved.name, &saved.runs)]
        .into_iter()
        .chain(branches)
        .collect()
}

#[test]
fn another_move_keeps_the_old_line_and_the_same_move_follows_it() {
    let mut attempt = played("rrr");
    attempt.seek(0);
    play(&mut attempt, "r", Mover::Hand);
    assert_eq!(lines(&attempt), ["rrr"]);
    play(&mut attempt, "l", Mover::Hand);
    assert_eq!(lines(&attempt), ["rl", "rrr"]);
    attempt.return_to(0);
    assert_eq!(
        (attempt.cursor(), lines(&attempt)),
        (3, vec!["rrr".into(), "rl".into()])
    );
    attempt.restart();
    play(&mut attempt, "rlr", Mover::Hand);
    assert_eq!(lines(&attempt), ["rlr", "rrr"]);
}

#[test]
fn a_name_stays_with_its_line_and_keeps_even_a_beginning() {
    let mut attempt = played("rr");
    attempt.name_branch(None, "Ann:");
    attempt.restart();
    attempt.name_branch(Some(0), "Beth:");
    attempt.undo();
    assert_eq!(lines(&attempt), ["Beth:rr"]);
    attempt.restart();
    play(&mut attempt, "rrr", Mover::Hand);
    assert_eq!(lines(&attempt), ["rrr", "Beth:rr"]);
    attempt.delete_branches(|index, _| index == 0);
    attempt.seek(0);
    attempt.undo();
    assert_eq!(lines(&attempt), ["rrr"]);
}

#[test]
fn an_agents_moves_alone_make_no_branch_and_its_win_is_not_stored() {
    let mut attempt = played("");
    play(&mut attempt, "rr", AGENT);
    assert_eq!(attempt.saved(), SavedAttempt::default());
    attempt.restart();
    play(&mut attempt, "r", Mover::Hand);
    play(&mut attempt, &WIN[1..], AGENT);
    assert_eq!(
        (attempt.saved().cursor, lines(&attempt)),
        (1, vec!["r".into()])
    );
}

#[test]
fn a_level_won_by_hand_reopens_at_its_start_with_the_line_kept() {
    assert_eq!(lines(&played(WIN)), ["", WIN]);
}

#[test]
fn watching_changes_nothing_until_a_move_is_made() {
    let mut attempt = played("l");
    let before = attempt.saved();
    attempt
        .watch(&Sokoban::read_plan(WIN).unwrap(), Mover::Hand)
        .unwrap();
    attempt.seek(usize::MAX);
    assert_eq!(attempt.saved(), before);
    attempt.seek(2);
    play(&mut attempt, "l", Mover::Hand);
    assert_eq!(lines(&attempt), ["rrl", "l", WIN]);
}

#[test]
fn clicks_and_pushes_can_be_stepped_over_after_a_restore() {
    let mut attempt = Attempt::<Sokoban>::new(level("#@  $   .#"));
    for walk in ["r", "rRR", "ll"] {
        attempt
            .make(&Sokoban::read_plan(walk).unwrap(), Mover::Hand)
            .unwrap();
    }
    let mut attempt = Attempt::restore(attempt.world.clone(), &attempt.saved());
    assert_eq!(
        (attempt.before_last_action(), attempt.before_last_push()),
        (Some(4), Some(3))
    );
    attempt.seek(1);
    assert_eq!(
        (attempt.after_next_action(), attempt.after_next_push()),
        (4, Some(3))
    );
    assert_eq!(attempt.before_last_push(), None);
}

#[test]
fn every_state_of_a_long_line_is_right_in_any_order_and_after_a_cut() {
    let mut attempt = played("");
    let check = |attempt: &mut Attempt<Sokoban>| {
        for count in [1000, 0, 257, 256, 255, 999, 513, 1, 700] {
            let due = attempt
                .world
                .replay(&attempt.world.start(), &attempt.actions()[..count]);
            assert_eq!(Ok(attempt.state_at(count)), due);
            attempt.seek(count);
            assert_eq!(Ok(attempt.state().clone()), due);
        }
    };
    attempt
        .lay_plan(&Sokoban::read_plan("100(5r5l)").unwrap(), AGENT)
        .unwrap();
    check(&mut attempt);
    attempt.seek(250);
    attempt
        .lay_plan(&Sokoban::read_plan("100(7r7l)").unwrap(), AGENT)
        .unwrap();
    check(&mut attempt);
}

#[test]
fn a_move_takes_eight_bytes() {
    assert_eq!(size_of_val(played("r").timeline()), 8);
}
