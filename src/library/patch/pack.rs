//! The patches for a pack and its entries.

use super::fields::patch_fields;
use super::list::{Member, nearby};
use super::{Difference, Patchable};
use crate::library::{Entry, Pack, PackSolution};
use crate::text::ReadError;
use crate::worlds::Level;

patch_fields!(PackPatch for Pack {
    title: String,
    author: String,
    note: String,
    is_unaided: bool,
    entries: Vec<Entry>,
});

patch_fields!(SolutionPatch for PackSolution {
    name: String,
    plan: String,
});

impl Member for PackSolution {}

#[derive(PartialEq)]
pub struct EntryPatch {
    title: Difference<String>,
    author: Difference<String>,
    note: Difference<String>,
    solutions: Difference<Vec<PackSolution>>,
    intended: Difference<Option<String>>,
    level: Difference<Result<Level, ReadError>>,
    /// The target with the fields above left empty. The par is among those kept even if they are
    /// equal, because the solver may yet give one to the level in hand, and it fits no other.
    rest: Entry,
}

impl Patchable for Entry {
    type Patch = EntryPatch;

    fn patch_to(&self, target: &Self) -> EntryPatch {
        EntryPatch {
            title: Difference::between(&self.title, &target.title),
            author: Difference::between(&self.author, &target.author),
            note: Difference::between(&self.note, &target.note),
            solutions: Difference::between(&self.solutions, &target.solutions),
            intended: Difference::between(&self.intended, &target.intended),
            level: Difference::between(&self.level, &target.level),
            rest: Entry {
                title: String::new(),
                author: String::new(),
                note: String::new(),
                solutions: Vec::new(),
                intended: None,
                level: Err(ReadError::new("")),
                ..target.clone()
            },
        }
    }

    fn patched(&self, patch: &EntryPatch) -> Self {
        Entry {
            title: patch.title.applied_to(&self.title),
            author: patch.author.applied_to(&self.author),
            note: patch.note.applied_to(&self.note),
            solutions: patch.solutions.applied_to(&self.solutions),
            intended: patch.intended.applied_to(&self.intended),
            level: patch.level.applied_to(&self.level),
            ..patch.rest.clone()
        }
    }
}

impl Member for Entry {
    /// An entry that moved, else one with the same level, as a duplicate has, else one edited.
    fn source_of(from: &[Self], target: &[Self], index: usize) -> Option<usize> {
        let wanted: &Entry = &target[index];
        let twins = nearby(from, target, index).filter(|&place| from[place].level == wanted.level);
        twins
            .min_by_key(|&place| from[place] != *wanted)
            .or((from.len() == target.len()).then_some(index))
    }
}
