//! The patch for a list: the target, as stretches of the version in hand and items that it lacks.

use std::ops::Range;

use super::{Difference, Patchable};

/// Something that lists are made of.
pub trait Member: Patchable {
    /// The item of `from` that `target[index]` is most likely a version of. A poor guess makes a
    /// patch larger, and never wrong.
    fn source_of(from: &[Self], target: &[Self], index: usize) -> Option<usize> {
        let is_equal = |&place: &usize| from[place] == target[index];
        nearby(from, target, index)
            .find(is_equal)
            .or((from.len() == target.len()).then_some(index))
    }
}

/// Where `target[index]` is in `from`, if one stretch was added or removed, or neighbours swapped.
pub fn nearby<T>(from: &[T], target: &[T], index: usize) -> impl Iterator<Item = usize> {
    let from_the_end: Option<usize> = (index + from.len()).checked_sub(target.len());
    let moved = [from_the_end, index.checked_sub(1), Some(index + 1)];
    let others = moved.into_iter().flatten().filter(move |&at| at != index);
    std::iter::once(index)
        .chain(others)
        .filter(|&place| place < from.len())
}

#[derive(PartialEq)]
pub enum Piece<T: Patchable> {
    /// These items, each with the same difference, which is mostly none.
    Taken(Range<usize>, Difference<T>),
    New(Box<T>),
}

impl<T: Member> Patchable for Vec<T> {
    type Patch = Box<[Piece<T>]>;

    fn patch_to(&self, target: &Self) -> Self::Patch {
        let mut pieces: Vec<Piece<T>> = Vec::new();
        let mut next: usize = 0;
        for (index, item) in target.iter().enumerate() {
            if self.get(next) == Some(item) {
                take(&mut pieces, next, Difference(None));
                next += 1;
            } else if let Some(source) = T::source_of(self, target, index) {
                let difference: Difference<T> = Difference::between(&self[source], item);
                take(&mut pieces, source, difference);
                next = source + 1;
            } else {
                pieces.push(Piece::New(Box::new(item.clone())));
            }
        }
        pieces.into()
    }

    fn patched(&self, pieces: &Self::Patch) -> Self {
        let mut items: Vec<T> = Vec::with_capacity(pieces.iter().map(Piece::count).sum());
        for piece in pieces {
            match piece {
                Piece::Taken(stretch, difference) => {
                    let taken = self[stretch.clone()].iter();
                    items.extend(taken.map(|item| difference.applied_to(item)));
                }
                Piece::New(item) => items.push(T::clone(item)),
            }
        }
        items
    }
}

impl<T: Patchable> Piece<T> {
    fn count(&self) -> usize {
        match self {
            Piece::Taken(stretch, _) => stretch.len(),
            Piece::New(_) => 1,
        }
    }
}

/// Lengthens the last piece if it can. So unpinning every room of a map is one piece.
fn take<T: Patchable>(pieces: &mut Vec<Piece<T>>, source: usize, difference: Difference<T>) {
    match pieces.last_mut() {
        Some(Piece::Taken(stretch, last)) if stretch.end == source && *last == difference => {
            stretch.end += 1;
        }
        _ => pieces.push(Piece::Taken(source..source + 1, difference)),
    }
}
