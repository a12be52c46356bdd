//! What the board shows while a search is watched.

use bevy::prelude::*;

use super::harness::Harness;
use crate::game::session::level::{Controller, Found, Played, SearchReplay};
use crate::game::session::pointing::PointAt;
use crate::picture::Art;
use crate::worlds::Sokoban;

const WAREHOUSE: &str = r########"(version: 1, levels: [(title: "Two",
    board: Sokoban(["#######", "#     #", "# $ $ #", "#  @  #", "#.   .#", "#######"]),
    agents: [(agent: Bfs, heuristic: Matching)])])"########;
const KEEPERS: [Art; 4] = [
    Art::KeeperUp,
    Art::KeeperDown,
    Art::KeeperSide,
    Art::KeeperPush,
];

fn played(game: &mut Harness) -> Entity {
    let mut levels = game.world().query_filtered::<Entity, With<Played>>();
    levels.single(game.world()).unwrap()
}

/// Hands over, and holds the replay at a step.
fn watch(game: &mut Harness, step: u64) {
    let level = played(game);
    if game.world().get::<Found<Sokoban>>(level).is_none() {
        game.press("Space");
        game.see("Plan found");
    }
    let mut level = game.world().entity_mut(level);
    level.insert(Controller::Replaying);
    level.get_mut::<SearchReplay>().unwrap().seek(step);
    game.frames(3);
}

#[test]
fn a_warehouse_shows_one_position_and_says_why_a_push_is_pruned() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), WAREHOUSE, None);
    game.frames(10);
    assert!(game.find("[6]").is_none());
    let mut captions = 0;
    for step in 1..30 {
        watch(&mut game, step);
        let keepers: usize = KEEPERS.iter().map(|&art| game.spots(art).len()).sum();
        assert_eq!((keepers, game.spots(Art::Crate).len()), (1, 2));
        let has_caption = ["dead square", "boxes freeze"]
            .iter()
            .any(|it| game.find(it).is_some());
        assert_eq!(has_caption, !game.spots(Art::Cross).is_empty(), "{step}");
        captions += usize::from(has_caption);
    }
    assert!(captions > 0 && game.find("[6]").is_some());
}

#[test]
fn pointing_at_a_node_shows_its_position() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), WAREHOUSE, None);
    watch(&mut game, 1);
    let level = played(&mut game);
    let trace = &game.world().get::<Found<Sokoban>>(level).unwrap().trace;
    // Breadth-first search stops as it makes the goal.
    let goal = trace.records().len() as u32 - 1;
    let at_start = game.spots(Art::Crate);
    for (node, expected) in [(goal, game.spots(Art::Goal)), (u32::MAX, at_start)] {
        game.world().write_message(PointAt(level, node));
        game.frames(1);
        let crates = game.spots(Art::Crate);
        assert_eq!(crates.len(), 2);
        assert!(
            crates
                .iter()
                .zip(expected)
                .all(|(at, it)| at.distance(it) < 2.0)
        );
    }
}

#[test]
fn the_switch_turns_pruning_off() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), WAREHOUSE, None);
    game.click("Prune dead ends");
    for step in 1..30 {
        watch(&mut game, step);
        assert!(game.spots(Art::Cross).is_empty());
    }
}

#[test]
fn heuristic_values_follow_the_lanterns_that_are_lit() {
    let home = tempfile::tempdir().unwrap();
    let text = r##"(version: 2, levels: [(title: "Lamp", board: Nario(["#...=", "..@*="]),
        agents: [(agent: Astar, heuristic: Lanterns)])])"##;
    let mut game = Harness::playing(home.path(), text, None);
    game.click("Heuristic values");
    let count = |game: &mut Harness| {
        assert!(game.falls_asleep());
        let texts = &game.texts;
        ["3", "5"].map(|value| texts.iter().filter(|shown| shown.0 == value).count())
    };
    // By way of the lantern, the bottom row reads 5 5 4 3. Once it is lit, 1 2 3 3.
    let [threes, fives] = count(&mut game);
    game.press("Right");
    assert_eq!(count(&mut game), [threes + 1, fives - 2]);
}
