//! One script's file, which someone else may change at any time.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::names::{self, EXTENSION};
use crate::library::decoding::Decoded;
use crate::library::disk::Disk;
use crate::library::write_atomically;

/// In bytes. A larger file is no script, and is not read.
const LARGEST_FILE: u64 = 1 << 20;

/// What the game knows of a script's file.
#[derive(Clone, Debug)]
pub struct ScriptFile {
    pub folder: PathBuf,
    pub name: String,
    /// What it held when it was last read or written. `None` if it has been neither.
    pub bytes: Option<Vec<u8>>,
}

impl ScriptFile {
    pub fn path(&self) -> PathBuf {
        self.folder.join(format!("{}{EXTENSION}", self.name))
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        let about: fs::Metadata = fs::metadata(self.path())?;
        if !about.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        if about.len() > LARGEST_FILE {
            return Err(ErrorKind::FileTooLarge.into());
        }
        fs::read(self.path())
    }

    /// The text that it held, as the game would have typed it.
    pub fn text(&self) -> Option<String> {
        let bytes: &[u8] = self.bytes.as_deref()?;
        Some(with_plain_line_ends(&crate::library::decode(bytes)))
    }

    /// Writes the text here or, if that would lose something, under a name that is not `taken`.
    pub fn write(&mut self, text: &str, taken: &[String], disk: &Disk) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        if let Some(reason) = self.reason_to_keep() {
            let kept: PathBuf = self.path();
            self.name = names::unused(&self.name, &[taken, &names_in(&self.folder)].concat());
            self.bytes = None;
            disk.notify(format!(
                "{} {reason}, so it is left as it is. Your text is saved as \"{}\".",
                kept.display(),
                self.name
            ));
        }
        write_atomically(&self.path(), text.as_bytes())?;
        self.bytes = Some(text.into());
        Ok(())
    }

    fn reason_to_keep(&self) -> Option<&'static str> {
        match self.read() {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Ok(bytes) if Some(&bytes) == self.bytes.as_ref() => Decoded::of_file(&bytes)
                .warning(&self.path())
                .map(|_| "is not UTF-8"),
            _ => Some("was changed outside the game"),
        }
    }
}

pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The names of the scripts in a folder, in order.
pub fn names_in(folder: &Path) -> Vec<String> {
    let name_of = |file: fs::DirEntry| {
        let name: String = file.file_name().into_string().ok()?;
        Some(name.strip_suffix(EXTENSION)?.to_owned())
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = files.filter_map(name_of).collect();
    // Editors and archivers leave hidden files beside the real ones.
    names.retain(|name| !name.is_empty() && !name.starts_with('.'));
    names.sort();
    names
}
