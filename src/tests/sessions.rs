//! Handing over, taking back, and the coach.

use std::sync::Arc;

use super::level;
use crate::play::{Advice, Attempt, Coach, Mover, Phase, Session};
use crate::worlds::grid::Dir;
use crate::worlds::{Agent, Choice, Nario, Outcome, Puzzle, Sokoban};

fn played<W: Puzzle>(world: Arc<W>, plan: &str) -> Attempt<W> {
    let mut attempt = Attempt::new(world);
    W::read_plan(plan)
        .unwrap()
        .into_iter()
        .for_each(|action| attempt.play(action, Mover::Hand).unwrap());
    attempt
}

fn settled(mut coach: Coach) -> Coach {
    while coach.is_busy() {
        std::thread::yield_now();
        coach.poll();
    }
    coach
}

#[test]
fn an_agent_plays_from_the_present_position_until_a_move_takes_control_back() {
    let mut session = Session::new(
        played(level::<Nario>("#.......\n====.===\n.@......"), "r"),
        Choice::of::<Nario>(Agent::Bfs),
    );
    session.hand_over();
    while session.attempt().cursor() < 3 {
        session.advance(0.01);
    }
    session.play(Dir::Right).unwrap();
    let movers: Vec<Mover> = session
        .attempt()
        .timeline()
        .iter()
        .map(|made| made.mover)
        .collect();
    assert_eq!(
        (session.phase(), movers),
        (
            Phase::Hand,
            vec![
                Mover::Hand,
                Mover::Agent(Agent::Bfs),
                Mover::Agent(Agent::Bfs),
                Mover::Hand
            ]
        )
    );
}

#[test]
fn a_dead_end_is_proved_warned_of_and_traced_to_its_move() {
    let attempt = played(level::<Nario>("#===\n.=.=\n...@"), "lllrru");
    let mut coach = Coach::default();
    coach.follow(&attempt, true);
    coach.find_mistake(&attempt);
    let coach = settled(coach);
    assert_eq!(
        (coach.warning.is_some(), coach.advice),
        (
            true,
            Some(Advice::Rewind {
                moves: 5,
                is_certain: true
            })
        )
    );
    let mut session = Session::new(attempt, Choice::of::<Nario>(Agent::Astar));
    session.hand_over();
    while session.is_busy() {
        session.advance(0.01);
    }
    assert_eq!(session.finding.unwrap().report.status, Outcome::Unsolvable);
}

#[test]
fn a_hint_is_the_next_push() {
    let mut coach = Coach::default();
    coach.hint(&played(level::<Sokoban>("#@  $ .#"), ""), Agent::Auto);
    assert_eq!(
        settled(coach).advice,
        Some(Advice::Hint(
            "Push the marked box right.".into(),
            vec![1, 2, 3, 4]
        ))
    );
}
