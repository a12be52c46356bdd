//! Every pack that the game knows, each held once.

mod drafts;
mod levels;
mod saving;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::disk::Disk;
use super::dressing::{dress_level, dressed};
use super::pack_file::{self, Base, Fingerprint, PackFile};
use super::stored::Stored;
use super::{Entry, Pack, PackId, Writer, bundled};
use crate::worlds::{Recipe, WorldKind};

use drafts::Unwritten;
pub use saving::Saved;

/// Enough to step back and forth, and to show each difficulty of each world.
const MOST_ENDLESS: usize = 16;

type Shelf = Vec<(PackId, Arc<Pack>)>;

/// The packs and the drafts. Reads come from memory.
pub struct Shelves {
    writer: Writer,
    packs: Shelf,
    /// The newest is last.
    endless: Shelf,
    drafts: Shelf,
    /// For each own pack, the text of its file that the shelf holds.
    fingerprints: FxHashMap<PackId, Fingerprint>,
    /// One for each draft.
    bases: FxHashMap<PackId, Base>,
    /// For each draft, the version that was last sent to be written.
    unwritten: FxHashMap<PackId, Unwritten>,
}

impl Shelves {
    pub(super) fn open(writer: Writer) -> Self {
        let disk: Disk = writer.disk().clone();
        let mut shelves: Self = Self {
            writer,
            packs: Vec::new(),
            endless: Vec::new(),
            drafts: Vec::new(),
            fingerprints: FxHashMap::default(),
            bases: FxHashMap::default(),
            unwritten: FxHashMap::default(),
        };
        for (name, pack) in bundled::packs() {
            put(&mut shelves.packs, &PackId::Bundled(name), Arc::new(pack));
        }
        for (name, file) in load_folder(&disk, "packs") {
            shelves.take_file(&PackId::Own(name), file);
        }
        for (name, file) in load_folder(&disk, "opened") {
            put(&mut shelves.packs, &PackId::Opened(name), file.pack);
        }
        for (name, file) in load_folder(&disk, "drafts") {
            shelves.resume_draft(PackId::Own(name), file.pack);
        }
        shelves
    }

    /// The bundled, own and opened packs.
    pub fn packs(&self) -> &[(PackId, Arc<Pack>)] {
        &self.packs
    }

    /// Finds an endless level too, once it is shelved.
    pub fn pack(&self, id: &PackId) -> Option<&Arc<Pack>> {
        find(&self.packs, id).or_else(|| find(&self.endless, id))
    }

    /// A world's campaign or, for `None`, the lessons, which cross the worlds: bundled packs come
    /// first.
    pub fn first_pack(&self, world: Option<WorldKind>) -> Option<&(PackId, Arc<Pack>)> {
        self.packs.iter().find(|(_, pack)| pack.world() == world)
    }

    /// Writes nothing if the same pack is stored already.
    pub fn shelve(&mut self, id: &PackId, pack: Arc<Pack>) {
        if let PackId::Endless(recipe) = *id {
            self.hold_endless(recipe, pack);
            return;
        }
        // While it is not yet shared, dressing copies nothing.
        let pack: Arc<Pack> = dressed(pack);
        put(&mut self.packs, id, pack.clone());
        if let Some(file) = id.own_file() {
            // The next edit needs to know what is in the file, so this write is waited for.
            let stored: Option<Fingerprint> = self
                .writer
                .now(move |disk| pack_file::store(disk, &file, &pack, true));
            if let Some(fingerprint) = stored {
                self.fingerprints.insert(id.clone(), fingerprint);
            }
        } else if let Some(file) = id.file() {
            self.writer
                .later(move |disk| _ = pack_file::store(disk, &file, &pack, false));
        }
    }

    /// Holds a generated level in memory, as a pack of its own.
    pub fn shelve_endless(&mut self, recipe: Recipe, entry: Entry) {
        let pack: Pack = Pack {
            title: format!("Endless {}", recipe.world.name()),
            ..Pack::of(vec![entry])
        };
        self.hold_endless(recipe, Arc::new(pack));
    }

    fn hold_endless(&mut self, recipe: Recipe, mut pack: Arc<Pack>) {
        for entry in &mut Arc::make_mut(&mut pack).entries {
            if let Ok(level) = &mut entry.level {
                dress_level(level, recipe.seed.saturating_sub(1));
            }
        }
        let id: PackId = PackId::Endless(recipe);
        remove(&mut self.endless, &id);
        self.endless.push((id, pack));
        if self.endless.len() > MOST_ENDLESS {
            self.endless.remove(0);
        }
    }

    /// Moves an own or an opened pack to the trash.
    pub fn unshelve(&mut self, id: &PackId) {
        if let Some(file) = id.file() {
            remove(&mut self.packs, id);
            self.fingerprints.remove(id);
            self.writer.later(move |disk| disk.discard(&file));
        }
    }

    /// Reads an own pack again if its file has changed. One that no longer reads as a pack may be
    /// halfway through an edit by hand, so it is left as it is, and so is the shelf.
    pub fn refresh(&mut self, id: &PackId) {
        if let Some(name) = id.own_file()
            && self.pack(id).is_some()
            && let Ok(Some(text)) = self.writer.disk().read_text(&name)
            && self.fingerprints.get(id) != Some(&Fingerprint::of(&text))
            && let Ok(file) = PackFile::read(&text)
        {
            self.take_file(id, file);
        }
    }

    /// Whether an own pack's file is no longer the version that is on the shelf.
    pub fn has_changed_on_disk(&self, id: &PackId) -> bool {
        let text: Option<String> = id
            .own_file()
            .and_then(|name| self.writer.disk().read_text(&name).ok()?);
        text.map(|text| Fingerprint::of(&text)).as_ref() != self.fingerprints.get(id)
    }

    fn take_file(&mut self, id: &PackId, file: PackFile) {
        let fingerprint: Fingerprint = file.fingerprint();
        self.hold_own(id, file.pack, fingerprint);
    }

    fn hold_own(&mut self, id: &PackId, pack: Arc<Pack>, fingerprint: Fingerprint) {
        put(&mut self.packs, id, pack);
        self.fingerprints.insert(id.clone(), fingerprint);
    }
}

/// Each pack in a folder with its file's name, in the order of their titles.
fn load_folder(disk: &Disk, folder: &str) -> Vec<(String, PackFile)> {
    let load = |name: String| {
        let file: PackFile = disk.load(&format!("{folder}/{name}"))?;
        Some((name, file))
    };
    let mut files: Vec<(String, PackFile)> =
        disk.list(folder).into_iter().filter_map(load).collect();
    files.sort_by_cached_key(|(_, file)| file.pack.title.to_lowercase());
    files
}

fn find<'a>(shelf: &'a Shelf, id: &PackId) -> Option<&'a Arc<Pack>> {
    shelf
        .iter()
        .find(|(held, _)| held == id)
        .map(|(_, pack)| pack)
}

fn put(shelf: &mut Shelf, id: &PackId, pack: Arc<Pack>) {
    let pack: Arc<Pack> = dressed(pack);
    match shelf.iter_mut().find(|(held, _)| held == id) {
        Some((_, held)) => *held = pack,
        None => shelf.push((id.clone(), pack)),
    }
}

fn remove(shelf: &mut Shelf, id: &PackId) {
    shelf.retain(|(held, _)| held != id);
}
