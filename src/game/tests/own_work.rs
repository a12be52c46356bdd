//! A player's solutions and tries, from making them to getting them back.

use super::*;
use crate::game::files::document::Document;
use crate::game::files::writing::WriteDocument;
use crate::game::library::{Library, Results};
use crate::library::PackId;

const CORNER: &str = "Corner\n#######\n#     #\n#@$ # #\n# #.  #\n#     #\n#######";
const LONG_YARD: &str = "Yard\n#########\n#@  $  .#\n#       #\n#########";

impl Harness {
    /// Makes the moves of a plan by key.
    fn walk(&mut self, plan: &str) {
        let key = |letter: char| match letter.to_ascii_lowercase() {
            'l' => "Left",
            'r' => "Right",
            'u' => "Up",
            _ => "Down",
        };
        self.press(&Vec::from_iter(plan.chars().map(key)).join(" "));
    }

    /// Opens the menu beside a row of the list, and picks from it.
    fn row_menu(&mut self, row: &str, item: &str) {
        let at = self.see(row);
        let carets = self
            .texts
            .iter()
            .filter(|it| it.0 == egui_phosphor::fill::CARET_DOWN);
        let nearest = carets
            .map(|it| it.1)
            .min_by_key(|it| (it.y - at.y - 10.0).abs() as i32);
        self.click_at(nearest.unwrap());
        self.click(item);
    }
}

#[test]
fn in_every_world_a_branch_is_seen_named_returned_to_and_deleted_across_restarts() {
    for (text, first, second, length) in [
        (BOOP, "Down Right Down", "Right", 3),
        (TOWER, "Left Left Left", "Right", 3),
        (
            &*HOUSE.replace("to: 2)]", "to: 2), (dir: e, to: 1)]"),
            "Up g",
            "Right",
            2,
        ),
        (CAVE, "Up Right", "Shift+Right", 3),
    ] {
        let home = tempfile::tempdir().unwrap();
        Harness::playing(home.path(), text, None).press(&format!("{first} Home {second}"));
        let mut game = Harness::open(home.path(), Launch::WhereLeft);
        game.press("k");
        game.row_menu("From the start", "Name it");
        game.press("z e d");
        drop(game);
        let mut game = Harness::open(home.path(), Launch::WhereLeft);
        game.press("k");
        game.click("zed");
        game.see(&format!("you {length} · agent 0"));
        game.press("l");
        game.see("you 1 · agent 0");
        game.row_menu("zed", "Delete it");
        drop(game);
        let mut game = Harness::open(home.path(), Launch::WhereLeft);
        game.press("k");
        game.see("the old line is kept here");
    }
}

#[test]
fn finishing_your_own_solution_better_is_your_own_record() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), LONG_YARD, None);
    game.walk("rrRlrRR");
    game.press("k");
    game.click("Your best by moves and pushes");
    game.press("Home . . .");
    game.walk("RR");
    game.see("A new record");
    game.see("Your best by moves and pushes was 7 moves, 3 pushes");
    game.see("5/3");
    assert_eq!(game.wins()[1], "solved \"Yard\" in 5 moves by hand");
}

#[test]
fn a_win_that_is_no_best_is_kept_by_naming_it() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), LONG_YARD, None);
    game.walk("rrRRR");
    game.press("r k");
    game.walk("durrRRR");
    game.click("Keep this solution");
    game.press("d");
    game.press("i p Enter");
    drop(game);
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.press("k");
    game.see("dip");
    game.row_menu("dip", "Delete it");
    assert!(game.texts.iter().all(|shown| shown.0 != "dip"));
}

#[test]
fn solutions_are_exported_and_come_back_in_an_empty_home() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("mine.sok");
    let mut game = Harness::playing(home.path(), CORNER, None);
    game.walk("RurD");
    game.see("Solved!");
    let pack = game
        .world()
        .resource::<Library>()
        .pack(&PackId::of_text(CORNER))
        .cloned();
    let export = Document::export_with_solutions(pack.unwrap(), game.world().resource::<Results>());
    game.world()
        .write_message(WriteDocument(export, path.clone()));
    game.see("Saved ");

    let empty = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(empty.path(), &std::fs::read_to_string(path).unwrap(), None);
    game.press("k");
    game.see("4 moves, 2 pushes · file");
    game.row_menu("Best by moves and pushes", "It is my own");
    game.see("Your best by moves and pushes");
    game.see("4/2");
}

#[test]
fn improve_looks_for_fewer_moves_or_fewer_pushes() {
    for key in ["i", "o"] {
        let home = tempfile::tempdir().unwrap();
        let mut game = Harness::playing(home.path(), LONG_YARD, None);
        game.walk("durrRRR");
        game.press(key);
        game.see("Improved from 7 moves, 3 pushes to 5 moves, 3 pushes.");
    }
}

#[test]
fn a_level_without_a_par_gets_one_and_the_stars_follow() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), LONG_YARD, None);
    game.see("Par, proved");
    game.walk("rrRRR");
    game.see("on par");
    game.press("Escape");
    game.see("3 of 3 stars");
}

#[test]
fn undo_goes_by_step_by_push_and_by_click() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), LONG_YARD, None);
    game.walk("du");
    let from = game.spots(Art::Crate)[0];
    let to = game.spots(Art::Goal)[0];
    game.drag(from, to);
    for (keys, moves) in [("z", 6), ("[ [", 4), ("]", 5), ("Delete", 2), ("Delete", 1)] {
        game.press(keys);
        game.see(&format!("you {moves} ·"));
    }
}

#[test]
fn a_timeline_button_steps_once_for_a_click_and_repeats_while_held() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), LONG_YARD, None);
    game.walk("dudududu");
    game.click(egui_phosphor::fill::CARET_LEFT);
    game.see("you 7 ·");
    let pos = game.see(egui_phosphor::fill::CARET_LEFT);
    game.events.push(Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: default(),
    });
    game.frames(3);
    assert!(game.find("you 6 ·").is_some());
    game.see("you 0 ·");
}
