//! One world's scripts. A change shows at once, and its file is written behind it.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::file::{ScriptFile, names_in, with_plain_line_ends};
use super::names::{self, NameError};
use crate::library::Writer;
use crate::own::Script;
use crate::text::about_file;
use crate::worlds::WorldKind;

/// A script's file, shared with the thread that writes it.
#[derive(Clone)]
struct SharedFile(Arc<Mutex<ScriptFile>>);

impl SharedFile {
    fn lock(&self) -> MutexGuard<'_, ScriptFile> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A copy, so that the lock is never held while the disk is waited for.
    fn get(&self) -> ScriptFile {
        self.lock().clone()
    }
}

/// The scripts of one world, each known by its name.
pub struct ScriptShelf {
    folder: PathBuf,
    writer: Writer,
    scripts: Vec<Script>,
    /// In the order of `scripts`.
    files: Vec<SharedFile>,
    /// Each old name, and what that script is called now.
    renamed: Vec<(String, String)>,
}

impl ScriptShelf {
    pub(super) fn open(world: WorldKind, writer: Writer) -> Self {
        let mut shelf: Self = Self {
            folder: writer.disk().home().join("scripts").join(world.to_string()),
            writer,
            scripts: Vec::new(),
            files: Vec::new(),
            renamed: Vec::new(),
        };
        shelf.refresh();
        shelf
    }

    pub fn scripts(&self) -> &[Script] {
        &self.scripts
    }

    /// The script that has this name or, if none does, that had it last.
    pub fn find(&self, name: &str) -> Option<&Script> {
        Some(&self.scripts[self.index_of(name)?])
    }

    /// Where a script is, if its file holds all of it.
    pub fn saved_at(&self, name: &str) -> Option<PathBuf> {
        let index: usize = self.index_of(name)?;
        self.is_saved(index).then(|| self.files[index].get().path())
    }

    /// Adds and saves a script, under a name of its own.
    pub fn add(&mut self, script: &Script) -> Script {
        let index: usize = self.add_unsaved(script.name(), script.source());
        self.save(index);
        self.scripts[index].clone()
    }

    /// Lists a script from elsewhere. It gets a file only when it is first edited.
    pub fn copy_in(&mut self, script: &Script) -> Script {
        let source: String = with_plain_line_ends(script.source());
        let name: String = names::unused(script.name(), &[]);
        let is_same = |held: &Script| held.name() == name && held.source() == source;
        let held: Option<usize> = self.scripts.iter().position(is_same);
        let index: usize = held.unwrap_or_else(|| self.add_unsaved(&name, &source));
        self.scripts[index].clone()
    }

    pub fn edit(&mut self, name: &str, source: &str) {
        if let Some(index) = self.index_of(name) {
            let source: String = with_plain_line_ends(source);
            self.scripts[index] = Script::new(self.scripts[index].name(), &source);
            self.save(index);
        }
    }

    pub fn rename(&mut self, name: &str, typed: &str) -> Result<(), NameError> {
        let new_name: String = names::checked(typed)?;
        self.refresh();
        let Some(index) = self.index_of(name) else {
            return Ok(());
        };
        let old: ScriptFile = self.files[index].get();
        let mut others: Vec<String> = self.taken_names();
        others.retain(|other| *other != old.name);
        if names::is_among(&new_name, &others) {
            return Err(NameError::Taken(new_name));
        }
        let new: ScriptFile = ScriptFile {
            name: new_name,
            ..old.clone()
        };
        if old.bytes.is_some() {
            let rename = || fs::rename(old.path(), new.path());
            let renamed: Option<()> = self.writer.disk().locked(rename);
            renamed.ok_or(NameError::Unwritable)?;
        }
        *self.files[index].lock() = new;
        self.follow_file_name(index);
        if !self.is_saved(index) {
            self.save(index);
        }
        Ok(())
    }

    /// Moves a script's file to the trash. If that fails, the script stays.
    pub fn delete(&mut self, name: &str) {
        self.refresh();
        let Some(index) = self.index_of(name) else {
            return;
        };
        let file: ScriptFile = self.files[index].get();
        if file.bytes.is_none() || self.writer.disk().discard_file(&file.path()) {
            self.remove(index);
        }
    }

