//! Tries and solutions, as they are stored.

use super::{key, open, win};
use crate::library::{FoundPar, Win, with_solutions};
use crate::play::{Mover, SavedAttempt};
use crate::worlds::{Agent, Tally};

fn by_hand(plan: &str) -> SavedAttempt {
    SavedAttempt {
        runs: vec![(Mover::Hand, plan.to_owned())],
        cursor: plan.len(),
        ..SavedAttempt::default()
    }
}

#[test]
fn a_line_that_another_copy_of_the_game_stored_becomes_a_branch() {
    let home = tempfile::tempdir().unwrap();
    let none = SavedAttempt::default();
    let mut other = open(&home);
    other.records.progress(key());
    open(&home)
        .records
        .change_attempt(key(), none.clone(), by_hand("rud"));
    other.records.change_attempt(key(), none, by_hand("l"));
    other
        .records
        .change_attempt(key(), by_hand("l"), by_hand("d"));
    drop(other);
    let attempt = open(&home).records.progress(key()).attempt.clone().unwrap();
    assert_eq!(attempt.runs, by_hand("d").runs);
    assert_eq!(attempt.branches.len(), 1);
    assert_eq!(attempt.branches[0].runs, by_hand("rud").runs);
}

fn solution(moves: usize, pushes: u32, mover: Mover, name: &str) -> Win {
    Win {
        name: name.into(),
        tally: Some(Tally::Pushes(pushes)),
        plan: format!("{moves}/{pushes}"),
        ..win(moves, mover)
    }
}

#[test]
fn the_best_by_moves_and_by_pushes_and_any_with_a_name_are_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open(&home);
    for win in [
        solution(40, 12, Mover::Hand, ""),
        solution(50, 12, Mover::Hand, "Scenic"),
        solution(27, 6, Mover::Hand, ""),
        solution(25, 8, Mover::Hand, ""),
        solution(26, 9, Mover::Hand, ""),
        solution(20, 6, Mover::Agent(Agent::Auto), ""),
    ] {
        store.records.record_win(key(), win);
    }
    let progress = open(&home).records.progress(key());
    let listed = progress.solutions().iter();
    let listed: Vec<_> = listed.map(|it| (it.moves, progress.title_of(it))).collect();
    assert_eq!(
        listed,
        [
            (50, None),
            (27, Some("Your best by pushes".into())),
            (25, Some("Your best by moves".into())),
            (20, Some("The agents' best by moves and pushes".into())),
        ]
    );
    let exported = with_solutions(&crate::tests::pack("#@$ .#"), &store.records);
    let names = exported.entries[0]
        .solutions
        .iter()
        .map(|it| it.name.as_str());
    assert_eq!(
        Vec::from_iter(names),
        [
            "Scenic",
            "Best by pushes",
            "Best by moves",
            "Best by moves and pushes, with help"
        ]
    );
}

#[test]
fn stars_follow_the_present_packs_par_or_else_the_one_that_was_found() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open(&home);
    store.records.record_win(key(), win(6, Mover::Hand));
    let stars = |progress: &crate::library::Progress| {
        [Some(6), Some(4), Some(3), None].map(|par| progress.stars(par))
    };
    assert_eq!(stars(&store.records.progress(key())), [3, 2, 1, 1]);
    let par = FoundPar {
        moves: 5,
        is_proved: true,
    };
    store.records.record_par(key(), par);
    assert_eq!(stars(&store.records.progress(key())), [3, 2, 1, 2]);
}
