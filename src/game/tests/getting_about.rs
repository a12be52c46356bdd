//! Finding a level in a pack, hiding the side panel, and reading notes.

use super::*;
use crate::library::{Pack, PackId, bundled, numbered_title};
use crate::worlds::{Listed, Sokoban};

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
    assert!(!shows(&game, "Inspect"));
    drop(game);

    let mut game = Harness::playing(home.path(), menus::HALL, Some(Agent::Bfs));
    game.see("Searching…");
    assert!(!shows(&game, "Inspect"));
    game.click("Cancel (Space)");
    assert!(game.falls_asleep() && !shows(&game, "Searching…"));
    game.click(crate::game::ui::widgets::icon::SIDEBAR_SIMPLE);
    game.see("Inspect");
}

#[test]
fn the_quest_shows_without_the_side_panel() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), HOUSE, None);
    let house = crate::tests::level::<crate::worlds::Mud>(HOUSE);
    game.press("p");
    assert!(!shows(&game, "Inspect"));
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
    game.click("Level");
    game.see("One\n\nTwo");
    game.see("too long to edit here");
}

const TREES: [&str; 4] = ["Alder", "Birch", "Sand pine", "Silver birch"];

/// The numbers on the cards of `TREES` that are listed.
fn cards(game: &Harness) -> Vec<usize> {
    let is_listed = |number: &usize| shows(game, &format!("{number}  {}", TREES[number - 1]));
    (1..=TREES.len()).filter(is_listed).collect()
}

#[test]
fn next_unsolved_skips_what_is_solved_wraps_round_and_says_when_none_is_left() {
    let home = tempfile::tempdir().unwrap();
    let mut game = playing(home.path(), corridors(&TREES[..3]));
    game.press("Right Right n n");
    game.see("Halls 3 of 3");
    game.press("n");
    game.see("Halls 2 of 3");
    game.press("Right Right Escape n Enter");
    game.see("Halls 3 of 3");
    game.press("n");
    game.see("the only unsolved level");
    game.press("Right Right n");
    game.see("Every level here is solved");
}

#[test]
fn a_number_typed_within_one_frame_opens_its_level() {
    let home = tempfile::tempdir().unwrap();
    let mut game = playing(home.path(), corridors(&["Hall"; 12]));
    game.press("Ctrl+l 1 0 Enter Right");
    game.see("Halls 10 of 12");
    game.see("you 1 ·");
    game.press("Ctrl+l 1 3 Enter");
    game.see("There is no level 13: this pack has 12 levels.");
    game.press("0 Enter");
    game.see("There is no level 0");
    game.press("2 Enter Escape");
    game.see("Next unsolved");
    game.press("1 7 Backspace 1 Enter");
    game.see("Halls 11 of 12");
    game.press("Escape 5 Escape");
    assert!(shows(&game, "Next unsolved") && !shows(&game, "Go to level"));
}

#[test]
fn the_levels_are_filtered_by_title_and_escape_clears_that_before_it_leaves() {
    let home = tempfile::tempdir().unwrap();
    let mut game = playing(home.path(), corridors(&TREES));
    game.press("Escape / B i r");
    assert_eq!(cards(&game), [2, 4]);
    game.press("Right Enter");
    game.see("Halls 4 of 4");
    game.press("Escape Ctrl+f n 3 Enter");
    game.see("No level matches");
    game.press("Escape");
    assert_eq!(cards(&game), [1, 2, 3, 4]);
    game.click("Filter by title");
    game.press("d Space p");
    assert_eq!(cards(&game), [3]);
    game.press("Escape Escape");
    game.see("Continue");
}

#[test]
fn the_levels_are_filtered_by_state_and_the_list_follows_a_win() {
    let home = tempfile::tempdir().unwrap();
    let mut game = playing(home.path(), corridors(&TREES));
    game.press("Right Right Enter Right Escape");
    for listed in [&[2, 3, 4][..], &[2], &[1], &[1, 2, 3, 4]] {
        game.press("F4");
        assert_eq!(cards(&game), listed);
    }
    game.click("In progress");
    game.press("Enter Right Escape");
    game.see("No level matches");
}

#[test]
fn ten_thousand_levels_are_filtered_and_then_the_window_sleeps() {
    let home = tempfile::tempdir().unwrap();
    let text = "  ####\n###  #\n#@$. #\n######\n\n".repeat(10_000);
    let mut game = Harness::playing(home.path(), &text, None);
    game.press("Escape F4");
    game.see("Showing 10,000 of 10,000");
    assert!(game.falls_asleep());
    game.press("/ 9 9 9 9");
    game.see("Showing 1 of 10,000");
    game.press("Enter");
    game.see("9999 of 10000");
}

#[test]
fn a_win_at_the_end_of_the_campaign_leads_to_the_next_pack() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.press("Enter Escape 4 0 Enter");
    game.see("Night Shift 40 of 40");
    assert!(!game.spots(Art::LoftFloor).is_empty());
    let (_, pack) = bundled::packs().remove(0);
    let level = pack.entries[39].playable().unwrap();
    let world = Sokoban::of_level(level).unwrap();
    for dir in crate::tests::solve(&**world, Agent::FewestMoves).plan {
        game.press(&format!("{dir:?}"));
    }
    game.see("Solved!");
    game.press("Enter");
    game.see("Overtime 1 of 10");
    game.press("Escape");
    game.see("1  Back Door");
}
