//! The queue of a feature-space search. Each entry is filed in the cell that its features name, and
//! the cells take turns, so that no kind of progress can starve another.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// Lower is better.
pub type Features = u64;

/// How the cells stand before a turn.
#[derive(Clone, Copy)]
pub struct Survey {
    pub cells: usize,
    /// The best cells, as far as there are any, each with its count of entries.
    pub best: [(Features, usize); 3],
    pub is_best_cells_turn: bool,
}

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

    pub fn survey(&self) -> Survey {
        let mut sizes = self.cells.iter().map(|(&cell, heap)| (cell, heap.len()));
        Survey {
            cells: self.cells.len(),
            best: std::array::from_fn(|_| sizes.next().unwrap_or_default()),
            is_best_cells_turn: self.turn.is_multiple_of(2),
        }
    }

    pub fn len_of(&self, cell: Features) -> usize {
        self.cells.get(&cell).map_or(0, BinaryHeap::len)
    }

    pub fn least_in(&self, cell: Features) -> Option<&T> {
        let Reverse(entry) = self.cells.get(&cell)?.peek()?;
        Some(entry)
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
