//! Sokoban in reverse, from the key that starts it to the forward solution.

use super::*;
use crate::game::library::Results;
use crate::worlds::sokoban::Pulling;
use crate::worlds::{LevelKey, Sokoban};

const CORRIDOR: &str = "########\n# @$ . #\n########";

fn backward(home: &Path) -> Harness {
    let mut game = Harness::playing(home, CORRIDOR, None);
    game.press("b");
    game.see("Reverse play");
    game.frames(10);
    game
}

#[test]
fn a_win_in_reverse_is_stored_and_watched_as_the_forward_solution() {
    let home = tempfile::tempdir().unwrap();
    let mut game = backward(home.path());
    // The step with Shift leaves the box where it is.
    game.press("Right Right Shift+Left Right Left Left");
    game.see("Forward: 2 moves, 2 pushes");
    let forward = crate::tests::level::<Sokoban>(CORRIDOR);
    let results = game.world().resource::<Results>();
    let stored = |key| format!("{:?}", results.progress(key));
    assert!(stored(LevelKey::of(&*forward)).contains("\"RR\""));
    assert!(!stored(LevelKey::of(&Pulling { forward })).contains("Win"));
    game.click("Watch it forward");
    game.see("Solved!");
}

#[test]
fn each_direction_keeps_its_own_attempt() {
    let home = tempfile::tempdir().unwrap();
    let mut game = backward(home.path());
    game.press("Right Right Left b");
    game.see("you 0 ·");
    game.press("Left b");
    game.see("you 3 ·");
    game.press("b");
    game.see("you 1 ·");
}

#[test]
fn hints_and_agents_work_in_reverse_and_in_a_mirror() {
    let home = tempfile::tempdir().unwrap();
    let mut game = backward(home.path());
    game.press("m h");
    game.see("Pull a box right");
    game.press("Space");
    game.see("Forward: 2 moves, 2 pushes by the Automatic agent");
}

#[test]
fn a_box_is_pulled_to_where_it_is_clicked_to() {
    let home = tempfile::tempdir().unwrap();
    let mut game = backward(home.path());
    for art in [Art::Crate, Art::Goal] {
        let at = game.spots(art)[0];
        game.click_at(at);
    }
    game.see("Solved in reverse!");
    game.press("Ctrl+Shift+c");
    game.see("Copied the forward solution.");
}
