//! Hints, the warning, and the way back from a mistake.

use super::*;
use crate::game::library::Preferences;

#[test]
fn a_hint_tells_the_next_move_and_does_not_make_it() {
    for (text, hint) in [
        (BOOP, "Push the marked box"),
        ("#..\n==.\n@..", "Go left."),
        (HOUSE, "Go north."),
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut game = Harness::playing(home.path(), text, None);
        game.press("h");
        game.see(hint);
        game.see("you 0 · agent 0");
    }
}

#[test]
fn a_lost_position_is_marked_and_can_be_rewound_to_before_the_mistake() {
    for (text, keys, offer, kept) in [
        (
            BOOP,
            "Right Down Right Down Left Up",
            "Rewind 2 moves",
            "you 4 ·",
        ),
        (
            "#....\n.====\n.=..=\n.==.=\n..@..",
            "Right Up Up Left",
            "Rewind 3 moves",
            "you 1 ·",
        ),
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut game = Harness::playing(home.path(), text, None);
        game.press(keys);
        game.see("Stuck:");
        assert_eq!(game.spots(Art::Warning).len(), 1);
        game.press("Space");
        game.see("Proved impossible");
        game.see("Stuck:");
        game.press("h");
        game.see("No hint");
        game.click("Where did I go wrong?");
        game.click(offer);
        game.see(kept);
        assert!(game.falls_asleep() && game.find("Stuck:").is_none());

        game.world().resource_mut::<Preferences>().warns_when_lost = false;
        game.press("End");
        assert!(game.falls_asleep() && game.find("Stuck:").is_none());
    }
}
