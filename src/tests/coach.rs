//! Warnings, hints, and where it went wrong.

use super::level;
use crate::play::{Advice, Attempt, Finding, Mover, coach};
use crate::search::Budget;
use crate::worlds::{Agent, Choice, Nario, Outcome, Puzzle, Sokoban};

#[test]
fn a_dead_end_is_proved_warned_of_and_traced_to_its_move() {
    let tower = level::<Nario>("#===\n.=.=\n...@");
    let mut attempt = Attempt::new(tower.clone());
    let plan = Nario::read_plan("lllrru").unwrap();
    attempt.make(&plan, Mover::Hand).unwrap();
    let budget = Budget::seconds(10);
    assert!(coach::why_lost(&*tower, &attempt.state_at(5), &budget).is_none());
    assert!(coach::why_lost(&*tower, attempt.state(), &budget).is_some());
    assert_eq!(
        coach::find_mistake(&attempt, &budget),
        Advice::Rewind {
            moves: 5,
            is_certain: true
        }
    );
    let found = Finding::of(
        &*tower,
        attempt.state(),
        Choice::of::<Nario>(Agent::Astar),
        &budget,
    );
    assert_eq!(found.report.status, Outcome::Unsolvable);
}

#[test]
fn a_hint_is_the_next_push() {
    let yard = level::<Sokoban>("#@  $ .#");
    assert_eq!(
        coach::hint(&*yard, yard.start(), Agent::Auto, &Budget::seconds(10)),
        Advice::Hint("Push the marked box right.".into(), vec![1, 2, 3, 4])
    );
}
