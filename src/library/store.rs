//! All that the game keeps between runs: packs, drafts, progress and settings.
//!
//! Reads come from memory. Writes go in order to a thread of their own, so a slow disk costs no frame.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::disk::{Disk, Stored};
use super::native::{self, Unreadable};
use super::{Pack, Progress, Settings, Win, bundled};
use crate::play::SavedAttempt;
use crate::worlds::{LevelKey, Recipe, WorldKind};

/// A pack's place in the store. The names are made here, never taken from a title.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PackId {
    Bundled(String),
    /// A copy of a file that was opened.
    Opened(String),
    /// Made in the editor.
    Own(String),
    /// One level of an endless pack, which is made afresh whenever it is wanted.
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
        Self::Own(Self::hashed(
            format!("{:?} {}", std::time::SystemTime::now(), std::process::id()).as_bytes(),
        ))
    }

    fn file(&self) -> Option<String> {
        match self {
            PackId::Bundled(_) | PackId::Endless(_) => None,
            PackId::Opened(name) => Some(format!("opened/{name}")),
            PackId::Own(name) => Some(format!("packs/{name}")),
        }
    }

    fn draft_file(&self) -> String {
        if let PackId::Own(name) = self {
            format!("drafts/{name}")
        } else {
            "drafts/copy".to_owned()
        }
    }
}

impl Stored for Arc<Pack> {
    fn read(text: &str) -> Result<Self, Unreadable> {
        native::read(text).map(|pack| Arc::new(pack.vetted("Untitled")))
    }

    fn write(&self) -> String {
        native::write(self)
    }
}

type Write = Box<dyn FnOnce(&Disk) + Send>;

