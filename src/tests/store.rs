//! Nothing that the player did is lost.

mod attempts;
mod packs;
mod scripts;
mod settings;
mod stars;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::{level, pack};
use crate::library::{PackId, Rating, Saved, Store, Win};
use crate::play::{Attempt, Mover};
use crate::worlds::{Agent, LevelKey, Sokoban, Tally, WorldKind};

fn key() -> LevelKey {
    LevelKey::of(&*level::<Sokoban>("#@$ .#"))
}

fn win(moves: usize, mover: Mover) -> Win {
    Win {
        moves,
        tally: Some(Tally::Pushes(2)),
        mover,
        name: String::new(),
        plan: "R".repeat(moves),
        rating: Rating::Par,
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
    other.records.progress(key());
    one.records.record_win(key(), win(2, Mover::Hand));
    other.records.record_win(key(), win(9, Mover::Hand));
    other
        .records
        .record_win(key(), win(4, Mover::Agent(Agent::Dfs)));
    let progress = Arc::unwrap_or_clone(open(&home).records.progress(key()));
    assert_eq!(
        (
            progress.stars(Some(2)),
            progress.best_by_hand().cloned(),
            progress.best_with_help().cloned()
        ),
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
        "(version: 3, volume: Loud)",
    )
    .unwrap();
    let mut store = open(&home);
    store.settings.volume = 0.1;
    store.settings_file.save_if_changed(&store.settings);
    store.records.record_win(key(), win(2, Mover::Hand));
    let notices = store.writer.take_notices().join("\n");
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
        "(version: 3, volume: Loud)"
    );
    assert_eq!(open(&home).records.progress(key()).stars(None), 1);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = Store::open(file.path().join("home"));
    store.records.record_win(key(), win(3, Mover::Hand));
    let id = PackId::fresh();
    assert_eq!(
        store.shelves.save(&id, Arc::new(pack("#@$.#"))),
        Saved::Failed
    );
    assert!(store.shelves.draft(&id).is_some());
    store.writer.wait();
    assert_eq!(
        (
            store.writer.take_notices().len(),
            store.records.progress(key()).stars(Some(2))
        ),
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

fn home_from(fixtures: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    copy_folder(&samples.join(fixtures), home.path());
    home
}

fn text(home: &tempfile::TempDir, file: &str) -> String {
    fs::read_to_string(home.path().join(file)).unwrap()
}

fn progress_file() -> String {
    format!("progress/{}.ron", key())
}

/// The fixtures are what version 1 stores. They must never be edited to make this pass.
#[test]
fn everything_stored_in_version_1_opens_whole() {
    let home = home_from("v1");
    let store = open(&home);
    let own = store
        .shelves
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
    assert_eq!(store.records.progress(key()).stars(own.entries[0].par), 3);
    for (entry, moves) in own.entries.iter().zip([2, 4, 2, 6]) {
        let progress = store.records.progress(entry.playable().unwrap().key());
        assert_eq!(progress.best_by_hand().unwrap().moves, moves);
    }
    assert_eq!(
        store.records.progress(key()).best_with_help().unwrap().plan,
        "RR"
    );
    assert_eq!(
        store.records.progress(key()).attempt.as_ref().unwrap().runs,
        [
            (Mover::Hand, "R".to_owned()),
            (Mover::Agent(Agent::Bfs), "R".to_owned())
        ]
    );
    assert_eq!(
        store.shelves.drafts()[0].1.entries[0]
            .playable()
            .unwrap_err()
            .cause,
        "there is no keeper"
    );
    assert_eq!(
        store
            .shelves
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
            settings.keys["undo"].as_str(),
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
    assert_eq!(store.writer.take_notices(), [""; 0]);
}

#[test]
fn a_version_1_file_becomes_version_2_only_when_it_changes() {
    let home = home_from("v1");
    let before = [text(&home, "settings.ron"), text(&home, &progress_file())];
    let mut store = open(&home);
    store.settings_file.save_if_changed(&store.settings);
    store.records.record_win(key(), win(8, Mover::Hand));
    assert_eq!(
        [text(&home, "settings.ron"), text(&home, &progress_file())],
        before
    );

    store.settings.volume = 0.1;
    store.settings_file.save_if_changed(&store.settings);
    store.records.record_win(key(), win(1, Mover::Hand));
    assert!(store.writer.is_idle());
    for file in ["settings.ron", &progress_file()] {
        assert!(text(&home, file).contains("version: 2"), "{file}");
    }
    let again = open(&home);
    assert_eq!(again.settings, store.settings);
    assert_eq!(again.records.progress(key()), store.records.progress(key()));
    assert!(again.records.progress(key()).attempt.is_some());
}

/// The fixtures are what version 2 stores. They must never be edited to make this pass.
#[test]
fn everything_stored_in_version_2_opens_whole() {
    let home = home_from("v2");
    let mut store = open(&home);
    assert_eq!(store.settings.keys["undo"], "Ctrl+U");
    assert_eq!(store.settings.movement_keys, "ZQSD");
    let progress = store.records.progress(key());
    assert_eq!((progress.stars(None), progress.solutions().len()), (3, 3));
    assert_eq!(progress.solutions()[2].name, "The long way");
    let attempt = Attempt::restore(
        level::<Sokoban>("#@$ .#"),
        progress.attempt.as_ref().unwrap(),
    );
    let branch = attempt.branches().next().unwrap();
    assert_eq!(
        (branch.name.as_str(), branch.moves[1].is_joined),
        ("Back off", true)
    );
    let (id, draft) = store.shelves.drafts()[0].clone();
    assert!(matches!(store.shelves.save(&id, draft), Saved::Beside(..)));
    assert_eq!(store.writer.take_notices(), [""; 0]);
}

#[test]
fn a_caves_stars_and_chalk_from_version_2_open_whole() {
    use crate::worlds::{Listed, Wumpus};
    let home = home_from("v2");
    let cave = level::<Wumpus>("rules: robot\n. . . P\nW . . .\n. G . .\nS . . .");
    let progress = open(&home).records.progress(cave.into_level().key());
    assert_eq!(progress.stars(Some(14)), 2);
    assert!(!progress.logbook.is_blank());
    let chalked = crate::worlds::grid::Cell { row: 1, col: 2 };
    assert_eq!(progress.chalk.on(chalked).len(), 1);
}

#[test]
fn progress_from_a_newer_version_is_left_alone() {
    let home = home_from("v2");
    let newer = text(&home, &progress_file()).replace("version: 2", "version: 3");
    fs::write(home.path().join(progress_file()), &newer).unwrap();
    open(&home).records.record_win(key(), win(1, Mover::Hand));
    assert_eq!(text(&home, &progress_file()), newer);
}

#[test]
fn the_parts_of_a_store_can_be_shared_between_threads() {
    fn is_shareable<T: Send + Sync + 'static>() {}
    is_shareable::<Store>();
}
