//! The queue of a feature-space search. Each entry is filed in the cell that its features name, and
//! the cells take turns, so that no kind of progress can starve another.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// Lower is better.
pub type Features = u64;

/// A priority queue for each cell of the feature space.
pub struct Cells<T> {
    cells: BTreeMap<Features, BinaryHeap<Reverse<T>>>,
    /// The cell that had the last ordinary turn.
    last: Features,
    turn: u64,
    pub len: usize,
}

impl<T: Ord> Cells<T> {
    pub fn new() -> Self {
        Self {
            cells: BTreeMap::new(),
            last: 0,
            turn: 0,
            len: 0,
        }
    }

    pub fn push(&mut self, cell: Features, entry: T) {
        self.cells.entry(cell).or_default().push(Reverse(entry));
        self.len += 1;
    }

    /// The least entry of the cell whose turn it is. Every second turn is the best cell's.
    pub fn pop(&mut self) -> Option<(Features, T)> {
        self.turn += 1;
        let mut cell = *self.cells.first_key_value()?.0;
        if self.turn.is_multiple_of(2) {
            cell = self
                .cells
                .range(self.last + 1..)
                .next()
                .map_or(cell, |(next, _)| *next);
            self.last = cell;
        }
        let heap = self.cells.get_mut(&cell)?;
        let Reverse(entry) = heap.pop()?;
        if heap.is_empty() {
            self.cells.remove(&cell);
        }
        self.len -= 1;
        Some((cell, entry))
    }
}
