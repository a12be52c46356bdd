//! The search tree on the play screen.

use super::*;
use crate::game::session::level::{PointedNode, SearchReplay};

fn step(game: &mut Harness) -> u64 {
    let mut replays = game.world().query::<&SearchReplay>();
    replays.single(game.world()).unwrap().step()
}

fn pointed(game: &mut Harness) -> Option<u32> {
    let mut nodes = game.world().query::<&PointedNode>();
    nodes.single(game.world()).unwrap().0
}

fn opened(home: &Path, level: &str) -> Harness {
    let mut game = Harness::playing(home, level, None);
    game.click("Tree");
    game.see("depth");
    assert!(game.falls_asleep());
    game
}

#[test]
fn tree_holds_the_plan_back_until_the_board_returns() {
    let home = tempfile::tempdir().unwrap();
    for level in [TOWER, BOOP, HOUSE] {
        let mut game = opened(home.path(), level);
        game.press("Home");
        game.see("·  1 node");
        game.press("End Left Up");
        assert!(game.falls_asleep());
        assert!(game.wins().is_empty() && game.find("Superseded").is_some());
        game.press("Space");
        game.see("Solved");
        assert!(game.find("Superseded").is_none());
        game.press("F3");
        game.see("depth");
        game.press("Escape");
        assert!(game.find("Superseded").is_none() && game.find("Moves").is_some());
    }
}

#[test]
fn tree_nodes_stay_put_and_answer_the_pointer() {
    let home = tempfile::tempdir().unwrap();
    let mut game = opened(home.path(), TOWER);
    game.press("Home .");
    assert!(game.falls_asleep());
    // Letting go of the current node leaves the camera where it is.
    game.click("Follow");
    let root = game.see("Start");
    game.press(". . .");
    assert!(game.falls_asleep());
    assert_eq!((step(&mut game), game.see("Start")), (4, root));
    game.events.push(Event::PointerMoved(root));
    game.see("Expanded at step 1.");
    game.frames(2);
    assert_eq!(pointed(&mut game), Some(0));
    game.click_at(root);
    assert_eq!(step(&mut game), 1);
    game.events.push(Event::PointerMoved(Pos2::new(700.0, 5.0)));
    game.frames(4);
    assert_eq!(pointed(&mut game), None);
}

#[test]
fn tree_is_not_offered_in_a_cave() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), CAVE, None);
    assert!(game.find("Tree").is_none());
    game.press("F3");
    game.see("no search tree");
    assert!(game.find("Superseded").is_none());
}
