//! What players have stored about the bundled levels still leads to those levels.

use std::fs;

use super::{CAMPAIGN, EXTRAS, bundled_at, fresh_store, warehouse};
use crate::library::{Bookmark, LevelId, PackId, Store};
use crate::play::Attempt;
use crate::worlds::{Puzzle, Sokoban, WorldKind};

/// The place and the key of each level of the first release.
fn released() -> Vec<(String, usize, String)> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/bundled-v1.txt");
    let level = |line: &str| {
        let words: Vec<&str> = line.split(' ').collect();
        (words[0].into(), words[1].parse().unwrap(), words[2].into())
    };
    fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(level)
        .collect()
}

/// The store of someone who left the first release at this level.
fn left_at(pack: &str, index: usize, key: &str, progress: &str) -> (Store, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    let settings = format!(
        r#"(version: 1, bookmark: (pack: Bundled("{pack}"), index: {index}, level: "{key}", is_open: true))"#
    );
    fs::write(home.path().join("settings.ron"), settings).unwrap();
    fs::create_dir(home.path().join("progress")).unwrap();
    fs::write(home.path().join(format!("progress/{key}.ron")), progress).unwrap();
    (Store::open(home.path().to_owned()), home)
}

#[test]
fn every_released_level_is_still_bundled_and_its_bookmark_finds_it() {
    let (store, _home) = fresh_store();
    let levels = released();
    assert_eq!(levels.len(), 96);
    for (pack, index, key) in levels {
        let bookmark = Bookmark {
            pack: PackId::Bundled(pack.clone()),
            index,
            level: key.clone(),
            is_open: true,
        };
        let found = store.shelves.bookmarked(&bookmark);
        let entry = found.and_then(|level| store.shelves.entry(&level));
        let found_key = entry.map(|entry| entry.playable().unwrap().key().to_string());
        assert_eq!(found_key, Some(key), "{pack} {index}");
    }
}

#[test]
fn a_version_1_bookmark_and_attempt_follow_a_level_into_the_extras() {
    let (pack, index, key) = &released()[9];
    let progress = r#"(version: 1, stars: 0, attempt: (runs: [(Hand, "ullD")], cursor: 4))"#;
    let (store, _home) = left_at(pack, *index, key, progress);
    let bookmark = store.settings.bookmark.as_ref().unwrap();
    let level = store.shelves.bookmarked(bookmark).unwrap();
    assert_eq!(level, bundled_at(EXTRAS, 0));

    let progress_at = |level: &LevelId| {
        let entry = store.shelves.entry(level).unwrap();
        store.records.progress(entry.playable().unwrap().key())
    };
    let world = warehouse(store.shelves.entry(&level).unwrap());
    let progress = progress_at(&level);
    let attempt = Attempt::restore(world.clone(), progress.attempt.as_ref().unwrap());
    let moves = Sokoban::read_plan("ullD").unwrap();
    assert_eq!(
        *attempt.state(),
        world.replay(&world.start(), &moves).unwrap()
    );
    assert!(progress_at(&bundled_at(CAMPAIGN, 9)).attempt.is_none());
}

#[test]
fn wins_lead_through_all_of_a_worlds_bundled_packs_and_no_others() {
    let (mut store, _home) = fresh_store();
    let own = crate::tests::pack("#@$.#");
    store.shelves.shelve(&PackId::fresh(), own.into());
    let shelves = &store.shelves;
    for world in WorldKind::ALL.map(Some).into_iter().chain([None]) {
        let listed: Vec<LevelId> = shelves
            .packs()
            .iter()
            .filter(|(id, pack)| matches!(id, PackId::Bundled(_)) && pack.world() == world)
            .flat_map(|(id, pack)| {
                (0..pack.entries.len()).map(|index| LevelId {
                    pack: id.clone(),
                    index,
                })
            })
            .collect();
        let onward = |level: &LevelId| shelves.level_onward(level);
        let played: Vec<LevelId> = std::iter::successors(listed.first().cloned(), onward).collect();
        assert_eq!(played, listed);
    }
    let after_campaign = shelves.level_onward(&bundled_at(CAMPAIGN, 39));
    assert_eq!(after_campaign, Some(bundled_at(EXTRAS, 0)));
}

#[test]
fn each_world_still_begins_with_its_first_pack() {
    let (store, _home) = fresh_store();
    let firsts =
        WorldKind::ALL.map(|world| store.shelves.first_pack(Some(world)).unwrap().0.clone());
    let names = [CAMPAIGN, "2-nario", "3-mud", "4-wumpus"];
    assert_eq!(firsts, names.map(|name| PackId::Bundled(name.to_owned())));
}
