//! A pack is held once, and no version of it is written over unasked.

use std::fs;
use std::path::PathBuf;

use super::*;

const YARD: &str = r#########"// Ann's notes on this pack.
(version: 1, title: "Yards", levels: [(title: "Yard", board: Sokoban([
    "########", "#@ $  .#", "#      #", "########"]))])"#########;
const WALLS: usize = 20;

fn file(home: &Path) -> PathBuf {
    home.join("packs/yards.ron")
}

fn home_with_pack() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("packs")).unwrap();
    fs::write(file(home.path()), YARD).unwrap();
    home
}

fn playing_own_pack(home: &Path) -> Harness {
    let mut game = Harness::open(home, Launch::WhereLeft);
    game.click("Sokoban");
    game.click("Yards");
    game.press("Enter");
    game.see("Moves");
    game
}

fn add_wall(game: &mut Harness) {
    game.see("Solvable");
    let square = game.spots(Art::Frame)[21];
    game.click_at(square);
}

/// Each file in a folder of the home, as text.
fn texts(home: &Path, folder: &str) -> Vec<String> {
    let files = fs::read_dir(home.join(folder)).into_iter().flatten();
    files
        .filter_map(|file| fs::read_to_string(file.unwrap().path()).ok())
        .collect()
}

fn walls(text: &str) -> usize {
    text.matches('#').count()
}

#[test]
fn a_saved_edit_is_played_at_once_and_survives_the_editor_opening_again() {
    let home = home_with_pack();
    let mut game = playing_own_pack(home.path());
    game.press("e");
    add_wall(&mut game);
    game.press("Ctrl+s Escape");
    assert_eq!(game.spots(Art::WallTop).len(), WALLS + 1);
    game.press("e");
    game.see("Solvable");
    game.press("Ctrl+s");
    drop(game);
    assert_eq!(
        walls(&fs::read_to_string(file(home.path())).unwrap()),
        WALLS + 1
    );
}

#[test]
fn nothing_is_written_that_was_not_changed() {
    let home = home_with_pack();
    let mut game = playing_own_pack(home.path());
    game.press("e");
    game.see("Par 4 moves, optimal");
    game.press("Ctrl+s Escape");
    drop(game);
    assert_eq!(fs::read_to_string(file(home.path())).unwrap(), YARD);
    assert_eq!(texts(home.path(), "drafts"), [""; 0]);
}

#[test]
fn a_file_written_by_hand_is_kept_when_an_edit_is_saved_over_it() {
    let home = home_with_pack();
    let mut game = playing_own_pack(home.path());
    game.press("e");
    add_wall(&mut game);
    game.press("Ctrl+s");
    drop(game);
    assert_eq!(texts(home.path(), "trash"), [YARD]);
}

#[test]
fn a_change_on_the_disk_and_an_edit_are_both_kept_even_across_a_restart() {
    for restarts in [false, true] {
        let home = home_with_pack();
        let outside = YARD.replace("\"Yard\"", "\"Renamed outside\"");
        let mut game = playing_own_pack(home.path());
        game.press("e");
        add_wall(&mut game);
        fs::write(file(home.path()), &outside).unwrap();
        if restarts {
            drop(game);
            game = Harness::open(home.path(), Launch::WhereLeft);
            game.click("Resume");
        }
        game.press("Ctrl+s");
        assert_eq!(fs::read_to_string(file(home.path())).unwrap(), outside);
        game.see("yours is saved as \"Yards (my version)\"");
        game.press("Ctrl+s");
        drop(game);
        let mut counts: Vec<_> = texts(home.path(), "packs")
            .iter()
            .map(|text| walls(text))
            .collect();
        counts.sort();
        assert_eq!(counts, [WALLS, WALLS + 1]);
    }
}

#[test]
fn the_editor_opens_what_is_on_the_disk_by_then() {
    let home = home_with_pack();
    let mut game = playing_own_pack(home.path());
    fs::write(
        file(home.path()),
        YARD.replace("\"Yard\"", "\"Renamed outside\""),
    )
    .unwrap();
    game.press("e");
    game.click("Level");
    assert!(game.find("Renamed outside").is_some());
}

#[test]
fn a_change_that_is_undone_leaves_no_draft() {
    let home = home_with_pack();
    let mut game = playing_own_pack(home.path());
    game.press("e");
    add_wall(&mut game);
    game.see("Yards · draft");
    game.press("z");
    game.see("Yards · saved");
    drop(game);
    assert_eq!(texts(home.path(), "drafts"), [""; 0]);
}

fn saved_par(home: &Path) -> Option<u32> {
    let pack = crate::library::open(&file(home), None).unwrap();
    pack.entries[0].par
}

#[test]
fn an_authors_par_outlasts_a_change_of_title() {
    let home = home_with_pack();
    fs::write(file(home.path()), YARD.replace("board:", "par: 9, board:")).unwrap();
    let mut game = playing_own_pack(home.path());
    game.press("e");
    game.see("Par 4 moves, optimal");
    game.click("Level");
    game.click("Author");
    game.press("A");
    game.press("Ctrl+s");
    game.see("Yards · saved");
    assert_eq!(saved_par(home.path()), Some(9));
}

#[test]
fn a_par_that_comes_after_the_save_is_saved_too() {
    let home = home_with_pack();
    let mut game = playing_own_pack(home.path());
    game.press("e");
    game.see("Solvable");
    // The wall and the save fall in one frame, before the solver has seen the wall.
    let square = game.spots(Art::Frame)[21];
    game.queue_drag(square, square, PointerButton::Primary);
    game.frames(1);
    game.press("Ctrl+s");
    game.see("Par 4 moves, optimal");
    assert_eq!(saved_par(home.path()), Some(4));
}
