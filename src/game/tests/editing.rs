//! In each world: build a level from nothing, playtest it, save it, restart, and win it from the browser.

use bevy::input::keyboard::Key;

use super::*;
use crate::library::Store;

fn journey(world: &str, build: impl FnOnce(&mut Harness), verdict: &str, keys: &str) {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.click("Editor");
    game.click(world);
    build(&mut game);
    game.see(verdict);
    game.press(&format!("e {keys}"));
    game.see("Solved!");
    game.press("e");
    game.see(verdict);
    game.press("Ctrl+s");
    drop(game);
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    assert_eq!(game.find("Unsaved draft"), None);
    game.click(world);
    game.click("My pack");
    game.click("1  Untitled");
    game.press(keys);
    game.see(match world {
        "Wumpus" => "no needless risk",
        "MUD" => "hardly went out of your way",
        _ => "on par",
    });
}

/// Chooses each brush by its key, and clicks the square with that number in reading order.
fn paint(game: &mut Harness, dabs: &[(&str, usize)]) {
    let mut squares = game.spots(Art::Frame);
    // The square under the pointer has a second frame.
    squares.dedup_by(|one, other| one.distance(*other) < 1.0);
    for &(brush, square) in dabs {
        game.press(brush);
        game.click_at(squares[square]);
    }
}

#[test]
fn sokoban() {
    journey(
        "Sokoban",
        |game| paint(game, &[("4", 21), ("2", 22), ("3", 24)]),
        "Par 2 moves, optimal",
        "Right Right",
    );
}

#[test]
fn nario() {
    let build = |game: &mut Harness| {
        let squares = game.spots(Art::Frame);
        game.drag(squares[12], squares[23]);
        game.see("Impossible");
        paint(game, &[("3", 23), ("2", 107)]);
    };
    journey(
        "Nario",
        build,
        "Par 9 moves, optimal",
        "Up Up Up Up Up Up Up Up Right",
    );
}

#[test]
fn wumpus() {
    let build = |game: &mut Harness| {
        paint(game, &[("2", 3), ("3", 13)]);
        game.see("the two squares beside it are empty");
        game.click("Robot rules");
        game.click("Classic rules");
    };
    journey("Wumpus", build, "by logic alone", "Right g Left c");
}

#[test]
fn mud() {
    let build = |game: &mut Harness| {
        let (first, next) = (game.see("Room 1"), game.spots(Art::RoomFrame));
        let east = next
            .into_iter()
            .filter(|at| (at.y - first.y).abs() < 45.0 && at.x > first.x + 20.0)
            .min_by(|one, other| one.x.total_cmp(&other.x))
            .unwrap();
        game.click_at(east);
        game.click("The quest ends here");
        game.see("Nobody can reach Room 2");
        game.drag(first, east);
        game.click("Description");
        game.press("z e z");
        game.see("zez");
        game.press("Escape");
    };
    journey("MUD", build, "Par 1 move, optimal", "Right");
}

#[test]
fn an_unfinished_draft_is_offered_again_and_a_stroke_is_one_step() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::Edit(None));
    let (squares, walls) = (game.spots(Art::Frame), game.spots(Art::WallTop).len());
    game.drag(squares[11], squares[18]);
    game.drag(squares[31], squares[44]);
    assert_eq!(game.spots(Art::WallTop).len(), walls + 8 + 5);
    game.press("z");
    drop(game);
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.click("Resume");
    assert_eq!(game.spots(Art::WallTop).len(), walls + 8);
}

#[test]
fn an_edit_just_before_cmd_q_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::Edit(None));
    let (squares, walls) = (game.spots(Art::Frame), game.spots(Art::WallTop).len());
    game.drag(squares[11], squares[18]);
    game.drag(squares[31], squares[44]);
    game.frames(5);
    game.queue("z");
    game.quit_with_cmd_q();
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.click("Resume");
    assert_eq!(game.spots(Art::WallTop).len(), walls + 8);
}

fn count(game: &mut Harness, art: Art) -> usize {
    game.spots(art).len()
}

#[test]
fn each_tool_has_its_key_and_escape_drops_the_selection_before_it_leaves() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::Edit(None));
    let squares = game.spots(Art::Frame);
    let walls = count(&mut game, Art::WallTop);
    game.press("r");
    game.drag(squares[22], squares[44]);
    assert_eq!(count(&mut game, Art::WallTop), walls + 8);
    game.press("f");
    game.click_at(squares[33]);
    assert_eq!(count(&mut game, Art::WallTop), walls + 9);
    game.press("m");
    game.drag(squares[22], squares[24]);
    game.drag(squares[22], squares[25]);
    assert_eq!(count(&mut game, Art::WallTop), walls + 9);
    game.press("Delete");
    assert_eq!(count(&mut game, Art::WallTop), walls + 6);
    game.press("Escape");
    game.see("The solver's verdict");
    game.press("Escape");
    assert_eq!(game.find("The solver's verdict"), None);
}

#[test]
fn a_brush_is_chosen_by_its_position_where_digits_need_shift() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::Edit(None));
    let square = game.spots(Art::Frame)[22];
    for is_down in [true, false] {
        game.send_key(KeyCode::Digit2, Key::Character("é".into()), is_down);
    }
    game.click_at(square);
    assert_eq!(count(&mut game, Art::Crate), 1);
}

#[test]
fn a_playtest_keeps_the_undo_history() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::Edit(None));
    paint(&mut game, &[("4", 21), ("2", 22), ("3", 24)]);
    game.press("e");
    game.see("Moves");
    game.press("e z z");
    game.see("Not playable yet");
    assert_eq!(count(&mut game, Art::Crate), 0);
}

#[test]
fn a_generated_level_joins_the_pack() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::Edit(None));
    game.click("Nario");
    // The tab, and then its button.
    game.click("Generate");
    game.click("Generate");
    game.click("Level");
    game.see("Medium 1");
    game.see("Solvable");
}

#[test]
fn a_letter_typed_as_the_window_closes_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::Edit(None));
    game.click("Level");
    game.click("Author");
    game.queue("A n n");
    drop(game);
    let store = Store::open(home.path().to_owned());
    assert_eq!(store.shelves.drafts()[0].1.author, "Ann");
}
