//! The patch for text: what lies between the start and the end that two versions share.

use std::ops::Range;

use super::Patchable;

#[derive(PartialEq)]
pub struct TextPatch {
    replaced: Range<usize>,
    text: Box<str>,
}

impl Patchable for String {
    type Patch = TextPatch;

    fn patch_to(&self, target: &Self) -> TextPatch {
        let start: usize = shared_bytes(self.chars(), target.chars());
        let end: usize = shared_bytes(self[start..].chars().rev(), target[start..].chars().rev());
        TextPatch {
            replaced: start..self.len() - end,
            text: target[start..target.len() - end].into(),
        }
    }

    fn patched(&self, patch: &TextPatch) -> Self {
        let before: &str = &self[..patch.replaced.start];
        let after: &str = &self[patch.replaced.end..];
        [before, &patch.text, after].concat()
    }
}

fn shared_bytes(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other)
        .take_while(|(one, other)| one == other)
        .map(|(letter, _)| letter.len_utf8())
        .sum()
}
