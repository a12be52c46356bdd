//! The inspector.

use super::*;
use crate::game::session::level::{Found, PointedNode};
use crate::worlds::{Nario, Puzzle};

const FORK: &str = "Fork\n#...\n=.=.\n..@.";
const DETOUR: &str = "Detour\n#.....\n====.=\n......\n=.====\n...@..";

fn inspecting(home: &Path, level: &str, agent: Agent) -> Harness {
    let mut game = Harness::playing(home, level, Some(agent));
    game.click("Inspect");
    game.click("Step through from the start");
    game.see("Step 1:");
    game
}

fn pointed_place(game: &mut Harness) -> Option<String> {
    let mut levels = game.world().query::<(&PointedNode, &Found<Nario>)>();
    let (pointed, found) = levels.single(game.world()).unwrap();
    let place = found.trace.record(pointed.0?).glimpse.place;
    Some(crate::tests::level::<Nario>(FORK).name_of(place))
}

fn point(game: &mut Harness, at: Pos2) -> Option<String> {
    game.events.push(Event::PointerMoved(at));
    game.frames(4);
    pointed_place(game)
}

#[test]
fn inspector_names_the_rule_and_gives_the_reason() {
    let home = tempfile::tempdir().unwrap();
    let mut game = inspecting(home.path(), FORK, Agent::WeightedAstar);
    game.see("f = g + 3h");
    game.press(".");
    game.see("Step 2: [2][3]");
    game.see("Its f = 10 was the lowest, level with [2][1].");
}

#[test]
fn inspector_points_at_rows_and_nodes() {
    let home = tempfile::tempdir().unwrap();
    let mut game = inspecting(home.path(), FORK, Agent::Bfs);
    let row = game.see("Where") + egui::vec2(0.0, 44.0);
    assert_eq!(point(&mut game, row).as_deref(), Some("[2][3]"));
    let left_child = game.see("Parent, siblings") + egui::vec2(-26.0, -30.0);
    assert_eq!(point(&mut game, left_child).as_deref(), Some("[2][1]"));
    let heading = game.see("oldest first");
    assert_eq!(point(&mut game, heading), None);
}

#[test]
fn inspector_follows_the_passes_of_ida_star() {
    let home = tempfile::tempdir().unwrap();
    let mut game = inspecting(home.path(), DETOUR, Agent::Idastar);
    game.see("Next limit");
    let is_over = |game: &mut Harness| {
        game.press(".");
        game.frames(2);
        game.find("the pass is over").is_some()
    };
    assert!((0..20).any(|_| is_over(&mut game)));
    game.see("0 waiting");
    game.press(".");
    game.see("pass 2 begins at the start");
}