    pub(super) fn has_clashed(&self) -> bool {
        let mut pairs = self.scripts.iter().zip(&self.files);
        pairs.any(|(script, file)| script.name() != file.lock().name)
    }

    /// Reads the folder again. Text that is in no file is kept.
    ///
    /// A name that a script has just lost in a clash finds that script until the next refresh, so
    /// that whoever holds the name can follow. Only then is the other file listed under it.
    pub fn refresh(&mut self) {
        self.writer.wait();
        let on_disk: Vec<String> = names_in(&self.folder);
        let held: Vec<String> = self.held_names();
        for index in (0..self.scripts.len()).rev() {
            self.follow_file_name(index);
            let file: ScriptFile = self.files[index].get();
            if !self.is_saved(index) {
                continue;
            }
            if !on_disk.contains(&file.name) {
                self.remove(index);
            } else if let Some((script, file)) = self.read(&file.name) {
                self.scripts[index] = script;
                *self.files[index].lock() = file;
            }
        }
        for name in on_disk {
            let is_new: bool = !held.contains(&name) && !self.held_names().contains(&name);
            if is_new && let Some((script, file)) = self.read(&name) {
                self.push(script, file);
            }
        }
    }

    fn read(&self, name: &str) -> Option<(Script, ScriptFile)> {
        let mut file: ScriptFile = self.file_called(name);
        match file.read() {
            Ok(bytes) => file.bytes = Some(bytes),
            Err(error) => self.writer.disk().notify(about_file(&file.path(), error)),
        }
        Some((Script::new(name, &file.text()?), file))
    }

    fn file_called(&self, name: &str) -> ScriptFile {
        ScriptFile {
            folder: self.folder.clone(),
            name: name.to_owned(),
            bytes: None,
        }
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        let called = |name: &str| self.scripts.iter().position(|it| it.name() == name);
        called(name).or_else(|| called(&self.renamed.iter().rfind(|it| it.0 == name)?.1))
    }

    fn is_saved(&self, index: usize) -> bool {
        self.files[index].lock().text().as_deref() == Some(self.scripts[index].source())
    }

    fn held_names(&self) -> Vec<String> {
        self.scripts.iter().map(|it| it.name().to_owned()).collect()
    }

    fn taken_names(&self) -> Vec<String> {
        [self.held_names(), names_in(&self.folder)].concat()
    }

    fn add_unsaved(&mut self, name: &str, source: &str) -> usize {
        let name: String = names::unused(name, &self.taken_names());
        self.push(Script::new(&name, source), self.file_called(&name));
        self.scripts.len() - 1
    }

    fn push(&mut self, script: Script, file: ScriptFile) {
        self.scripts.push(script);
        self.files.push(SharedFile(Arc::new(Mutex::new(file))));
    }

    fn remove(&mut self, index: usize) {
        let script: Script = self.scripts.remove(index);
        self.files.remove(index);
        let is_gone = |name: &str| name == script.name();
        self.renamed.retain(|it| !is_gone(&it.0) && !is_gone(&it.1));
    }

    fn follow_file_name(&mut self, index: usize) {
        let new: String = self.files[index].lock().name.clone();
        let old: String = self.scripts[index].name().to_owned();
        if old == new {
            return;
        }
        self.scripts[index] = Script::new(&new, self.scripts[index].source());
        for (_, now) in self.renamed.iter_mut().filter(|it| it.1 == old) {
            now.clone_from(&new);
        }
        self.renamed.push((old, new));
    }

    fn save(&self, index: usize) {
        let shared: SharedFile = self.files[index].clone();
        let text: String = self.scripts[index].source().to_owned();
        let taken: Vec<String> = self.held_names();
        self.writer.later(move |disk| {
            let mut file: ScriptFile = shared.get();
            disk.locked(|| file.write(&text, &taken, disk));
            *shared.lock() = file;
        });
    }
}
