//! The strong solver's story and chapters.

use super::*;

const TWO_BOXES: &str = "#######\n#@$  .#\n# $ . #\n#######";

/// A corridor that winds, with one push at the far end of it.
fn long_walk(bends: usize) -> String {
    let mut rows = vec!["#".repeat(52), format!("#@{}#", " ".repeat(49))];
    for bend in 0..bends {
        let wall = "#".repeat(49);
        rows.push(if bend % 2 == 0 {
            format!("#{wall} #")
        } else {
            format!("# {wall}#")
        });
        rows.push(format!("#{}#", " ".repeat(50)));
    }
    rows.pop();
    rows.extend([format!("#{}$.#", " ".repeat(48)), "#".repeat(52)]);
    rows.join("\n")
}

#[test]
fn a_click_on_a_chapter_goes_to_its_start_and_the_tabs_tell_the_solvers_own_story() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TWO_BOXES, Some(Agent::Auto));
    game.see("2 chapters");
    game.click("packs goal 2");
    game.see("Chapter 2 of 2");
    game.click("packs goal 1");
    game.see("Chapter 1 of 2");
    game.see("you 0 · agent 0");
    game.click("Story");
    game.see(" won. It ");
    game.click("Inspect");
    game.click("Step through from the start");
    game.see("sets out from");
    game.see("Regions of floor");
    assert_eq!(game.find("g = "), None);
}

#[test]
fn a_long_plan_plays_in_half_a_minute_unless_that_is_switched_off() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), &long_walk(28), Some(Agent::Auto));
    game.see("Chapter 1 of 1");
    // A frame is a tenth of a second.
    game.frames(250);
    assert!(game.wins().is_empty());
    game.frames(50);
    assert_eq!(game.wins().len(), 1);

    game.click("packs goal 1");
    game.click("Play it in half a minute");
    game.press("Space");
    game.frames(310);
    game.see("Chapter 1 of 1");
}
