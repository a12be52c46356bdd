//! Saving an edit, without writing over a version that its author has not seen.

use std::sync::Arc;

use super::Shelves;
use crate::library::pack_file::{self, Base, Outcome, PackFile};
use crate::library::{Pack, PackId, native};

/// Where an edit went.
#[derive(Clone, Debug, PartialEq)]
pub enum Saved {
    InPlace,
    /// The pack's file had changed, so the edit is this new pack.
    Beside(PackId, Arc<Pack>),
    /// The edit is kept as a draft, and a notice says what went wrong.
    Failed,
}

impl Shelves {
    /// Returns once the edit is on the disk. Writes nothing if it is what is stored.
    pub fn save(&mut self, id: &PackId, pack: Arc<Pack>) -> Saved {
        let saved: Saved = match self.write_edit(id, &pack) {
            Some(Outcome::Stored(fingerprint)) => {
                self.hold_own(id, pack.clone(), fingerprint);
                Saved::InPlace
            }
            // There is no edit to keep. The shelf stays the version that the editor has open, so
            // that a later edit meets the change on the disk too.
            Some(Outcome::ChangedOutside(_)) if self.is_unedited(id, &pack) => Saved::InPlace,
            Some(Outcome::ChangedOutside(file)) => self.save_beside(id, &pack, file),
            None => Saved::Failed,
        };
        if matches!(saved, Saved::Failed) {
            self.keep_draft(id, pack);
        } else {
            self.forget_draft(id);
        }
        saved
    }

    fn write_edit(&self, id: &PackId, pack: &Arc<Pack>) -> Option<Outcome> {
        let Some(file) = id.own_file() else {
            // Only an own pack is ever written over.
            return Some(Outcome::ChangedOutside(None));
        };
        let base: Base = self.base_of(id);
        let pack: Arc<Pack> = pack.clone();
        self.writer
            .now(move |disk| pack_file::save_edit(disk, &file, &pack, &base))
    }

    fn is_unedited(&self, id: &PackId, pack: &Pack) -> bool {
        self.pack(id)
            .is_some_and(|shelved| native::write(shelved) == native::write(pack))
    }

    fn save_beside(&mut self, id: &PackId, pack: &Pack, outside: Option<PackFile>) -> Saved {
        let new_id: PackId = PackId::fresh();
        let mine: Arc<Pack> = Arc::new(Pack {
            title: self.title_beside(&pack.title),
            ..pack.clone()
        });
        let Some(Outcome::Stored(fingerprint)) = self.write_edit(&new_id, &mine) else {
            return Saved::Failed;
        };
        if let Some(file) = outside {
            self.take_file(id, file);
        }
        self.hold_own(&new_id, mine.clone(), fingerprint);
        Saved::Beside(new_id, mine)
    }

    fn title_beside(&self, title: &str) -> String {
        let numbered = |number: usize| match number {
            1 => format!("{title} (my version)"),
            _ => format!("{title} (my version {number})"),
        };
        (1..)
            .map(numbered)
            .find(|free| self.packs.iter().all(|(_, pack)| pack.title != *free))
            .unwrap_or_default()
    }
}
