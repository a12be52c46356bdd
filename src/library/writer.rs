//! Writes go in order to a thread of their own, so that a slow disk costs no frame.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::disk::Disk;
use crate::text::panic_message;

type Write = Box<dyn FnOnce(&Disk) + Send>;

/// A handle on the thread that writes the data folder. Dropping the last one waits for it.
#[derive(Clone)]
pub struct Writer(Arc<Queue>);

struct Queue {
    disk: Disk,
    writes: Sender<Write>,
    backlog: Arc<Backlog>,
}

/// Counts the writes that are queued or running.
#[derive(Default)]
struct Backlog {
    count: Mutex<usize>,
    shrunk: Condvar,
}

impl Backlog {
    fn count(&self) -> MutexGuard<'_, usize> {
        self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_until_empty(&self) {
        drop(self.shrunk.wait_while(self.count(), |count| *count > 0));
    }
}

impl Writer {
    pub(super) fn start(disk: Disk) -> Self {
        let (writes, queued): (Sender<Write>, Receiver<Write>) = channel();
        let backlog: Arc<Backlog> = Arc::default();
        std::thread::spawn({
            let disk: Disk = disk.clone();
            let backlog: Arc<Backlog> = backlog.clone();
            move || write_all(queued, &disk, &backlog)
        });
        Self(Arc::new(Queue {
            disk,
            writes,
            backlog,
        }))
    }

    /// What went wrong with the data folder since the last call.
    pub fn take_notices(&self) -> Vec<String> {
        self.0.disk.take_notices()
    }

    /// No write is queued or running.
    pub fn is_idle(&self) -> bool {
        *self.0.backlog.count() == 0
    }

    /// Blocks until every queued write is done.
    pub fn wait(&self) {
        self.0.backlog.wait_until_empty();
    }

    /// For reading, which does not queue.
    pub(super) fn disk(&self) -> &Disk {
        &self.0.disk
    }

    pub(super) fn later(&self, write: impl FnOnce(&Disk) + Send + 'static) {
        let mut count: MutexGuard<usize> = self.0.backlog.count();
        let is_queued: bool = self.0.writes.send(Box::new(write)).is_ok();
        *count += usize::from(is_queued);
    }

    /// Waits for a write, and so for all those before it. `None` if it failed.
    pub(super) fn now<T: Send + 'static>(
        &self,
        write: impl FnOnce(&Disk) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let (done, result): (Sender<Option<T>>, Receiver<Option<T>>) = channel();
        self.later(move |disk| _ = done.send(write(disk)));
        self.wait();
        result.try_recv().ok().flatten()
    }
}

fn write_all(queued: Receiver<Write>, disk: &Disk, backlog: &Backlog) {
    for write in queued {
        // The thread must outlive a panic, or later work is lost and quitting waits for ever.
        if let Err(payload) = catch_unwind(AssertUnwindSafe(|| write(disk))) {
            disk.notify(format!("Saving failed: {}.", panic_message(&*payload)));
        }
        *backlog.count() -= 1;
        backlog.shrunk.notify_all();
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.backlog.wait_until_empty();
    }
}
