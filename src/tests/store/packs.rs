//! A pack is held once, and no version of it is written over unasked.

use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use super::{open, text};
use crate::library::{Bookmark, Entry, LevelId, Pack, PackId, Saved, Store};
use crate::tests::pack;
use crate::worlds::{Difficulty, Recipe, WorldKind};

const FILE: &str = "packs/yards.ron";
const YARDS: &str = r######"// Ann's notes on this pack.
(version: 1, title: "Yards", levels: [(title: "Yard", board: Sokoban(["#####", "#@$.#", "#####"]))])"######;

fn id() -> PackId {
    PackId::Own("yards".into())
}

fn home_with_pack() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("packs")).unwrap();
    fs::write(home.path().join(FILE), YARDS).unwrap();
    home
}

fn rename_outside(home: &TempDir, title: &str) -> String {
    let outside = YARDS.replace("\"Yard\"", &format!("\"{title}\""));
    fs::write(home.path().join(FILE), &outside).unwrap();
    outside
}

fn shelved(store: &Store) -> Arc<Pack> {
    store.shelves.pack(&id()).unwrap().clone()
}

fn edited(store: &Store, note: &str) -> Arc<Pack> {
    Arc::new(Pack {
        note: note.into(),
        ..Pack::clone(&shelved(store))
    })
}

fn texts(home: &TempDir, folder: &str) -> Vec<String> {
    let files = fs::read_dir(home.path().join(folder)).into_iter().flatten();
    files
        .filter_map(|file| fs::read_to_string(file.unwrap().path()).ok())
        .collect()
}

fn save_beside(store: &mut Store, edit: Arc<Pack>) -> (PackId, Arc<Pack>) {
    match store.shelves.save(&id(), edit) {
        Saved::Beside(id, pack) => (id, pack),
        other => panic!("{other:?}"),
    }
}

#[test]
fn nothing_is_written_that_was_not_changed() {
    let home = home_with_pack();
    let mut store = open(&home);
    assert_eq!(store.shelves.save(&id(), shelved(&store)), Saved::InPlace);
    store.shelves.shelve(&id(), shelved(&store));
    assert_eq!(text(&home, FILE), YARDS);

    let outside = rename_outside(&home, "Outside");
    assert_eq!(store.shelves.save(&id(), shelved(&store)), Saved::InPlace);
    assert_eq!(texts(&home, "packs"), [outside]);
    assert_eq!(texts(&home, "trash"), [""; 0]);
    let edit = edited(&store, "Mine");
    save_beside(&mut store, edit);
}

#[test]
fn only_a_file_written_by_hand_goes_to_the_trash_when_it_is_saved_over() {
    let home = home_with_pack();
    let mut store = open(&home);
    for note in ["First ", "Second"] {
        let edit = edited(&store, note);
        store.shelves.keep_draft(&id(), edit.clone());
        assert_eq!(store.shelves.save(&id(), edit), Saved::InPlace);
    }
    drop(store);
    assert_eq!(shelved(&open(&home)).note, "Second");
    assert_eq!(texts(&home, "trash"), [YARDS]);
    assert_eq!(texts(&home, "drafts"), [""; 0]);
    assert_eq!(texts(&home, "drafts/bases"), [""; 0]);
}

#[test]
fn a_change_on_the_disk_and_an_edit_are_both_kept_even_across_a_restart() {
    for restarts in [false, true] {
        let home = home_with_pack();
        let mut store = open(&home);
        for title in ["Yards (my version)", "Yards (my version 2)"] {
            store.shelves.keep_draft(&id(), edited(&store, "Mine"));
            let outside = rename_outside(&home, title);
            if restarts {
                drop(store);
                store = open(&home);
            }
            let draft = store.shelves.draft(&id()).unwrap().clone();
            store.shelves.keep_draft(&id(), draft.clone());
            let (beside, mine) = save_beside(&mut store, draft);
            assert_eq!(mine.title, title);
            assert_eq!(text(&home, FILE), outside);
            assert_eq!(shelved(&store).entries[0].title, title);
            assert_eq!(open(&home).shelves.pack(&beside).unwrap().note, "Mine");
            assert_eq!(store.shelves.save(&beside, mine), Saved::InPlace);
            assert!(store.shelves.drafts().is_empty());
        }
        assert_eq!(texts(&home, "packs").len(), 3);
    }
}

#[test]
fn a_file_that_no_longer_reads_as_a_pack_is_left_alone() {
    for outside in ["(version: 1, levels: [", "(version: 3, levels: [])"] {
        let home = home_with_pack();
        let mut store = open(&home);
        fs::write(home.path().join(FILE), outside).unwrap();
        store.shelves.refresh(&id());
        let edit = edited(&store, "Mine");
        save_beside(&mut store, edit);
        assert_eq!(text(&home, FILE), outside);
    }
}

#[test]
fn a_refreshed_pack_is_saved_in_place_unless_its_draft_is_older() {
    let home = home_with_pack();
    let mut store = open(&home);
    rename_outside(&home, "Outside");
    store.shelves.refresh(&id());
    assert_eq!(shelved(&store).entries[0].title, "Outside");
    assert_eq!(
        store.shelves.save(&id(), edited(&store, "Mine")),
        Saved::InPlace
    );

    let edit = edited(&store, "Mine again");
    store.shelves.keep_draft(&id(), edit.clone());
    rename_outside(&home, "Outside again");
    store.shelves.refresh(&id());
    save_beside(&mut store, edit);
}

