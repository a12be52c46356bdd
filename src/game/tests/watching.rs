//! What the board shows while a search is watched.

use bevy::prelude::*;

use super::harness::Harness;
use crate::game::session::level::{Controller, Found, Played, PointedNode, SearchReplay};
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
    let goal = trace.current(trace.steps());
    let at_start = game.spots(Art::Crate);
    for (node, expected) in [(goal, game.spots(Art::Goal)), (Some(u32::MAX), at_start)] {
        game.world().entity_mut(level).insert(PointedNode(node));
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
    // From below the flag, by the lantern: 2 round the edge, then 1 up and 2 across.
    game.see("5");
    let has = |game: &Harness, value: &str| game.texts.iter().any(|shown| shown.0 == value);
    assert!(game.falls_asleep() && has(&game, "5"));
    game.press("Right");
    assert!(game.falls_asleep() && has(&game, "3") && !has(&game, "5"));
}
