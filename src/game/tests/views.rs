//! Turning and mirroring the view.

use super::*;

const CORRIDOR: &str = "######\n#@$ .#\n######";

/// From the crate to its goal, on the screen.
fn way_to_goal(game: &mut Harness) -> egui::Vec2 {
    game.frames(10);
    game.spots(Art::Goal)[0] - game.spots(Art::Crate)[0]
}

#[test]
fn the_keys_and_the_hint_follow_a_view_that_is_turned_in_mid_play() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), CORRIDOR, None);
    game.press("Right t");
    let way = way_to_goal(&mut game);
    assert!(way.y > 10.0 && way.x.abs() < 1.0, "{way:?}");
    game.press("h");
    game.see("Push the marked box down.");
    game.press("Down");
    game.see("Solved!");
    assert!(game.wins()[0].ends_with("2 moves by hand"));
}

#[test]
fn a_mirrored_view_is_remembered_and_the_mouse_follows_it() {
    let home = tempfile::tempdir().unwrap();
    Harness::playing(home.path(), CORRIDOR, None).press("m");
    let mut game = Harness::playing(home.path(), CORRIDOR, None);
    assert!(way_to_goal(&mut game).x < -10.0);
    for art in [Art::Crate, Art::Goal] {
        let at = game.spots(art)[0];
        game.click_at(at);
    }
    game.see("Solved!");
}
