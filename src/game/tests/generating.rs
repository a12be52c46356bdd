//! The generator's controls in the editor.

use super::*;

fn editor(home: &Path, world: &str) -> Harness {
    let mut game = Harness::open(home, Launch::Edit(None));
    game.click(world);
    game.click("Generate");
    game
}

#[test]
fn each_world_shows_its_own_options() {
    let all = ["Boxes", "Ledges", "Rooms", "Side", "Where greedy fails"];
    for (world, due) in [
        ("Sokoban", &["Boxes", "Where greedy fails"][..]),
        ("Nario", &["Ledges", "Where greedy fails"]),
        ("MUD", &["Rooms", "Where greedy fails"]),
        ("Wumpus", &["Side"]),
    ] {
        let home = tempfile::tempdir().unwrap();
        let game = editor(home.path(), world);
        let is_shown = |name: &&str| game.texts.iter().any(|shown| shown.0 == *name);
        assert_eq!(Vec::from_iter(all.into_iter().filter(is_shown)), due);
    }
}

#[test]
fn a_tower_is_made_to_order_after_a_wish_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let mut game = editor(home.path(), "Nario");
    game.click("Ledges");
    game.see("Ledges matter only with lanterns");
    game.click("Lanterns");
    game.click("Where greedy fails");
    game.click("Generate");
    game.click("Level");
    game.see("Medium 1 (lanterns");
    game.see("Solvable. Medium.");
}

#[test]
fn a_level_that_is_easier_than_asked_says_so() {
    let home = tempfile::tempdir().unwrap();
    let mut game = editor(home.path(), "Sokoban");
    game.click("Medium");
    game.click("Hard");
    game.click("Boxes");
    game.click("Size");
    game.click("Generate");
    game.see("No hard level was found with these options");
    game.click("Level");
    game.see("(10×9, 1 box)");
    assert!(game.find("Hard 1").is_none());
}
