//! The limits on one estimate that Rhai does not keep itself: time, stack and memory in total.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use rhai::{Array, Dynamic, EvalAltResult, FnPtr, Map, Position};

use super::error::{ScriptError, TOO_DEEP};
use crate::search::Meter;
use crate::text::thousands;

const MOST_STEPS: usize = 1_000_000;
const STEPS_BETWEEN_LOOKS: usize = 128;
/// Half of the smallest stack that a thread has, which is the main one's on Windows.
const MOST_STACK: usize = 512 << 10;
/// In items of 16 bytes. Each use of a value counts, since any use may copy it.
const MOST_ITEMS_HANDLED: usize = 8 << 20;
/// Copying and dropping a value recurse, where no step is counted.
const MOST_NESTING: usize = 32;
const ITEMS_A_RECORD: usize = 32;
const ITEMS_A_FIELD: usize = 8;

pub type Raised = Box<EvalAltResult>;

/// What the running estimate has spent. One thread uses it at a time, but Rhai asks for `Sync`.
pub struct Guard {
    meter: Meter,
    /// Over all estimates, so that many short ones also look at the budget.
    steps: AtomicUsize,
    first_step: AtomicUsize,
    stack_base: AtomicUsize,
    items: AtomicUsize,
    is_halted: AtomicBool,
    /// Kept here because some of Rhai's functions, such as `sort`, swallow errors.
    halt: Mutex<Option<ScriptError>>,
}

impl Guard {
    pub fn new(meter: Meter) -> Self {
        Self {
            meter,
            steps: AtomicUsize::new(0),
            first_step: AtomicUsize::new(0),
            stack_base: AtomicUsize::new(0),
            items: AtomicUsize::new(0),
            is_halted: AtomicBool::new(false),
            halt: Mutex::new(None),
        }
    }

    pub fn begin(&self) {
        self.first_step.store(self.steps.load(Relaxed), Relaxed);
        self.stack_base.store(stack_address(), Relaxed);
        self.items.store(0, Relaxed);
    }

    /// Why the estimate was halted, if it was.
    pub fn end(&self) -> Option<ScriptError> {
        if !self.is_halted.load(Relaxed) {
            return None;
        }
        self.is_halted.store(false, Relaxed);
        let mut halt = self.halt.lock().unwrap_or_else(PoisonError::into_inner);
        halt.take()
    }

    /// Counts one of Rhai's operations, and tells whether the script may go on.
    pub fn step(&self) -> bool {
        let steps: usize = self.steps.load(Relaxed).wrapping_add(1);
        self.steps.store(steps, Relaxed);
        if stack_address().abs_diff(self.stack_base.load(Relaxed)) > MOST_STACK {
            self.halt(ScriptError::new(TOO_DEEP));
        }
        if steps.wrapping_sub(self.first_step.load(Relaxed)) > MOST_STEPS {
            self.halt(ScriptError::new(format!(
                "one estimate took over {} steps; does a loop never end?",
                thousands(MOST_STEPS as u64)
            )));
        }
        if steps.is_multiple_of(STEPS_BETWEEN_LOOKS)
            && let Err(stop) = self.meter.check()
        {
            self.halt(stop.into());
        }
        !self.is_halted.load(Relaxed)
    }

    /// Allows for this many copies of a value.
    pub fn charge_for(&self, value: &Dynamic, copies: usize) -> Result<(), Raised> {
        match items_in(value, MOST_NESTING) {
            Some(items) => self.charge(items.saturating_mul(copies)),
            None => Err(self.raise("lists, records or closures are nested too deeply")),
        }
    }

    pub fn charge(&self, items: usize) -> Result<(), Raised> {
        let total: usize = self.items.load(Relaxed).saturating_add(items);
        self.items.store(total, Relaxed);
        if total > MOST_ITEMS_HANDLED {
            return Err(self.raise("one estimate handles too much data; use smaller lists"));
        }
        Ok(())
    }

    fn halt(&self, error: ScriptError) {
        self.is_halted.store(true, Relaxed);
        let mut halt = self.halt.lock().unwrap_or_else(PoisonError::into_inner);
        halt.get_or_insert(error);
    }

    /// An error that `try` cannot catch.
    fn raise(&self, cause: &str) -> Raised {
        self.halt(ScriptError::new(cause));
        EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into()
    }
}

fn stack_address() -> usize {
    let marker: u8 = 0;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}

/// The size of a copy, or `None` if the value is nested deeper than `levels`.
fn items_in(value: &Dynamic, levels: usize) -> Option<usize> {
    let inside = |inner: &Dynamic| items_in(inner, levels.checked_sub(1)?);
    let held: usize = if value.is_int() || value.is_float() {
        0
    } else if value.is_array() {
        let items = value.read_lock::<Array>()?;
        items.iter().map(inside).sum::<Option<usize>>()?
    } else if value.is_map() {
        let fields = value.read_lock::<Map>()?;
        let field = |(name, inner): (&str, &Dynamic)| {
            Some(ITEMS_A_FIELD + name.len() / 16 + inside(inner)?)
        };
        let each = fields.iter().map(|(name, inner)| field((name, inner)));
        ITEMS_A_RECORD + each.sum::<Option<usize>>()?
    } else if value.is_fnptr() {
        let closure = value.read_lock::<FnPtr>()?;
        ITEMS_A_FIELD + closure.iter_curry().map(inside).sum::<Option<usize>>()?
    } else {
        let text = value.as_immutable_string_ref();
        text.map_or(0, |text| text.len() / 16)
    };
    Some(1 + held)
}