pub struct Store {
    disk: Disk,
    writes: Sender<Write>,
    pub settings: Settings,
    saved_settings: Settings,
    packs: Vec<(PackId, Arc<Pack>)>,
    drafts: Vec<(PackId, Arc<Pack>)>,
    progress: FxHashMap<LevelKey, Progress>,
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
        let (disk, (writes, queue)) = (Disk::new(home), channel::<Write>());
        let writer = disk.clone();
        std::thread::spawn(move || queue.into_iter().for_each(|write| write(&writer)));
        let shelf = |folder: &str, id: fn(String) -> PackId| {
            let load = |name: String| {
                Some((
                    id(name.clone()),
                    disk.load::<Arc<Pack>>(&format!("{folder}/{name}"))?,
                ))
            };
            let mut packs: Vec<_> = disk.list(folder).into_iter().filter_map(load).collect();
            packs.sort_by_cached_key(|(_, pack)| pack.title.to_lowercase());
            packs
        };
        let bundled = bundled::packs()
            .into_iter()
            .map(|(name, pack)| (PackId::Bundled(name), Arc::new(pack)));
        let packs = bundled
            .chain(shelf("packs", PackId::Own))
            .chain(shelf("opened", PackId::Opened))
            .collect();
        let (drafts, settings) = (
            shelf("drafts", PackId::Own),
            disk.load::<Settings>("settings")
                .unwrap_or_default()
                .within_bounds(),
        );
        Self {
            disk,
            writes,
            saved_settings: settings.clone(),
            settings,
            packs,
            drafts,
            progress: FxHashMap::default(),
        }
    }

    fn later(&self, write: impl FnOnce(&Disk) + Send + 'static) {
        _ = self.writes.send(Box::new(write));
    }

    /// Waits for a write, and so for all those before it.
    fn now(&self, write: impl FnOnce(&Disk) -> bool + Send + 'static) -> bool {
        let (done, wait) = channel();
        self.later(move |disk| _ = done.send(write(disk)));
        wait.recv().unwrap_or(false)
    }

    pub fn take_notices(&self) -> Vec<String> {
        self.disk.take_notices()
    }

    pub fn save_settings_if_changed(&mut self) {
        if self.settings != self.saved_settings {
            self.saved_settings = self.settings.clone();
            let settings = self.settings.clone();
            self.later(|disk| _ = disk.update("settings", |_| settings));
        }
    }

    pub fn progress(&mut self, key: LevelKey) -> &Progress {
        self.progress.entry(key).or_insert_with(|| {
            self.disk
                .load(&format!("progress/{key}"))
                .unwrap_or_default()
        })
    }

    /// The change is made to what the file holds by then, which another copy of the game may have bettered.
    fn change_progress(&mut self, key: LevelKey, change: impl Fn(&mut Progress) + Send + 'static) {
        self.progress(key);
        self.progress.entry(key).and_modify(&change);
        self.later(move |disk| {
            disk.update(&format!("progress/{key}"), |stored: Option<Progress>| {
                let mut progress = stored.unwrap_or_default();
                change(&mut progress);
                progress
            });
        });
    }

    /// Returns once the win is on the disk.
    pub fn record_win(&mut self, key: LevelKey, win: Win, par: Option<u32>) {
        self.change_progress(key, move |progress| {
            progress.record(&win, par);
            progress.attempt = None;
        });
        self.now(|_| true);
    }

    /// An agent's win beside the player's own attempt, which goes on.
    pub fn record_side_win(&mut self, key: LevelKey, win: Win) {
        self.change_progress(key, move |progress| progress.record(&win, None));
    }

    pub fn save_attempt(&mut self, key: LevelKey, attempt: Option<SavedAttempt>) {
        if self.progress(key).attempt != attempt {
            self.change_progress(key, move |progress| progress.attempt.clone_from(&attempt));
        }
    }

    pub fn packs(&self) -> &[(PackId, Arc<Pack>)] {
        &self.packs
    }

    pub fn pack(&self, id: &PackId) -> Option<&Arc<Pack>> {
        self.packs
            .iter()
            .find(|(held, _)| held == id)
            .map(|(_, pack)| pack)
    }

    /// A world's campaign or, for `None`, the lessons, which cross the worlds: bundled packs come first.
    pub fn first_pack(&self, world: Option<WorldKind>) -> Option<&(PackId, Arc<Pack>)> {
        self.packs.iter().find(|(_, pack)| pack.world() == world)
    }

    pub fn shelve(&mut self, id: &PackId, pack: Arc<Pack>) {
        put(&mut self.packs, id, &pack);
        if let Some(file) = id.file() {
            self.later(move |disk| _ = disk.update(&file, |_| pack));
        }
    }

    pub fn unshelve(&mut self, id: &PackId) {
        if let Some(file) = id.file() {
            self.packs.retain(|(held, _)| held != id);
            self.later(move |disk| disk.discard(&file));
        }
    }

    /// Work in the editor that has not been saved as a pack.
    pub fn drafts(&self) -> &[(PackId, Arc<Pack>)] {
        &self.drafts
    }

    pub fn keep_draft(&mut self, id: &PackId, pack: Arc<Pack>) {
        put(&mut self.drafts, id, &pack);
        let file = id.draft_file();
        self.later(move |disk| _ = disk.update(&file, |_| pack));
    }

    pub fn discard_draft(&mut self, id: &PackId) {
        self.drafts.retain(|(held, _)| held != id);
        let file = id.draft_file();
        self.later(move |disk| disk.discard(&file));
    }

    /// Shelves a draft as a pack. If that cannot be written, the draft is kept and this is false.
    pub fn publish(&mut self, id: &PackId, pack: Arc<Pack>) -> bool {
        put(&mut self.packs, id, &pack);
        let (file, draft) = (id.file(), id.draft_file());
        let is_saved = self.now(move |disk| file.is_some_and(|file| disk.update(&file, |_| pack)));
        if is_saved {
            self.drafts.retain(|(held, _)| held != id);
            self.later(move |disk| disk.remove(&draft));
        }
        is_saved
    }
}

fn put(shelf: &mut Vec<(PackId, Arc<Pack>)>, id: &PackId, pack: &Arc<Pack>) {
    match shelf.iter_mut().find(|(held, _)| held == id) {
        Some((_, held)) => *held = pack.clone(),
        None => shelf.push((id.clone(), pack.clone())),
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.save_settings_if_changed();
        self.now(|_| true);
    }
}
