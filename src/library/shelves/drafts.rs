//! Work in the editor that has not been saved as a pack, and the version that it began from.

use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::{Shelves, find, put, remove};
use crate::library::disk::Disk;
use crate::library::pack_file::{Base, Fingerprint};
use crate::library::stored::Versioned;
use crate::library::{Pack, PackId};

/// A draft's base has a file of its own, so that the draft stays an ordinary pack.
#[derive(Serialize, Deserialize)]
struct StoredBase {
    version: u32,
    fingerprint: Option<Fingerprint>,
}

impl Versioned for StoredBase {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

/// A version of a draft that waits for the writer. The next version takes it back, because a large
/// pack is edited faster than it is written, and each one in the queue would be a whole copy.
#[derive(Clone)]
pub(super) struct Unwritten(Arc<Mutex<Option<Arc<Pack>>>>);

impl Unwritten {
    fn new(pack: Arc<Pack>) -> Self {
        Self(Arc::new(Mutex::new(Some(pack))))
    }

    fn take(&self) -> Option<Arc<Pack>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Shelves {
    pub fn drafts(&self) -> &[(PackId, Arc<Pack>)] {
        &self.drafts
    }

    pub fn draft(&self, id: &PackId) -> Option<&Arc<Pack>> {
        find(&self.drafts, id)
    }

    /// A new draft is taken to have begun from the pack that is on the shelf now.
    pub fn keep_draft(&mut self, id: &PackId, pack: Arc<Pack>) {
        let base: Base = self.base_of(id);
        self.bases.insert(id.clone(), base.clone());
        put(&mut self.drafts, id, pack.clone());
        let unwritten: Unwritten = Unwritten::new(pack);
        if let Some(outdated) = self.unwritten.insert(id.clone(), unwritten.clone()) {
            outdated.take();
        }
        let id: PackId = id.clone();
        self.writer.later(move |disk| {
            let Some(pack) = unwritten.take() else {
                return;
            };
            if !base.is_assumed {
                disk.update(&id.base_file(), |_| StoredBase {
                    version: StoredBase::VERSION,
                    fingerprint: base.fingerprint,
                });
            }
            disk.update(&id.draft_file(), |_| pack);
        });
    }

    /// Moves a draft to the trash.
    pub fn discard_draft(&mut self, id: &PackId) {
        self.end_draft(id, Disk::discard);
    }

    /// Removes a draft that holds nothing but what is saved.
    pub fn forget_draft(&mut self, id: &PackId) {
        self.end_draft(id, Disk::remove);
    }

    fn end_draft(&mut self, id: &PackId, dispose: fn(&Disk, &str)) {
        // A draft that this copy of the game does not hold is another copy's.
        if self.draft(id).is_none() {
            return;
        }
        remove(&mut self.drafts, id);
        self.bases.remove(id);
        // Its last version is still written, whatever follows, so that the trash gets that one.
        self.unwritten.remove(id);
        let id: PackId = id.clone();
        self.writer.later(move |disk| {
            dispose(disk, &id.draft_file());
            disk.remove(&id.base_file());
        });
    }

    pub(super) fn resume_draft(&mut self, id: PackId, pack: Arc<Pack>) {
        let stored: Option<StoredBase> = self.writer.disk().load(&id.base_file());
        let base: Base = match stored {
            Some(stored) => Base {
                fingerprint: stored.fingerprint,
                is_assumed: false,
            },
            None => Base {
                is_assumed: true,
                ..self.base_of(&id)
            },
        };
        self.bases.insert(id.clone(), base);
        put(&mut self.drafts, &id, pack);
    }

    /// The draft's base or, without a draft, the version on the shelf.
    pub(super) fn base_of(&self, id: &PackId) -> Base {
        self.bases.get(id).cloned().unwrap_or_else(|| Base {
            fingerprint: self.fingerprints.get(id).cloned(),
            is_assumed: false,
        })
    }
}
