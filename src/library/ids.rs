//! The names by which the rest of the game holds packs and levels.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::worlds::Recipe;

/// A pack's place in the store. The names are made here, never taken from a title.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PackId {
    Bundled(String),
    /// A copy of a file that was opened.
    Opened(String),
    /// Made in the editor.
    Own(String),
    /// One level of an endless pack, which is generated when it is wanted and never stored.
    Endless(Recipe),
}

impl PackId {
    fn hashed(bytes: &[u8]) -> String {
        blake3::hash(bytes).to_hex()[..16].to_owned()
    }

    /// Opening a file again replaces its copy.
    pub fn of_file(path: &Path) -> Self {
        Self::Opened(Self::hashed(
            path.canonicalize()
                .as_deref()
                .unwrap_or(path)
                .as_os_str()
                .as_encoded_bytes(),
        ))
    }

    pub fn of_text(text: &str) -> Self {
        Self::Opened(Self::hashed(text.as_bytes()))
    }

    pub fn fresh() -> Self {
        // A coarse clock can give two calls the same time.
        static MADE: AtomicU64 = AtomicU64::new(0);
        let count: u64 = MADE.fetch_add(1, Ordering::Relaxed);
        let unique: String = format!("{:?} {} {count}", SystemTime::now(), std::process::id());
        Self::Own(Self::hashed(unique.as_bytes()))
    }

    pub(super) fn file(&self) -> Option<String> {
        match self {
            PackId::Bundled(_) | PackId::Endless(_) => None,
            PackId::Opened(name) => Some(format!("opened/{name}")),
            PackId::Own(name) => Some(format!("packs/{name}")),
        }
    }

    /// The file of a pack that the editor may write.
    pub(super) fn own_file(&self) -> Option<String> {
        self.file().filter(|_| matches!(self, PackId::Own(_)))
    }

    pub(super) fn draft_file(&self) -> String {
        format!("drafts/{}", self.draft_name())
    }

    pub(super) fn base_file(&self) -> String {
        format!("drafts/bases/{}", self.draft_name())
    }

    fn draft_name(&self) -> &str {
        match self {
            PackId::Own(name) => name,
            _ => "copy",
        }
    }
}

/// A level's place in a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelId {
    pub pack: PackId,
    pub index: usize,
}

impl LevelId {
    pub fn endless(recipe: Recipe) -> Self {
        Self {
            pack: PackId::Endless(recipe),
            index: 0,
        }
    }
}
