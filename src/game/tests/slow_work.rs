//! Slow work shows itself, can be cancelled, and is not lost.

use super::*;

/// A hall in which no hint is found within many seconds.
fn hard_level() -> String {
    let mark = |row: usize, col: usize| match (row, col) {
        (1, 1) => '@',
        (0 | 79, _) | (_, 0 | 79) => '#',
        (40, 4..) => '#',
        _ if row.is_multiple_of(3) && col.is_multiple_of(3) && row < 37 && col < 76 => '$',
        _ if row.is_multiple_of(3)
            && col.is_multiple_of(3)
            && (42..76).contains(&row)
            && col < 76 =>
        {
            '.'
        }
        _ => ' ',
    };
    let row = |row| (0..80).map(move |col| mark(row, col)).chain(['\n']);
    (0..80).flat_map(row).collect()
}

#[test]
#[ignore = "fails until screens stop holding their own copies"]
fn escape_cancels_a_slow_hint_and_only_then_leaves_the_level() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), &hard_level(), None);
    game.press("h Escape");
    assert!(game.find("Moves").is_some());
    game.see("Looking for a hint was cancelled.");
    game.press("Escape");
    game.see("Open folder");
}
