//! The progress on every level, each read from its file when it is first wanted.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::{FoundPar, Progress, Win, Writer};
use crate::play::SavedAttempt;
use crate::worlds::LevelKey;
use crate::worlds::wumpus::{Chalk, Lapse, Logbook};

type Cache = FxHashMap<LevelKey, Arc<Progress>>;

/// The wins and the attempts of every level. A clone is the same records, for another thread.
#[derive(Clone)]
pub struct Records {
    writer: Writer,
    /// Behind a lock because drawing, which has only shared access, is often the first to ask.
    cache: Arc<Mutex<Cache>>,
}

impl Records {
    pub(super) fn new(writer: Writer) -> Self {
        Self {
            writer,
            cache: Arc::default(),
        }
    }

    pub fn progress(&self, key: LevelKey) -> Arc<Progress> {
        let load = || Arc::new(self.writer.disk().load(&file(key)).unwrap_or_default());
        self.cache().entry(key).or_insert_with(load).clone()
    }

    /// Returns once the win is on the disk. The stored attempt stays as it is.
    pub fn record_win(&mut self, key: LevelKey, win: Win) {
        self.change(key, move |progress| progress.record(&win));
        self.writer.wait();
    }

    pub fn forget_solution(&mut self, key: LevelKey, win: Win) {
        self.change(key, move |progress| progress.forget(&win));
    }

    /// A par is only ever lowered, or proved.
    pub fn record_par(&mut self, key: LevelKey, par: FoundPar) {
        self.change(key, move |progress| {
            let known = progress.found_par.into_iter().chain([par]);
            progress.found_par = known.min_by_key(|par| (par.moves, !par.is_proved));
        });
    }

    /// `from` is the attempt as the caller opened or last saved it.
    pub fn change_attempt(&mut self, key: LevelKey, from: SavedAttempt, to: SavedAttempt) {
        self.change(key, move |progress| progress.change_attempt(&from, &to));
    }

    pub fn extend_logbook(&mut self, key: LevelKey, logbook: Logbook) {
        self.change(key, move |progress| progress.logbook.merge(&logbook));
    }

    pub fn note_lapse(&mut self, key: LevelKey, lapse: Lapse) {
        self.change(key, move |progress| progress.logbook.note(lapse));
    }

    pub fn change_chalk(&mut self, key: LevelKey, from: Chalk, to: Chalk) {
        self.change(key, move |progress| progress.chalk.change(&from, &to));
    }

    /// The change is made again to what the file holds by then, which another copy of the game may
    /// have written.
    fn change(&mut self, key: LevelKey, change: impl Fn(&mut Progress) + Send + 'static) {
        let before: Arc<Progress> = self.progress(key);
        let mut after: Progress = Progress::clone(&before);
        change(&mut after);
        if after == *before {
            return;
        }
        self.cache().insert(key, Arc::new(after));
        self.writer.later(move |disk| {
            disk.update(&file(key), |stored: Option<Progress>| {
                let mut progress: Progress = stored.unwrap_or_else(|| Progress::clone(&before));
                change(&mut progress);
                progress
            });
        });
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn file(key: LevelKey) -> String {
    format!("progress/{key}")
}
