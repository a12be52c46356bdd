//! The data folder. No failure here stops play: each becomes a notice.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::native::{self, Unreadable};
use super::write::write_atomically;

/// What can be kept in a file of its own.
pub trait Stored: Sized {
    fn read(text: &str) -> Result<Self, Unreadable>;
    fn write(&self) -> String;
}

/// The format version that a stored value carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Version(u32);

impl Default for Version {
    fn default() -> Self {
        Self(native::VERSION)
    }
}

pub trait Versioned: Serialize + DeserializeOwned {
    fn version(&self) -> Version;
}

impl<T: Versioned> Stored for T {
    fn read(text: &str) -> Result<Self, Unreadable> {
        native::from_text(text, |value: &T| value.version().0)
    }

    fn write(&self) -> String {
        native::to_text(self)
    }
}

#[derive(Clone)]
pub struct Disk {
    home: PathBuf,
    /// Each notice, and whether it has been handed out. One that recurs is given only once.
    notices: Arc<Mutex<Vec<(String, bool)>>>,
}

/// The file is there and must not be written over.
struct Untouchable;

impl Disk {
    pub fn new(home: PathBuf) -> Self {
        Self {
            home,
            notices: Arc::default(),
        }
    }

    pub fn take_notices(&self) -> Vec<String> {
        let mut notices = self.notices.lock().unwrap_or_else(PoisonError::into_inner);
        notices
            .iter_mut()
            .filter_map(|(notice, is_given)| {
                (!std::mem::replace(is_given, true)).then(|| notice.clone())
            })
            .collect()
    }

    fn notify(&self, notice: String) {
        let mut notices = self.notices.lock().unwrap_or_else(PoisonError::into_inner);
        if notices.iter().all(|(given, _)| *given != notice) {
            notices.push((notice, false));
        }
    }

    /// The names, less `.ron`, of the files in a folder.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let files = fs::read_dir(self.home.join(folder))
            .into_iter()
            .flatten()
            .flatten();
        let mut names: Vec<String> = files
            .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".ron")?.to_owned()))
            .collect();
        names.sort();
        names
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.join(format!("{name}.ron"))
    }

    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        self.inspect(&self.path(name)).ok().flatten()
    }

    fn inspect<T: Stored>(&self, path: &Path) -> Result<Option<T>, Untouchable> {
        let refuse = |why: String| {
            self.notify(format!(
                "{} is left as it is, and nothing is saved to it: {why}.",
                path.display()
            ));
            Untouchable
        };
        let bytes = match fs::read(path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(None);
            }
            read => read.map_err(|error| refuse(error.to_string()))?,
        };
        match T::read(&super::decode(&bytes)) {
            Ok(value) => Ok(Some(value)),
            Err(Unreadable::Newer(_)) => Err(refuse("it is from a newer Searchlight".into())),
            Err(Unreadable::Damaged(error)) => {
                let aside = unused(path, "damaged");
                fs::rename(path, &aside).map_err(|_| refuse(format!("it is damaged ({error})")))?;
                self.notify(format!(
                    "A damaged file ({error}) was set aside as {}.",
                    aside.display()
                ));
                Ok(None)
            }
        }
    }

    /// Reads, changes and writes a file while no other copy of the game can. False if nothing was saved.
    pub fn update<T: Stored>(&self, name: &str, change: impl FnOnce(Option<T>) -> T) -> bool {
        let path = self.path(name);
        self.attempt(|| {
            fs::create_dir_all(path.parent().unwrap_or(&self.home))?;
            let lock = File::create(self.home.join("lock"))?;
            lock.lock()?;
            let Ok(stored) = self.inspect(&path) else {
                return Ok(false);
            };
            write_atomically(&path, change(stored).write().as_bytes()).map(|()| true)
        })
    }

    /// Moves a file to the `trash` folder, from which its owner can still fetch it.
    pub fn discard(&self, name: &str) {
        let (path, trash) = (self.path(name), self.home.join("trash"));
        if path.exists() {
            let target = unused(&trash.join(name.replace('/', "-")), "ron");
            self.attempt(|| {
                fs::create_dir_all(&trash)
                    .and_then(|()| fs::rename(&path, target))
                    .map(|()| true)
            });
        }
    }

    pub fn remove(&self, name: &str) {
        _ = fs::remove_file(self.path(name));
    }

    fn attempt(&self, work: impl FnOnce() -> io::Result<bool>) -> bool {
        work().unwrap_or_else(|error| {
            self.notify(format!(
                "Cannot save in {}: {}. You can play on.",
                self.home.display(),
                error.kind()
            ));
            false
        })
    }
}

fn unused(path: &Path, extension: &str) -> PathBuf {
    (1..)
        .map(|number| path.with_extension(format!("{number}.{extension}")))
        .find(|path| !path.exists())
        .unwrap_or_default()
}
