//! Finding a level in a pack, hiding the side panel, and reading notes.

use super::*;
use crate::library::{Pack, PackId, numbered_title};

/// A pack of corridors, each with a key of its own. `Right Right` wins any of them.
fn corridors(titles: &[&str]) -> Pack {
    let entries = titles.iter().enumerate().map(|(index, title)| {
        let wall = "#".repeat(6 + index);
        let board = format!("{wall}\n#@ $.{}#\n{wall}", " ".repeat(index));
        let mut entry = crate::tests::pack(&board).entries.remove(0);
        entry.title = (*title).to_owned();
        entry
    });
    Pack {
        title: "Halls".to_owned(),
        ..Pack::of(entries.collect())
    }
}

fn playing(home: &Path, pack: Pack) -> Harness {
    let launch = Launch::Play {
        id: PackId::of_text("Halls"),
        level: pack.entries[0].playable().unwrap().clone(),
        pack,
        index: 0,
        agent: None,
    };
    Harness::open(home, launch)
}

fn shows(game: &Harness, text: &str) -> bool {
    game.find(text).is_some()
}

#[test]
fn a_title_that_is_only_a_number_is_said_once_and_names_its_pack() {
    for title in ["11", "011", "#11", "Level 11", "LEVEL 11"] {
        assert_eq!(numbered_title(10, title), "Level 11");
    }
    assert_eq!(numbered_title(2, "50"), "3  Level 50");
    assert_eq!(numbered_title(2, "Level best"), "3  Level best");
    assert_eq!(numbered_title(2, "日本語"), "3  日本語");

    let home = tempfile::tempdir().unwrap();
    let mut game = playing(home.path(), corridors(&["1", "Level 2"]));
    game.see("Halls · 1");
    game.press("Right Right Escape");
    game.see("best 2/1");
    assert!(shows(&game, "Level 2") && !shows(&game, "2  Level 2") && !shows(&game, "1  1"));
    game.press("Escape");
    game.see("Continue: Halls · 1");
}

#[test]
fn the_side_panel_stays_hidden_and_a_search_can_still_be_cancelled() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), menus::HALL, None);
    game.press("p");
    assert!(!shows(&game, "Inspect the search"));
    drop(game);

    let mut game = Harness::playing(home.path(), menus::HALL, Some(Agent::Bfs));
    game.see("Searching…");
    assert!(!shows(&game, "Inspect the search"));
    game.click("Cancel (Space)");
    assert!(game.falls_asleep() && !shows(&game, "Searching…"));
    game.click(crate::game::ui::widgets::icon::SIDEBAR_SIMPLE);
    game.see("Inspect the search");
}

#[test]
fn the_quest_shows_without_the_side_panel() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), HOUSE, None);
    let house = crate::tests::level::<crate::worlds::Mud>(HOUSE);
    game.press("p");
    assert!(!shows(&game, "Inspect the search"));
    game.see(&crate::worlds::mud::console::quest_in_words(&house).unwrap());
}

#[test]
fn the_whole_of_a_huge_note_can_be_read_and_then_the_packs() {
    let home = tempfile::tempdir().unwrap();
    let mut pack = corridors(&["Alder", "Birch"]);
    pack.entries[0].note = format!("Begin here\n{}\nLast words", "and so on ".repeat(100_000));
    pack.entries[0].author = "Ann".into();
    pack.note = "First line\nCopy only with credit".into();
    pack.author = "Bob".into();
    let mut game = playing(home.path(), pack);
    game.see("Begin here");
    game.click("Notes");
    game.see("Notes and credits");
    assert!(game.texts.iter().map(|it| it.0.len()).sum::<usize>() < 10_000);
    assert!(!shows(&game, "Last words"));
    game.press("Right End");
    for text in ["Last words", "By Ann", "Copy only with credit", "By Bob"] {
        game.see(text);
    }
    game.press("Escape");
    assert!(shows(&game, "you 0 ·") && !shows(&game, "By Bob"));
    game.press("Escape q");
    game.see("By Bob");
    game.press("q");
    assert!(shows(&game, "2 levels") && !shows(&game, "By Bob"));
}

#[test]
fn the_editor_keeps_the_lines_of_a_note() {
    let home = tempfile::tempdir().unwrap();
    let mut pack = corridors(&["Alder"]);
    pack.entries[0].note = "One\n\nTwo".into();
    pack.note = "Long\n".repeat(200_000);
    let mut game = Harness::open(home.path(), Launch::Edit(Some((pack, 0))));
    game.see("One\n\nTwo");
    game.see("too long to edit here");
}
