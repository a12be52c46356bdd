//! Numbers for new rooms, items and zones.

use rustc_hash::FxHashSet;

/// Hands out the positive numbers that are not taken, lowest first.
pub struct FreeIds {
    taken: FxHashSet<i64>,
    last: i32,
}

impl FreeIds {
    pub fn besides(taken: impl Iterator<Item = impl Into<i64>>) -> Self {
        Self {
            taken: taken.map(Into::into).collect(),
            last: 0,
        }
    }

    pub fn take(&mut self) -> i32 {
        self.last += 1;
        while self.taken.contains(&i64::from(self.last)) {
            self.last += 1;
        }
        self.last
    }
}
