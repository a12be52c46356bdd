//! The Sokoban campaign and its settings.

mod ideas;
mod released;
mod settings;

use std::sync::Arc;

use crate::library::{Entry, LevelId, PackId, Store};
use crate::worlds::{Listed, Sokoban};

const CAMPAIGN: &str = "1-sokoban";
const EXTRAS: &str = "1-sokoban_extras";

fn bundled_at(name: &str, index: usize) -> LevelId {
    LevelId {
        pack: PackId::Bundled(name.to_owned()),
        index,
    }
}

fn fresh_store() -> (Store, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Store::open(home.path().to_owned()), home)
}

fn warehouse(entry: &Entry) -> Arc<Sokoban> {
    Sokoban::of_level(entry.level.as_ref().unwrap())
        .unwrap()
        .clone()
}
