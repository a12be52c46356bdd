//! The data folder. No failure here stops play: each becomes a notice.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::native::Unreadable;
use super::stored::Stored;
use super::write::write_atomically;

/// The data folder. A file in it is named by its path from there, less `.ron`.
#[derive(Clone)]
pub struct Disk {
    home: PathBuf,
    notices: Arc<Mutex<Notices>>,
}

/// Those that were handed out are remembered, so that one that recurs is given only once.
#[derive(Default)]
struct Notices {
    all: Vec<String>,
    given: usize,
}

/// The file is there and must not be written over.
pub struct Untouchable;

impl Disk {
    pub fn new(home: PathBuf) -> Self {
        Self {
            home,
            notices: Arc::default(),
        }
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    fn notices(&self) -> MutexGuard<'_, Notices> {
        self.notices.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take_notices(&self) -> Vec<String> {
        let mut notices: MutexGuard<Notices> = self.notices();
        let fresh: Vec<String> = notices.all[notices.given..].to_vec();
        notices.given = notices.all.len();
        fresh
    }

    pub fn notify(&self, notice: String) {
        let mut notices: MutexGuard<Notices> = self.notices();
        if !notices.all.contains(&notice) {
            notices.all.push(notice);
        }
    }

    /// The names, less `.ron`, of the files in a folder.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(self.home.join(folder))
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".ron")?.to_owned()))
            .collect();
        names.sort();
        names
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.join(format!("{name}.ron"))
    }

    /// `None` if there is no such file.
    pub fn read_text(&self, name: &str) -> io::Result<Option<String>> {
        match fs::read(self.path(name)) {
            Ok(bytes) => Ok(Some(super::decode(&bytes).into_owned())),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error),
            },
        }
    }

    pub fn write_text(&self, name: &str, text: &str) -> io::Result<()> {
        let path: PathBuf = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.home))?;
        write_atomically(&path, text.as_bytes())
    }

    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        self.inspect(name).ok().flatten()
    }

    /// Reads a file. A damaged one is set aside, and then counts as missing.
    pub fn inspect<T: Stored>(&self, name: &str) -> Result<Option<T>, Untouchable> {
        let path: PathBuf = self.path(name);
        let refuse = |why: String| {
            self.notify(format!(
                "{} is left as it is, and nothing is saved to it: {why}.",
                path.display()
            ));
            Untouchable
        };
        let text: Option<String> = self
            .read_text(name)
            .map_err(|error| refuse(error.to_string()))?;
        match text.as_deref().map(T::read).transpose() {
            Ok(value) => Ok(value),
            Err(Unreadable::Newer(_)) => Err(refuse("it is from a newer Searchlight".into())),
            Err(Unreadable::Damaged(error)) => {
                let aside: PathBuf = unused(&path, "damaged");
                fs::rename(&path, &aside)
                    .map_err(|_| refuse(format!("it is damaged ({error})")))?;
                self.notify(format!(
                    "A damaged file ({error}) was set aside as {}.",
                    aside.display()
                ));
                Ok(None)
            }
        }
    }

    /// Reads and changes a file, and writes it if that made a difference. False if the change
    /// could not be saved.
    pub fn update<T: Stored>(&self, name: &str, change: impl FnOnce(Option<T>) -> T) -> bool {
        let is_saved: Option<bool> = self.locked(|| {
            let Ok(stored) = self.inspect::<T>(name) else {
                return Ok(false);
            };
            let before: Option<String> = stored.as_ref().map(T::write);
            let after: String = change(stored).write();
            if before.as_ref() != Some(&after) {
                self.write_text(name, &after)?;
            }
            Ok(true)
        });
        is_saved == Some(true)
    }

    /// Does some work while no other copy of the game can write. `None` if it failed.
    pub fn locked<T>(&self, work: impl FnOnce() -> io::Result<T>) -> Option<T> {
        let result: io::Result<T> = self.lock().and_then(|_held| work());
        if let Err(error) = &result {
            self.notify(format!(
                "Cannot save in {}: {}. You can play on.",
                self.home.display(),
                error.kind()
            ));
        }
        result.ok()
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.home)?;
        let lock: File = File::create(self.home.join("lock"))?;
        lock.lock()?;
        Ok(lock)
    }

    /// Moves a file to the `trash` folder, from which its owner can still fetch it.
    pub fn discard(&self, name: &str) {
        let path: PathBuf = self.path(name);
        if path.exists() {
            self.locked(|| fs::rename(&path, self.place_in_trash(name)?));
        }
    }

    /// The same for a file of any kind, by its whole path. False if it could not be moved.
    pub fn discard_file(&self, path: &Path) -> bool {
        let trash: PathBuf = self.home.join("trash");
        let place: PathBuf = trash.join(path.file_name().unwrap_or_default());
        let extension: &std::ffi::OsStr = path.extension().unwrap_or_default();
        let moved: Option<()> = self.locked(|| {
            fs::create_dir_all(&trash)?;
            fs::rename(path, unused(&place, &extension.to_string_lossy()))
        });
        moved.is_some()
    }

    pub fn copy_to_trash(&self, name: &str) -> io::Result<()> {
        write_atomically(&self.place_in_trash(name)?, &fs::read(self.path(name))?)
    }

    fn place_in_trash(&self, name: &str) -> io::Result<PathBuf> {
        let trash: PathBuf = self.home.join("trash");
        fs::create_dir_all(&trash)?;
        let file: String = format!("{}.ron", name.replace('/', "-"));
        Ok(unused(&trash.join(file), "ron"))
    }

    pub fn remove(&self, name: &str) {
        _ = fs::remove_file(self.path(name));
    }
}

fn unused(path: &Path, extension: &str) -> PathBuf {
    (1..)
        .map(|number| path.with_extension(format!("{number}.{extension}")))
        .find(|path| !path.exists())
        .unwrap_or_default()
}
