//! A program in a cave, in a race of explorers, and in the tournament.

use super::*;
use crate::game::route::{Go, Route};
use crate::worlds::Wumpus;
use crate::worlds::wumpus::{Action, Rules};

/// It does these things whatever it feels, and then ends.
fn doing(actions: &str) -> String {
    format!(
        "import json\ninput()\nfor action in '{actions}'.split():\n    input()\n    \
         print(json.dumps({{'action': action}}))\n"
    )
}

const WINNING: &str = "forward right forward grab left left forward left forward climb";

/// Presses a key whose price in stars must be agreed to.
fn press_and_pay(game: &mut Harness, key: &str) {
    game.press(key);
    game.press("Enter");
}

#[test]
fn a_program_plays_a_cave_from_the_start_and_gives_nothing_away() {
    let desk = Desk::with(&doing(WINNING));
    let mut game = desk.open_with_program(CAVE);
    assert!(game.find("Heuristic").is_none());
    game.press("Right");
    let own = attempt::<Wumpus>(&mut game).timeline().to_vec();
    press_and_pay(&mut game, "Space");
    game.see("you 0 · agent 0 · 1 decided");
    let begun = attempt::<Wumpus>(&mut game);
    assert_eq!(begun.actions(), [Action::Forward]);
    assert!(begun.branches().any(|branch| branch.moves == own));
    game.see("by your agent");
    assert_eq!(attempt::<Wumpus>(&mut game).cursor(), 10);
    assert_eq!(desk.runs().len(), 1);
}

#[test]
fn a_failure_in_a_cave_is_told_when_it_is_reached_and_starts_no_other_run() {
    let desk = Desk::with(&doing("forward dance"));
    let mut game = desk.open_with_program(CAVE);
    press_and_pay(&mut game, "Space");
    game.see("1 decided");
    assert!(game.find("dance").is_none());
    game.see("dance");
    assert_eq!(attempt::<Wumpus>(&mut game).cursor(), 1);
    game.world()
        .write_message(crate::game::input::command::Command::StepOn);
    assert!(game.falls_asleep());
    assert_eq!(desk.runs().len(), 1);
}

#[test]
fn a_program_races_the_explorers() {
    let desk = Desk::with(&doing("forward left left forward climb"));
    let mut game = desk.open_with_program(CAVE);
    press_and_pay(&mut game, "v");
    game.see("Its reasons are its own");
    game.see("-5");
    desk.write(&doing("left dance"));
    game.click("Run again");
    game.see("dance");
    assert!(game.falls_asleep());
    assert!(game.texts.iter().any(|shown| shown.0 == "did not finish"));
}

#[test]
fn the_tournament_names_failures_and_withdraws_a_program_that_keeps_failing() {
    let runs = "len(open(__file__ + '.runs').readlines())";
    let fails = format!("import time\nif {runs} == 2: time.sleep(600)\nif {runs} > 3: exit(3)\n");
    let desk = Desk::with(&(fails + doing("climb").as_str()));
    let mut game = desk.open_with_program(CAVE);
    game.click("Tournament");
    game.see("It failed in 6 of 8 caves. After 5 failures in a row it was withdrawn.");
    game.see("Cave 2: it ran out of time");
    game.see("Cave 4 and 4 more: the program ended with exit status 3");
    game.see("In cave 2, it ran out of time.");
    assert_eq!(desk.runs().len(), 8);
    assert!(!desk.runs().into_iter().any(is_alive));
}

#[test]
fn a_program_can_be_added_to_a_tournament_and_cancelled() {
    let desk = Desk::with(HANG);
    let mut game = desk.open(TOWER);
    let tournament = Route::Tournament(Rules::Classic, 4, None);
    game.world().write_message(Go::To(tournament));
    game.click("None");
    add(&mut game, &desk.program());
    game.see("1 line from mine.py");
    game.click("Cancel");
    assert!(game.falls_asleep());
    assert!(!desk.runs().into_iter().any(is_alive));
}
