//! What it takes to turn one version of a pack into another, in as little memory as they differ by.
//!
//! Each kind of value keeps one promise: `from.patched(&from.patch_to(&target)) == target`.

mod fields;
mod grid;
mod level;
mod list;
mod pack;
mod realm;
mod text;

/// A value that can be rebuilt from another version of itself.
pub trait Patchable: Clone + PartialEq {
    type Patch: PartialEq;

    fn patch_to(&self, target: &Self) -> Self::Patch;

    /// `self` is the version that the patch was made from.
    #[must_use]
    fn patched(&self, patch: &Self::Patch) -> Self;
}

/// A patch that takes no room if nothing differs.
#[derive(PartialEq)]
pub struct Difference<T: Patchable>(Option<Box<T::Patch>>);

impl<T: Patchable> Difference<T> {
    pub fn between(from: &T, target: &T) -> Self {
        Self((from != target).then(|| Box::new(from.patch_to(target))))
    }

    pub fn applied_to(&self, from: &T) -> T {
        match &self.0 {
            Some(patch) => from.patched(patch),
            None => from.clone(),
        }
    }
}
