//! The critique, the intended solution and Suggest, as a designer meets them.

use super::*;
use crate::library::Store;

/// Seven squares wide. The box goes two to the right, and the bottom row is needless.
const HALL: &str = "#######\n#@ $ .#\n#     #\n#     #\n#######";
/// The box can go right and then down, or down and then right.
const YARD: &str = "#######\n#@    #\n# $   #\n#  .  #\n#     #\n#######";
const WING: &str = r#"(version: 1, levels: [(title: "Wing", board: Mud(quest: (room: 4), rooms: [
    (id: 1, exits: [(dir: e, to: 2), (dir: s, to: 3)]),
    (id: 2, exits: [(dir: w, to: 1), (dir: s, to: 4), (dir: e, to: 5)]),
    (id: 3, exits: [(dir: n, to: 1), (dir: e, to: 4)]),
    (id: 4, exits: [(dir: n, to: 2), (dir: w, to: 3)]),
    (id: 5, exits: [(dir: w, to: 2)])]))])"#;

fn editing(home: &Path, level: &str) -> Harness {
    let mut game = Harness::open(home, Launch::Edit(Some((crate::tests::pack(level), 0))));
    game.see("Par ");
    game
}

/// The middle of each square, in reading order.
fn squares(game: &mut Harness) -> Vec<Pos2> {
    let mut squares = game.spots(Art::Frame);
    squares.dedup_by(|one, other| one.distance(*other) < 1.0);
    squares
}

fn point_at(game: &mut Harness, at: Pos2) {
    game.events.push(Event::PointerMoved(at));
    game.frames(4);
}

/// The number after `words` in each text that has them, from the top.
fn numbers_after(game: &Harness, words: &str) -> Vec<u32> {
    let number = |(text, _): &(String, Pos2)| {
        let rest = text.split_once(words)?.1.trim_start_matches("cost ");
        rest.split([' ', ',']).next()?.parse().ok()
    };
    game.texts.iter().filter_map(number).collect()
}

fn par(game: &mut Harness) -> u32 {
    assert!(game.falls_asleep());
    numbers_after(game, "Par ")[0]
}

#[test]
fn each_world_has_its_needless_floor_marked_until_that_is_switched_off() {
    for level in [HALL, TOWER, WING, CAVE] {
        let home = tempfile::tempdir().unwrap();
        let mut game = editing(home.path(), level);
        game.see("What does not matter");
        game.frames(2);
        assert!(!game.spots(Art::NeedlessFloor).is_empty(), "{level}");
        game.click("Needless floor");
        assert_eq!(game.spots(Art::NeedlessFloor), [], "{level}");
    }
}

#[test]
fn an_edit_takes_the_marks_away_and_the_tab_says_why_there_are_none() {
    let home = tempfile::tempdir().unwrap();
    let mut game = editing(home.path(), HALL);
    let squares = squares(&mut game);
    game.see("What does not matter");
    game.click_at(squares[11]);
    game.see("no critique of a level that cannot be won");
    assert_eq!(game.spots(Art::NeedlessFloor), []);
    game.press("z");
    game.see("What does not matter");
    game.frames(2);
    assert!(!game.spots(Art::NeedlessFloor).is_empty());
    game.queue("y");
    game.frames(1);
    assert_eq!(game.spots(Art::NeedlessFloor), []);
}

#[test]
fn a_second_solution_is_shown_beside_the_first() {
    let home = tempfile::tempdir().unwrap();
    let mut game = editing(home.path(), YARD);
    game.see("There is another solution");
    assert_eq!(game.spots(Art::Chevron), []);
    game.click("Show two, side by side");
    // A keeper's way and two runs of pushes each, and every arrowhead has a rim.
    assert_eq!(game.spots(Art::Chevron).len(), 2 * 3 * 2);
    drop(game);
    editing(home.path(), HALL).see("No other solution as good");
}

#[test]
fn a_playtests_win_is_kept_through_a_break_a_mend_a_turn_and_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut game = editing(home.path(), HALL);
    let squares = squares(&mut game);
    game.press("e Down Right Up Right Right");
    game.click("Keep as the intended solution");
    game.see("Another way is 2 moves shorter");
    game.see("Show the shorter way");
    game.press("z");
    game.see("Intended: none");
    game.press("y");
    game.click("Level");
    game.click_at(squares[16]);
    game.see("breaks at move 2: a wall is in the way");
    game.see("Move 2 fails");
    game.press("5");
    game.click_at(squares[16]);
    game.see("2 moves shorter");
    game.click("Rotate");
    game.see("2 moves shorter");
    game.click("Mirror");
    game.see("2 moves shorter");
    game.press("z");
    game.see("2 moves shorter");
    drop(game);
    let store = Store::open(home.path().to_owned());
    let entry = store.shelves.drafts()[0].1.entries[0].clone();
    assert_eq!(entry.intended.as_deref(), Some("ldrDD"));
}

#[test]
fn the_solvers_solution_is_taken_and_removed_in_each_world() {
    for level in [HALL, TOWER, WING, CAVE] {
        let home = tempfile::tempdir().unwrap();
        let mut game = editing(home.path(), level);
        assert!(game.falls_asleep());
        game.click("Take the solver's");
        game.see("The intended solution wins");
        game.click(egui_phosphor::fill::PENCIL_SIMPLE_LINE);
        game.click("Remove the intended solution");
        game.see("Intended: none");
    }
}

#[test]
fn a_suggestion_is_taken_with_one_click_and_back_with_one_undo_in_each_world() {
    for level in [HALL, TOWER, WING, CAVE] {
        let home = tempfile::tempdir().unwrap();
        let mut game = editing(home.path(), level);
        let before = par(&mut game);
        game.press("g");
        game.see("The best ");
        game.frames(2);
        let promised = numbers_after(&game, "New par ")[0];
        game.click("New par ");
        assert_eq!(par(&mut game), promised, "{level}");
        assert_eq!(game.find("The solver tries each small edit"), None);
        game.press("z");
        assert_eq!(par(&mut game), before, "{level}");
        assert_eq!(game.find("New par "), None);
    }
}

#[test]
fn pointing_at_a_suggestion_shows_it_and_changes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut game = editing(home.path(), HALL);
    let look = |game: &mut Harness| {
        [Art::WallTop, Art::Crate, Art::Goal, Art::KeeperDown].map(|art| game.spots(art))
    };
    let before = look(&mut game);
    game.click("Suggest");
    game.click("Suggest edits");
    let away = game.see("The best ");
    game.frames(2);
    let card = game.see("New par ");
    point_at(&mut game, card);
    let previewed = look(&mut game);
    assert_ne!(previewed, before);
    point_at(&mut game, away);
    assert_eq!(look(&mut game), before);
    game.click_at(card);
    point_at(&mut game, away);
    assert_eq!(look(&mut game), previewed);
}

#[test]
fn a_double_click_takes_one_suggestion_and_the_next_come_under_the_pointer() {
    let home = tempfile::tempdir().unwrap();
    let mut game = editing(home.path(), HALL);
    game.press("g");
    game.see("The best ");
    game.frames(2);
    let promised = numbers_after(&game, "New par ")[0];
    let card = game.see("New par ");
    point_at(&mut game, card);
    for _ in 0..2 {
        game.queue_drag(card, card, PointerButton::Primary);
        game.frames(3);
    }
    game.see("New par ");
    let listed = numbers_after(&game, "New par ");
    assert_eq!(par(&mut game), promised);
    assert_eq!(numbers_after(&game, "New par "), listed);
}
