//! The steps to undo and to redo. Each holds only how its version differs from the next one.

use std::sync::Arc;

use super::Pack;
use super::dressing::dressed;
use super::patch::Difference;

/// Changes made in a row in the same group are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoGroup {
    Alone,
    /// One press, drag and release.
    Stroke(u64),
    /// Typing in one field.
    Field(u64),
    /// The parts of one edit, which began at this revision.
    Parts(u64),
}

/// A pack, and the index of the level in hand.
pub struct Version {
    pub pack: Arc<Pack>,
    pub index: usize,
}

/// The way from one version to another.
struct Step {
    difference: Difference<Pack>,
    index: usize,
}

impl Step {
    fn between(from: &Version, target: &Version) -> Self {
        Self {
            difference: Difference::between(&from.pack, &target.pack),
            index: target.index,
        }
    }

    /// Returns the step that leads back.
    fn take(self, now: &mut Version) -> Step {
        let target: Version = Version {
            pack: dressed(Arc::new(self.difference.applied_to(&now.pack))),
            index: self.index,
        };
        let back: Step = Step::between(&target, now);
        *now = target;
        back
    }
}

#[derive(Default)]
pub struct History {
    before: Vec<Step>,
    after: Vec<Step>,
    /// A group that may go on, with the version that it began from. That is kept whole until the
    /// group ends, so a stroke costs what it changed in the end, and a letter costs nothing.
    open: Option<(UndoGroup, Version)>,
}

impl History {
    pub fn record(&mut self, group: UndoGroup, old: Version, new: &Version) {
        self.after.clear();
        if self.open.as_ref().is_some_and(|(open, _)| *open == group) {
            return;
        }
        self.end_group(&old);
        self.open = Some((group, old));
        if group == UndoGroup::Alone {
            self.end_group(new);
        }
    }

    pub fn end_group(&mut self, now: &Version) {
        if let Some((_, start)) = self.open.take() {
            self.before.push(Step::between(now, &start));
        }
    }

    pub fn can_undo(&self) -> bool {
        self.open.is_some() || !self.before.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.after.is_empty()
    }

    /// False if there was nothing to undo.
    pub fn undo(&mut self, now: &mut Version) -> bool {
        self.end_group(now);
        let Some(step) = self.before.pop() else {
            return false;
        };
        self.after.push(step.take(now));
        true
    }

    /// False if there was nothing to redo.
    pub fn redo(&mut self, now: &mut Version) -> bool {
        let Some(step) = self.after.pop() else {
            return false;
        };
        self.before.push(step.take(now));
        true
    }
}
