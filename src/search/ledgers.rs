//! Long rows of counts that differ from each other in few places, kept once each.

use super::{Interner, SetId};

const BITS: u32 = 3;
const WIDTH: usize = 1 << BITS;

/// Each row is a tree that shares its branches with the other rows. So changing one count costs
/// a few dozen bytes however long the row is, and equal rows have the same id.
pub struct Ledgers {
    /// A leaf holds counts, and any other branch holds the ids of those below it.
    branches: Interner<u32>,
    /// The levels of branches above the leaves.
    height: u32,
}

impl Ledgers {
    /// A store for rows as long as `first`, and the id of that row.
    pub fn new(first: &[u32]) -> (Self, SetId) {
        let mut branches: Interner<u32> = Interner::new(WIDTH);
        let mut level: Vec<u32> = first.to_vec();
        let mut height: u32 = 0;
        loop {
            level.resize(level.len().max(1).next_multiple_of(WIDTH), 0);
            level = level
                .chunks(WIDTH)
                .map(|branch| branches.intern(branch).0.0)
                .collect();
            if let [root] = level[..] {
                return (Self { branches, height }, SetId(root));
            }
            height += 1;
        }
    }

    pub fn get(&self, row: SetId, index: usize) -> u32 {
        (0..=self.height).rev().fold(row.0, |branch, level| {
            self.branches.get(SetId(branch))[digit(index, level)]
        })
    }

    /// The row that has `count` at `index`, and is otherwise the same.
    pub fn with(&mut self, row: SetId, index: usize, count: u32) -> SetId {
        SetId(self.rewrite(row.0, self.height, index, count))
    }

    fn rewrite(&mut self, branch: u32, level: u32, index: usize, count: u32) -> u32 {
        let mut entries: [u32; WIDTH] = [0; WIDTH];
        entries.copy_from_slice(self.branches.get(SetId(branch)));
        let at: usize = digit(index, level);
        entries[at] = match level {
            0 => count,
            _ => self.rewrite(entries[at], level - 1, index, count),
        };
        self.branches.intern(&entries).0.0
    }

    pub fn bytes(&self) -> usize {
        self.branches.bytes()
    }
}

fn digit(index: usize, level: u32) -> usize {
    (index >> (BITS * level)) % WIDTH
}
