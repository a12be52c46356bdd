use super::{criticised, marked};
use crate::critique::NeedlessKind::{Floor, Thing, Wall};
use crate::critique::{Rival, critique};
use crate::search::Budget;
use crate::tests::{level, solve};
use crate::worlds::grid::{Cell, Grid};
use crate::worlds::mud::{Direction, Exit, MOST_ROOMS, Quest, Realm, Room};
use crate::worlds::{Agent, Design, Mud, Nario, Sokoban, Tiled, nario};

const ROOM: &str = "########\n#@     #\n# $ #$ #\n#      #\n# .  . #\n########";

#[test]
fn a_cancel_ends_a_critique_and_keeps_what_was_proved() {
    let level = level::<Sokoban>(ROOM);
    let best = solve(&*level, Agent::FewestMoves).plan;
    let budget = Budget::seconds(600);
    let cut = critique(&*level, &best, &budget, |told| {
        if !told.needless.is_empty() {
            budget.cancel();
        }
    });
    assert!(!cut.is_complete && cut.rival == Rival::Unknown);
    assert!(!marked(&cut, Floor, "").is_empty() && marked(&cut, Thing, "").is_empty());
    assert!(!marked(&criticised(&*level, &best), Thing, "").is_empty());
}

#[test]
fn a_critique_without_memory_claims_nothing_that_needs_a_search() {
    let level = level::<Sokoban>(ROOM);
    let best = solve(&*level, Agent::FewestMoves).plan;
    let mut budget = Budget::seconds(600);
    budget.memory = 0;
    let cut = critique(&*level, &best, &budget, |_| {});
    assert!(!cut.is_complete && cut.rival == Rival::Unknown);
    assert!(cut.needless.iter().all(|mark| mark.kind == Floor));
}

#[test]
fn a_vast_tower_needs_no_search_for_each_block() {
    let tile = |cell: Cell| match (cell.row, cell.col) {
        (254, 20) => nario::Tile::Start,
        (row, col) if row % 2 == 1 && col % 2 == 1 => nario::Tile::Obstacle,
        _ => nario::Tile::Free,
    };
    let tower = Nario::blank().with_grid(Grid::from_fn(255, 255, tile));
    let critique = criticised(&tower, &solve(&tower, Agent::Auto).plan);
    assert_eq!(marked(&critique, Wall, "").len(), 127 * 127);
    assert_eq!(critique.needless.len(), 2);
}

#[test]
fn a_vast_realm_gets_a_few_marks() {
    let room = |id: i64| Room {
        id,
        exits: vec![Exit::plain(Direction::E, (id + 1) % MOST_ROOMS as i64)],
        items: vec![id as i32],
        ..Room::default()
    };
    let mud = Mud::new(Realm {
        quest: Some(Quest {
            room: 100,
            carrying: Vec::new(),
        }),
        rooms: (0..MOST_ROOMS as i64).map(room).collect(),
        ..Realm::default()
    });
    let best = solve(&mud, Agent::Auto).plan;
    let critique = critique(&mud, &best, &Budget::seconds(600), |_| {});
    assert!(critique.is_complete && critique.needless.len() == 10);
    assert_eq!(marked(&critique, Thing, "").len(), MOST_ROOMS);
    assert_eq!(marked(&critique, Floor, "").len(), MOST_ROOMS - 101);
}
