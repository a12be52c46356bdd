//! Ctrl+C while users' programs run. Each has a process group of its own, which the terminal's
//! signal does not reach.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::own::program::end_all;

/// What a shell reports of a command that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Only for a command that runs programs, so that a signal ends the others as it does any process.
pub fn end_programs_on_signal() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| {
        IS_ENDING.store(true, SeqCst);
        end_all();
        std::process::exit(INTERRUPTED);
    })
}

/// Never returns after a signal: a program that we ended ourselves must not be reported as failed.
pub fn halt_if_signalled() {
    while IS_ENDING.load(SeqCst) {
        std::thread::park();
    }
}
