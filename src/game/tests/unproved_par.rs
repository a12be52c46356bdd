//! A par that nobody has proved is called so, until the editor's solver proves one.

use std::fs;

use super::*;
use crate::library::{Draft, Entry, FoundPar, Pack, Proof, Store};

const YARDS: &str = r#########"(version: 2, title: "Yards", levels: [
    (title: "Yard", par: 6, par_unproved: true, board: Sokoban(["########", "#@ $  .#", "########"])),
    (title: "Lane", par: 9, board: Sokoban(["######", "#@$ .#", "######"])),
    (title: "Nook", board: Sokoban(["#####", "#@$.#", "#####"]))])"#########;

fn browsing(home: &Path) -> Harness {
    fs::create_dir(home.join("packs")).unwrap();
    fs::write(home.join("packs/yards.ron"), YARDS).unwrap();
    let mut game = Harness::open(home, Launch::WhereLeft);
    game.click("Sokoban");
    game.click("Yards");
    game
}

#[test]
fn the_card_the_header_and_the_win_say_so_but_not_of_an_authors_par() {
    let home = tempfile::tempdir().unwrap();
    let mut game = browsing(home.path());
    game.see("par 6, unproved");
    game.press("Enter");
    game.see("Par, unproved");
    game.press("Right Right Right Right");
    game.see("2 under par, unproved");
    game.press("Escape");
    game.see("par, unproved");
    game.click("Lane");
    game.press("Right Right");
    game.see("7 under par");
    assert_eq!(game.find("proved"), None);
}

#[test]
fn a_later_proof_clears_it_and_the_pack_is_version_1_again() {
    let home = tempfile::tempdir().unwrap();
    let mut game = browsing(home.path());
    game.press("Enter");
    game.press("e");
    game.see("Par 4 moves, optimal");
    game.press("Ctrl+s");
    drop(game);
    let text = fs::read_to_string(home.path().join("packs/yards.ron")).unwrap();
    assert!(text.contains("version: 1") && !text.contains("unproved"));
    assert!(text.contains("par: 4") && text.contains("par: 9"));
}

#[test]
fn a_caves_par_needs_no_proof() {
    let home = tempfile::tempdir().unwrap();
    let pack = crate::tests::pack(CAVE);
    let mut game = Harness::open(home.path(), Launch::Edit(Some((pack, 0))));
    game.see("by logic alone");
    game.click(egui_phosphor::fill::COPY);
    drop(game);
    let store = Store::open(home.path().to_owned());
    let entry: &Entry = &store.shelves.drafts()[0].1.entries[0];
    assert!(entry.par.is_some() && entry.proof() == Proof::Untold);
}

#[test]
fn an_unproved_par_is_only_lowered_and_is_written_as_version_2() {
    let mut draft = Draft::new(crate::tests::pack(BOOP).into(), 0);
    for (moves, is_news) in [(30, true), (31, false), (28, true)] {
        let found = FoundPar {
            moves,
            is_proved: false,
        };
        assert_eq!(draft.note_par(found), is_news);
    }
    let text = crate::library::export_text(draft.pack(), Path::new("it.ron"), false).unwrap();
    let read: Pack = crate::tests::pack(&text);
    assert!(text.contains("version: 2"));
    assert_eq!(
        (read.entries[0].par, read.entries[0].proof()),
        (Some(28), Proof::Unproved)
    );
}
