//! Nothing that the player did is lost.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::{level, pack};
use crate::library::{PackId, Store, Win};
use crate::play::Mover;
use crate::worlds::{Agent, LevelKey, Sokoban, Tally, WorldKind};

fn key() -> LevelKey {
    LevelKey::of(&*level::<Sokoban>("#@$ .#"))
}

fn win(moves: usize, mover: Mover) -> Win {
    Win {
        moves,
        tally: Some(Tally::Pushes(2)),
        mover,
        plan: "RR".into(),
    }
}

fn open(home: &tempfile::TempDir) -> Store {
    Store::open(home.path().to_owned())
}

#[test]
fn a_level_keeps_its_key_however_it_is_dressed() {
    assert_eq!(
        key(),
        LevelKey::of(&*level::<Sokoban>(
            "Another name\n\n  ########\n  ##@$ .##\n  ########"
        ))
    );
    assert_ne!(key(), LevelKey::of(&*level::<Sokoban>("#@ $.#")));
}

#[test]
fn two_copies_of_the_game_keep_each_others_results() {
    let home = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (open(&home), open(&home));
    other.progress(key());
    one.record_win(key(), win(2, Mover::Hand), Some(2));
    other.record_win(key(), win(9, Mover::Hand), Some(2));
    other.record_win(key(), win(4, Mover::Agent(Agent::Dfs)), Some(2));
    let progress = open(&home).progress(key()).clone();
    assert_eq!(
        (progress.stars, progress.by_hand, progress.with_help),
        (
            3,
            Some(win(2, Mover::Hand)),
            Some(win(4, Mover::Agent(Agent::Dfs)))
        )
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let progress = home.path().join(format!("progress/{}.ron", key()));
    fs::create_dir(home.path().join("progress")).unwrap();
    fs::write(&progress, "(version: 1, stars: ").unwrap();
    fs::write(
        home.path().join("settings.ron"),
        "(version: 2, volume: Loud)",
    )
    .unwrap();
    let mut store = open(&home);
    store.settings.volume = 0.1;
    store.save_settings_if_changed();
    store.record_win(key(), win(2, Mover::Hand), None);
    let notices = store.take_notices().join("\n");
    assert!(
        notices.contains("newer Searchlight") && notices.contains("set aside"),
        "{notices}"
    );
    assert_eq!(
        fs::read_to_string(progress.with_extension("1.damaged")).unwrap(),
        "(version: 1, stars: "
    );
    assert_eq!(
        fs::read_to_string(home.path().join("settings.ron")).unwrap(),
        "(version: 2, volume: Loud)"
    );
    assert_eq!(open(&home).progress(key()).stars, 1);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = Store::open(file.path().join("home"));
    store.record_win(key(), win(3, Mover::Hand), Some(2));
    assert!(!store.publish(&PackId::fresh(), Arc::new(pack("#@$.#"))));
    assert_eq!(
        (store.take_notices().len(), store.progress(key()).stars),
        (1, 2)
    );
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target)
        } else {
            _ = fs::copy(entry.path(), target).unwrap()
        }
    }
}

/// The fixtures are what version 1 stores. They must never be edited to make this pass.
#[test]
fn everything_stored_in_version_1_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1"),
        home.path(),
    );
    let mut store = open(&home);
    let own = store
        .pack(&PackId::Own("0123456789abcdef".into()))
        .unwrap()
        .clone();
    assert_eq!(
        own.entries
            .iter()
            .map(|entry| entry.playable().unwrap().kind())
            .collect::<Vec<_>>(),
        WorldKind::ALL
    );
    assert_eq!(
        (
            own.author.as_str(),
            own.entries[0].par,
            own.entries[0].solutions.len()
        ),
        ("Searchlight", Some(2), 1)
    );
    for entry in &own.entries {
        let progress = store.progress(entry.playable().unwrap().key());
        assert_eq!(
            (progress.stars, progress.by_hand.is_some()),
            (3, true),
            "{}",
            entry.title
        );
    }
    assert_eq!(
        store.progress(key()).attempt.as_ref().unwrap().runs,
        [
            (Mover::Hand, "R".to_owned()),
            (Mover::Agent(Agent::Bfs), "R".to_owned())
        ]
    );
    assert_eq!(
        store.drafts()[0].1.entries[0].playable().unwrap_err().cause,
        "there is no keeper"
    );
    assert_eq!(
        store
            .pack(&PackId::Opened("fedcba9876543210".into()))
            .unwrap()
            .entries
            .len(),
        2
    );
    let settings = &store.settings;
    assert_eq!(
        (
            settings.plan_speed,
            settings.keys["Undo"].as_str(),
            settings.agents["nario"].agent
        ),
        (4.0, "Q", Agent::Greedy)
    );
    assert_eq!(
        (
            settings.bookmark.as_ref().unwrap().level.clone(),
            settings.endless[0].seed
        ),
        (key().to_string(), 7)
    );
    assert_eq!(store.take_notices(), [""; 0]);
}
