//! Work that runs beside the frame, on a thread of its own.

use std::sync::mpsc::{Receiver, channel};

use crate::search::Budget;

/// Dropping a job cancels it.
pub struct Job<T> {
    pub budget: Budget,
    result: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(budget: Budget, work: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        let ((sender, result), shared) = (channel(), budget.clone());
        std::thread::spawn(move || _ = sender.send(work(&shared)));
        Self { budget, result }
    }

    /// Takes the result and empties the slot, if the job in it has finished.
    pub fn collect(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}
