//! Stars that a world gives by its own measure, beside those that par gave.

use super::{key, open, win};
use crate::library::{Rating, Win};
use crate::play::Mover;
use crate::worlds::Appraisal;

fn appraised(moves: usize, stars: u8) -> Win {
    let reason = format!("Worth {stars}.");
    Win {
        rating: Rating::Appraised(Appraisal { stars, reason }),
        ..win(moves, Mover::Hand)
    }
}

/// The stars at a par of 10, and the lengths of the solutions that are kept.
fn after(wins: &[Win]) -> (u8, Vec<usize>) {
    let home = tempfile::tempdir().unwrap();
    for win in wins {
        open(&home).records.record_win(key(), win.clone());
    }
    let progress = open(&home).records.progress(key());
    let kept = progress.solutions().iter().map(|win| win.moves).collect();
    (progress.stars(Some(10)), kept)
}

#[test]
fn an_appraisal_takes_the_place_of_par() {
    assert_eq!(after(&[appraised(5, 1)]).0, 1);
    assert_eq!(after(&[appraised(50, 3)]).0, 3);
    assert_eq!(appraised(50, 3).stars(None), 3);
    assert_eq!(appraised(50, 200).stars(None), 3);
}

#[test]
fn a_shorter_solution_does_not_push_out_the_one_with_the_most_stars() {
    let wins = [appraised(40, 2), appraised(50, 3), appraised(5, 1)];
    assert_eq!(after(&wins), (3, vec![50, 5]));
}

#[test]
fn stars_that_par_gave_are_kept() {
    let old = |moves| win(moves, Mover::Hand);
    assert_eq!(after(&[old(10), appraised(5, 1)]), (3, vec![10, 5]));
    assert_eq!(after(&[old(10), appraised(10, 1)]), (3, vec![10]));
    assert_eq!(after(&[old(30), appraised(30, 2)]), (2, vec![30]));
}

#[test]
fn the_same_moves_keep_their_best_appraisal() {
    assert_eq!(after(&[appraised(9, 3), appraised(9, 1)]), (3, vec![9]));
    assert_eq!(after(&[appraised(9, 1), appraised(9, 2)]), (2, vec![9]));
}