#[test]
fn a_draft_without_a_base_keeps_the_file_that_it_replaces() {
    let home = home_with_pack();
    let mut store = open(&home);
    store.shelves.save(&id(), edited(&store, "Saved"));
    let edit = edited(&store, "Drafted");
    store.shelves.keep_draft(&id(), edit.clone());
    drop(store);
    fs::remove_dir_all(home.path().join("drafts/bases")).unwrap();
    let saved = text(&home, FILE);
    assert_eq!(open(&home).shelves.save(&id(), edit), Saved::InPlace);
    assert!(texts(&home, "trash").contains(&saved));
}

#[test]
fn what_is_removed_goes_to_the_trash_but_a_forgotten_draft_does_not() {
    let home = home_with_pack();
    let mut store = open(&home);
    store.shelves.keep_draft(&id(), edited(&store, "Undone"));
    store.shelves.forget_draft(&id());
    store.shelves.keep_draft(&id(), edited(&store, "Discarded"));
    store.shelves.discard_draft(&id());
    let removed = shelved(&store);
    store.shelves.unshelve(&id());
    store.writer.wait();
    assert_eq!(texts(&home, "trash").len(), 2);
    assert!(open(&home).shelves.drafts().is_empty());
    assert!(open(&home).shelves.pack(&id()).is_none());

    store.shelves.shelve(&id(), removed);
    assert_eq!(
        store.shelves.save(&id(), edited(&store, "Back")),
        Saved::InPlace
    );
}

#[test]
fn neighbours_skip_faulty_levels_and_a_bookmark_follows_its_level() {
    let home = tempfile::tempdir().unwrap();
    let mut shelves = open(&home).shelves;
    let levels = ["#@$.#", "#@$$.#", "#@$ .#"].map(|board| pack(board).entries.remove(0));
    let id = PackId::of_text("three");
    shelves.shelve(&id, Arc::new(Pack::of(levels.to_vec())));
    let at = |index| LevelId {
        pack: id.clone(),
        index,
    };
    assert_eq!(shelves.level_after(&at(0)), Some(at(2)));
    assert_eq!(shelves.level_before(&at(2)), Some(at(0)));
    assert_eq!(shelves.level_after(&at(2)), None);
    assert_eq!(shelves.level_before(&at(9)), Some(at(2)));
    let bookmark = Bookmark {
        pack: id.clone(),
        index: 0,
        level: super::key().to_string(),
        is_open: false,
    };
    assert_eq!(shelves.bookmarked(&bookmark), Some(at(2)));
}

#[test]
fn the_last_sixteen_endless_levels_are_held_in_memory() {
    let home = tempfile::tempdir().unwrap();
    let mut shelves = open(&home).shelves;
    let count = shelves.packs().len();
    let recipe = |seed| Recipe {
        world: WorldKind::Nario,
        difficulty: Difficulty::Easy,
        seed,
    };
    let at = |seed| LevelId::endless(recipe(seed));
    for seed in 0..=16 {
        let entry = Entry::new(&recipe(seed).title(), WorldKind::Nario.blank());
        shelves.shelve_endless(recipe(seed), entry);
    }
    assert_eq!(shelves.entry(&at(0)), None);
    assert_eq!(shelves.entry(&at(1)).unwrap().title, "Easy 1");
    assert_eq!(shelves.level_after(&at(16)), Some(at(17)));
    assert_eq!(shelves.level_before(&at(0)), None);
    assert_eq!(shelves.packs().len(), count);
    drop(shelves);
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_switch_survives_a_draft_and_a_conflict() {
    let home = home_with_pack();
    let mut store = open(&home);
    let unaided = Pack {
        is_unaided: true,
        ..Pack::clone(&shelved(&store))
    };
    store.shelves.keep_draft(&id(), Arc::new(unaided));
    drop(store);

    rename_outside(&home, "Outside");
    let mut store = open(&home);
    let draft = store.shelves.draft(&id()).unwrap().clone();
    let (beside, _) = save_beside(&mut store, draft);
    drop(store);

    let store = open(&home);
    assert!(store.shelves.pack(&beside).unwrap().is_unaided);
    assert!(!shelved(&store).is_unaided);
}

#[test]
fn a_slow_disk_keeps_no_queue_of_old_drafts_and_gets_the_last() {
    let home = home_with_pack();
    let mut store = open(&home);
    let other_copy = fs::File::create(home.path().join("lock")).unwrap();
    other_copy.lock().unwrap();
    let mut versions = Vec::new();
    for number in 1..=20 {
        let draft = edited(&store, &format!("Thrown away {number}"));
        versions.push(Arc::downgrade(&draft));
        store.shelves.keep_draft(&id(), draft);
    }
    let alive = versions.iter().filter(|old| old.strong_count() > 0).count();
    store.shelves.discard_draft(&id());
    store.shelves.keep_draft(&id(), edited(&store, "Kept"));
    drop(other_copy);
    drop(store);

    // The last, and one that the writer may have begun on.
    assert!(alive <= 2, "{alive}");
    assert!(texts(&home, "trash")[0].contains("Thrown away 20"));
    assert_eq!(open(&home).shelves.draft(&id()).unwrap().note, "Kept");
}
