//! An attempt that is replaced can be had back.

use super::{key, open, win};
use crate::library::{AttemptChange, Store};
use crate::play::{Mover, SavedAttempt};

fn by(mover: Mover, plan: &str) -> SavedAttempt {
    SavedAttempt {
        runs: vec![(mover, plan.to_owned())],
        cursor: plan.len(),
    }
}

fn by_hand(plan: &str) -> SavedAttempt {
    by(Mover::Hand, plan)
}

fn change(store: &mut Store, from: Option<&str>, to: Option<&str>, replaced: &[SavedAttempt]) {
    let change = AttemptChange {
        from: from.map(by_hand),
        to: to.map(by_hand),
        replaced: replaced.to_vec(),
    };
    store.records.change_attempt(key(), change);
}

#[test]
fn an_attempt_that_was_never_opened_is_kept_when_another_is_saved() {
    let home = tempfile::tempdir().unwrap();
    let mut other = open(&home);
    other.records.progress(key());
    let mut one = open(&home);
    change(&mut one, None, Some("rr"), &[]);
    change(&mut one, Some("rr"), Some("rud"), &[]);
    drop(one);
    change(&mut other, None, Some("l"), &[]);
    drop(other);
    let progress = open(&home).records.progress(key());
    assert_eq!(progress.attempt, Some(by_hand("l")));
    assert_eq!(progress.earlier, [by_hand("rud")]);
}

#[test]
fn only_distinct_work_by_hand_is_listed_as_earlier() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open(&home);
    let replaced = ["dd", "uu", "l", "lr", "dd"].map(by_hand);
    change(&mut store, None, Some("lr"), &replaced);
    change(
        &mut store,
        Some("lr"),
        Some("lr"),
        &[by(Mover::Recording, "u")],
    );
    assert_eq!(
        store.records.progress(key()).earlier,
        ["uu", "dd"].map(by_hand)
    );

    change(&mut store, Some("lr"), Some("uu"), &[by_hand("lr")]);
    drop(store);
    assert_eq!(
        open(&home).records.progress(key()).earlier,
        ["dd", "lr"].map(by_hand)
    );
}

#[test]
fn neither_looking_nor_a_win_touches_the_attempt() {
    let home = tempfile::tempdir().unwrap();
    change(&mut open(&home), None, None, &[]);
    assert!(!home.path().join("progress").exists());

    let mut store = open(&home);
    change(&mut store, None, Some("rr"), &[]);
    change(&mut store, None, None, &[]);
    store.records.record_win(key(), win(2, Mover::Hand), None);
    assert_eq!(
        open(&home).records.progress(key()).attempt,
        Some(by_hand("rr"))
    );
}
