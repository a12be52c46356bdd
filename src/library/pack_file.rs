//! A pack's file in the data folder, which other programs may change too.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Pack;
use super::disk::Disk;
use super::native::{self, Unreadable};
use super::stored::Stored;

/// Tells one text of a file from any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self(blake3::hash(text.as_bytes()).to_hex()[..32].to_owned())
    }
}

/// The version of a pack's file that an edit began from.
#[derive(Clone, Debug)]
pub struct Base {
    /// `None` if there was no file.
    pub fingerprint: Option<Fingerprint>,
    /// The draft did not record its base, so this is only the file as it was found at start-up.
    pub is_assumed: bool,
}

/// A pack, and the text that it was read from.
pub struct PackFile {
    pub pack: Arc<Pack>,
    text: String,
}

impl Stored for Arc<Pack> {
    fn read(text: &str) -> Result<Self, Unreadable> {
        native::read(text).map(|pack| Arc::new(pack.vetted("Untitled")))
    }

    fn write(&self) -> String {
        native::write(self)
    }
}

impl Stored for PackFile {
    fn read(text: &str) -> Result<Self, Unreadable> {
        Ok(Self {
            pack: Stored::read(text)?,
            text: text.to_owned(),
        })
    }

    fn write(&self) -> String {
        self.text.clone()
    }
}

impl PackFile {
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.text)
    }

    /// Packs are compared as they would be written, because those that were read have line numbers.
    fn holds(&self, written: &str) -> bool {
        self.text == written || native::write(&self.pack) == written
    }

    /// It may have comments or a layout that writing it again would lose.
    fn is_hand_written(&self) -> bool {
        !native::read(&self.text).is_ok_and(|pack| native::write(&pack) == self.text)
    }
}

/// What came of saving an edit to a pack's file.
pub enum Outcome {
    Stored(Fingerprint),
    /// The file is not the edit's base, and is left alone. `None` if it cannot be read as a pack.
    ChangedOutside(Option<PackFile>),
}

/// Writes an edit, unless the file has changed since `base`. `None` if writing failed.
pub fn save_edit(disk: &Disk, name: &str, pack: &Pack, base: &Base) -> Option<Outcome> {
    let text: String = native::write(pack);
    disk.locked(|| {
        let Some(found) = disk.read_text(name)? else {
            return replace(disk, name, None, &text, false).map(Outcome::Stored);
        };
        let Ok(old) = PackFile::read(&found) else {
            return Ok(Outcome::ChangedOutside(None));
        };
        if base.fingerprint != Some(old.fingerprint()) && !old.holds(&text) {
            return Ok(Outcome::ChangedOutside(Some(old)));
        }
        replace(disk, name, Some(old), &text, base.is_assumed).map(Outcome::Stored)
    })
}

/// Writes a pack over whichever is there, which goes to the trash if `keeps_old`. `None` if
/// writing failed.
pub fn store(disk: &Disk, name: &str, pack: &Pack, keeps_old: bool) -> Option<Fingerprint> {
    let text: String = native::write(pack);
    disk.locked(|| {
        disk.inspect(name)
            .ok()
            .map(|old| replace(disk, name, old, &text, keeps_old))
            .transpose()
    })?
}

fn replace(
    disk: &Disk,
    name: &str,
    old: Option<PackFile>,
    text: &str,
    keeps_old: bool,
) -> io::Result<Fingerprint> {
    if let Some(old) = old {
        if old.holds(text) {
            return Ok(old.fingerprint());
        }
        if keeps_old || old.is_hand_written() {
            disk.copy_to_trash(name)?;
        }
    }
    disk.write_text(name, text)?;
    Ok(Fingerprint::of(text))
}
