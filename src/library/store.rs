//! All that the game keeps between runs: packs, drafts, progress, scripts and settings.

use std::path::PathBuf;

use super::disk::Disk;
use super::scripts::SavedScripts;
use super::{Records, Settings, SettingsFile, Shelves, Writer};

/// The data folder, opened. Its parts stand alone, and share only the order of their writes.
pub struct Store {
    pub shelves: Shelves,
    pub records: Records,
    pub scripts: SavedScripts,
    pub settings: Settings,
    pub settings_file: SettingsFile,
    pub writer: Writer,
}

impl Store {
    /// `SEARCHLIGHT_HOME`, or else the platform's usual data folder.
    pub fn home() -> PathBuf {
        let usual = || {
            directories::ProjectDirs::from("", "", "Searchlight")
                .map(|folders| folders.data_dir().to_owned())
        };
        std::env::var_os("SEARCHLIGHT_HOME")
            .filter(|home| !home.is_empty())
            .map(PathBuf::from)
            .or_else(usual)
            .unwrap_or("searchlight-data".into())
    }

    pub fn open(home: PathBuf) -> Self {
        let writer: Writer = Writer::start(Disk::new(home));
        let settings_file: SettingsFile = SettingsFile::open(writer.clone());
        Self {
            shelves: Shelves::open(writer.clone()),
            records: Records::new(writer.clone()),
            scripts: SavedScripts::open(&writer),
            settings: settings_file.settings(),
            settings_file,
            writer,
        }
    }
}
