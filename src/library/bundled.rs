//! The packs that are compiled into the program.

use std::borrow::Cow;

use include_dir::{Dir, include_dir};

use super::{Format, Pack};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Each pack with its file's name, in the order of those names.
pub fn packs() -> Vec<(String, Pack)> {
    let read = |file: &include_dir::File| {
        let name: Cow<str> = file
            .path()
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let pack: Pack = super::open::read(file.contents(), Some(Format::Ron), None, &name)
            .expect("a test reads every bundled pack");
        (name.into_owned(), pack)
    };
    let mut packs: Vec<(String, Pack)> = LEVELS.files().map(read).collect();
    packs.sort_by(|one, other| one.0.cmp(&other.0));
    packs
}
