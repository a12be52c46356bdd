//! Scripts are plain files, and neither the game nor another editor loses the other's work.

use std::path::PathBuf;

use super::*;
use crate::library::scripts::{NameError, ScriptShelf};
use crate::own::Script;

fn shelf(store: &mut Store) -> &mut ScriptShelf {
    store.scripts.shelf_mut(WorldKind::Nario)
}

fn file(home: &tempfile::TempDir, name: &str) -> PathBuf {
    let folder = home.path().join("scripts/nario");
    fs::create_dir_all(&folder).unwrap();
    folder.join(format!("{name}.rhai"))
}

fn listed(store: &Store) -> Vec<(&str, &str)> {
    let scripts = store.scripts.of(WorldKind::Nario).iter();
    scripts.map(|it| (it.name(), it.source())).collect()
}

#[test]
fn a_script_is_saved_renamed_and_moved_to_the_trash() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open(&home);
    shelf(&mut store).add(&Script::new("Mine", "0"));
    shelf(&mut store).add(&Script::new("mine", "1"));
    shelf(&mut store).edit("Mine", "row");
    shelf(&mut store).rename("Mine", " MINE.rhai ").unwrap();
    assert_eq!(shelf(&mut store).find("Mine").unwrap().name(), "MINE");
    assert_eq!(listed(&open(&home)), [("MINE", "row"), ("mine 2", "1")]);
    assert!(open(&home).scripts.of(WorldKind::Sokoban).is_empty());

    shelf(&mut store).delete("MINE");
    assert_eq!(listed(&open(&home)), [("mine 2", "1")]);
    let trashed = fs::read_to_string(home.path().join("trash/MINE.1.rhai"));
    assert_eq!(trashed.unwrap(), "row");
}

#[test]
fn a_name_must_be_free_and_good_on_every_system() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open(&home);
    shelf(&mut store).add(&Script::new("Mine", "0"));
    fs::write(file(&home, "Café"), "1").unwrap();
    for (name, refusal) in [
        (" ", NameError::Empty),
        ("../up", NameError::Forbidden('/')),
        ("A*", NameError::Forbidden('*')),
        ("end.", NameError::OuterStop),
        ("Nul", NameError::Device("Nul".into())),
        ("com1.old", NameError::Device("com1.old".into())),
        (&"a".repeat(41), NameError::TooLong),
        ("cafe\u{301}", NameError::Taken("cafe\u{301}".into())),
    ] {
        assert_eq!(shelf(&mut store).rename("Mine", name), Err(refusal));
    }
    assert_eq!(listed(&open(&home)), [("Café", "1"), ("Mine", "0")]);
    assert_eq!(
        shelf(&mut store).add(&Script::new("a/b", "")).name(),
        "a-b 2"
    );
    assert_eq!(
        shelf(&mut store).add(&Script::new("con", "")).name(),
        "Script 2"
    );
}

#[test]
fn a_file_that_was_changed_outside_is_never_written_over() {
    let home = tempfile::tempdir().unwrap();
    fs::write(file(&home, "Mine"), "0").unwrap();
    let mut store = open(&home);
    fs::write(file(&home, "Mine"), "theirs").unwrap();
    shelf(&mut store).edit("Mine", "our");
    shelf(&mut store).edit("Mine", "ours");
    store.writer.wait();
    assert!(store.scripts.has_clashed());
    assert!(store.writer.take_notices()[0].contains("changed outside the game"));
    store.scripts.refresh();
    assert_eq!(shelf(&mut store).find("Mine").unwrap().name(), "Mine 2");
    store.scripts.refresh();
    assert_eq!(listed(&store), [("Mine 2", "ours"), ("Mine", "theirs")]);
    assert_eq!(
        listed(&open(&home)),
        [("Mine", "theirs"), ("Mine 2", "ours")]
    );
}

#[test]
fn files_are_read_as_people_save_them_and_no_byte_is_lost() {
    let home = tempfile::tempdir().unwrap();
    let wide = "\u{feff}1 +\r\n2".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(file(&home, "wide"), wide.collect::<Vec<u8>>()).unwrap();
    fs::write(file(&home, "latin"), b"0 // caf\xe9").unwrap();
    fs::create_dir(file(&home, "folder")).unwrap();
    let mut store = open(&home);
    assert_eq!(
        listed(&store),
        [("latin", "0 // caf\u{fffd}"), ("wide", "1 +\n2")]
    );
    shelf(&mut store).edit("latin", "1");
    shelf(&mut store).edit("wide", "2");
    store.scripts.refresh();
    assert_eq!(fs::read(file(&home, "latin")).unwrap(), b"0 // caf\xe9");
    assert_eq!(fs::read(file(&home, "latin 2")).unwrap(), b"1");
    assert_eq!(fs::read(file(&home, "wide")).unwrap(), b"2");
}

#[test]
fn a_copied_script_gets_a_file_of_its_own_only_when_edited() {
    let home = tempfile::tempdir().unwrap();
    fs::write(file(&home, "mine"), "0").unwrap();
    let mut store = open(&home);
    assert_eq!(
        shelf(&mut store)
            .copy_in(&Script::new("mine.rhai", "0"))
            .name(),
        "mine"
    );
    assert_eq!(
        shelf(&mut store)
            .copy_in(&Script::new("mine.rhai", "1"))
            .name(),
        "mine 2"
    );
    store.scripts.refresh();
    assert_eq!(listed(&open(&home)), [("mine", "0")]);
    shelf(&mut store).edit("mine 2", "2");
    store.writer.wait();
    assert_eq!(listed(&open(&home)), [("mine", "0"), ("mine 2", "2")]);
}

#[test]
fn text_that_cannot_be_saved_is_kept_and_told_of() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("scripts"), "in the way").unwrap();
    let mut store = open(&home);
    shelf(&mut store).add(&Script::new("Mine", "row"));
    store.scripts.refresh();
    assert_eq!(listed(&store), [("Mine", "row")]);
    assert_eq!(shelf(&mut store).saved_at("Mine"), None);
    assert!(store.writer.take_notices()[0].contains("Cannot save"));
}
