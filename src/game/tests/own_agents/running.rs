//! Handing a level to a program, and racing it.

use super::*;
use crate::worlds::Nario;

#[test]
fn a_program_is_replayed_and_its_win_is_stored_as_an_agents() {
    let desk = Desk::with(SEARCH);
    let mut game = desk.open_with_program(TOWER);
    game.press("Space");
    game.see("Replaying the search");
    game.see("by your agent");
    game.see("Run again (Space)");
    assert!(game.wins()[0].ends_with("by program"));
    drop(game);
    let stored = progress(&mut desk.open(TOWER));
    assert!(stored.best_by_hand().is_none());
    let win = stored.best(false, crate::library::Merit::BOTH[0]).unwrap();
    assert_eq!(win.mover, BY_PROGRAM);
}

#[test]
fn a_failure_opens_its_standard_error_and_the_mended_file_is_run_again() {
    let desk = Desk::with(CRASH);
    let mut game = desk.open_with_program(TOWER);
    game.press("Space");
    game.see("exit status 3");
    game.frames(3);
    assert!(game.texts.iter().any(|shown| shown.0 == "last words"));
    desk.write(SEARCH);
    game.see("mine.py has changed since this run");
    game.click("Run again");
    game.see("Solved!");
    assert!(game.find("last words").is_none() && game.find("has changed").is_none());
}

#[test]
fn an_old_plan_is_not_played_as_the_new_files() {
    let desk = Desk::with(SEARCH);
    let mut game = desk.open_with_program(TOWER);
    game.press("Space");
    game.see("Solved!");
    game.press("Home");
    game.see("Play the plan");
    desk.write(CRASH);
    game.see("Run again (Space)");
    game.press("Space");
    game.see("exit status 3");
    assert!(attempt::<Nario>(&mut game).timeline().is_empty());
}

#[test]
fn cancelling_or_leaving_ends_a_program_that_hangs() {
    let desk = Desk::with(HANG);
    let mut game = desk.open_with_program(TOWER);
    // Cancel, take control, and leave the level's race.
    for (run, (start, stop)) in [("Space", "Space"), ("Space", "Left"), ("v", "Escape")]
        .into_iter()
        .enumerate()
    {
        game.press(start);
        game.see("1 line from mine.py");
        let id = desk.runs()[run];
        assert!(is_alive(id));
        game.press(stop);
        assert!(comes_to_an_end(&mut game, id));
        assert!(game.falls_asleep());
    }
}

#[test]
fn a_program_races_and_races_again_when_it_has_changed() {
    let desk = Desk::with(CRASH);
    let mut game = desk.open_with_program(TOWER);
    game.press("v");
    game.see("exit status 3");
    game.see("nodes, failed");
    desk.write(SEARCH);
    game.see("(old file)");
    game.press("r");
    game.see("Nothing from mine.py");
    assert!(game.falls_asleep());
    assert!(game.find("failed").is_none() && game.find("(old file)").is_none());
    assert_eq!(
        game.texts
            .iter()
            .filter(|shown| shown.0 == "solved")
            .count(),
        4
    );
    assert_eq!(desk.runs().len(), 2);
}
