//! Every text field states its limit, and refuses whole what does not fit.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};

use super::typing::CTRL;
use super::*;
use crate::game::input::egui_keys::HeldKeys;
use crate::game::limits::Limit;
use crate::library::{Pack, Store};
use crate::text::thousands;

const NOTE: &str = "A note for the player";

/// What egui is told of a shortcut that is pressed and let go within one frame.
fn shortcut(letter: &str, clipboard: &str) -> Vec<Event> {
    let mut held = HeldKeys::default();
    let ctrl = (KeyCode::ControlLeft, CTRL);
    let key = (KeyCode::KeyV, Key::Character(letter.into()));
    let (down, up) = (ButtonState::Pressed, ButtonState::Released);
    let strokes = [(&ctrl, down), (&key, down), (&ctrl, up), (&key, up)];
    let inputs = strokes.map(|((key_code, logical_key), state)| KeyboardInput {
        key_code: *key_code,
        logical_key: logical_key.clone(),
        state,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    });
    let events = |input| held.events_for(input, || Some(clipboard.to_owned()));
    inputs.iter().flat_map(events).collect()
}

fn paste_in_field(game: &mut Harness, text: &str) {
    game.events.extend(shortcut("v", text));
    game.frames(4);
}

fn replace_all(game: &mut Harness, text: &str) {
    game.events.extend(shortcut("a", ""));
    paste_in_field(game, text);
}

fn shows_exactly(game: &Harness, text: &str) -> bool {
    game.texts.iter().any(|shown| shown.0 == text)
}

fn refusal(length: usize, limit: Limit) -> String {
    let length = thousands(length as u64);
    format!("Nothing was pasted: {length} characters do not fit. The limit is {limit}.")
}

/// The field that has the keyboard takes exactly its limit, and keeps its text when it refuses.
fn holds_to(game: &mut Harness, limit: Limit) {
    let full = "7".repeat(limit.most);
    replace_all(game, "42");
    for length in [limit.most + 1, 2_000_000] {
        replace_all(game, &"é".repeat(length));
        game.see(&refusal(length, limit));
        assert!(shows_exactly(game, "42") && game.find("é").is_none());
    }
    paste_in_field(game, &full);
    game.see(&limit.used(limit.most));
    game.press("8");
    game.see(&format!("Full: the limit is {limit}."));
    assert!(shows_exactly(game, &full));
    game.press("Backspace");
    game.see(&limit.used(limit.most - 1));
}

fn editing(pack: Option<Pack>) -> (Harness, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::Edit(pack.map(|it| (it, 0))));
    game.click("Level");
    (game, home)
}

fn drafted_note(game: Harness, home: &Path) -> String {
    drop(game);
    let store = Store::open(home.to_owned());
    store.shelves.drafts()[0].1.entries[0].note.clone()
}

#[test]
fn the_editors_fields() {
    let (mut game, home) = editing(None);
    game.click("Untitled");
    holds_to(&mut game, Limit::LINE);
    game.press("Escape");
    game.click(NOTE);
    holds_to(&mut game, Limit::PROSE);
    game.press("Enter Enter");
    game.see("Full");
    assert_eq!(drafted_note(game, home.path()), "7".repeat(9_999));
}

#[test]
fn the_fields_of_the_play_screen() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), HOUSE, None);
    game.click("Find a room by name");
    holds_to(&mut game, Limit::SEARCH);

    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    game.click("Your heuristic");
    game.click(crate::own::trial::example(crate::worlds::WorldKind::Nario).source());
    holds_to(&mut game, Limit::SCRIPT);
}

#[test]
fn the_fields_that_the_game_does_not_make_itself() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    game.press("Ctrl+o");
    game.see("Open levels");
    game.frames(4);
    game.press("q");
    holds_to(&mut game, Limit::PATH);

    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    game.press("F2");
    game.click("100%");
    replace_all(&mut game, &"1".repeat(33));
    game.see(&refusal(33, Limit::NUMBER));
}

#[test]
fn the_fields_that_are_typed_from_the_queue() {
    let huge = "é".repeat(Limit::BOARD.most + 1);
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), HOUSE, None);
    game.press("Enter g o");
    game.paste(&huge);
    game.see(&refusal(huge.chars().count(), Limit::COMMAND));
    assert!(shows_exactly(&game, "go"));

    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.click("Sokoban");
    game.click("Filter by title");
    game.press("a");
    game.paste(&"é".repeat(80));
    game.see(&refusal(80, Limit::SEARCH));
    assert!(shows_exactly(&game, "a_"));
    game.press("Escape");
    game.press(&["1"; 13].join(" "));
    game.see("Full: the limit is 12 characters.");
}

#[test]
fn a_longer_text_from_a_file_is_kept_whole_and_can_be_shortened() {
    let mut pack = crate::tests::pack(BOOP);
    pack.entries[0].note = "words".repeat(2_100);
    let (mut game, home) = editing(Some(pack));
    let beside = game.see("Boop") + egui::vec2(0.0, 45.0);
    game.click_at(beside);
    game.press("x");
    game.see("10,500 of 10,000 characters. It is kept whole");
    game.press("Backspace");
    assert_eq!(drafted_note(game, home.path()).len(), 10_499);
}

#[test]
fn a_quick_shortcut_types_no_letter_whatever_the_keyboard() {
    let (mut game, home) = editing(None);
    game.click(NOTE);
    game.press("o l d");
    for letter in ["a", "c", "x", "s"] {
        game.events.extend(shortcut(letter, ""));
    }
    game.events.extend(shortcut("м", "one\r\ntwo"));
    game.frames(4);
    assert_eq!(drafted_note(game, home.path()), "one\ntwo");
}

#[test]
fn a_huge_paste_on_the_board_is_refused_unread() {
    let (mut game, home) = editing(None);
    game.paste(&"#####\n#@$.#\n#####\n\n".repeat(60_000));
    game.see("the clipboard holds 1,140,000 characters, and the limit is 1,000,000");
    drop(game);
    assert!(
        Store::open(home.path().to_owned())
            .shelves
            .drafts()
            .is_empty()
    );
}
