//! Compact stores that number what they hold.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 256;

/// A hash table of ids whose keys live elsewhere.
///
/// It is sharded because one rehash of millions of entries would overrun a deadline or a cancel.
/// Each entry keeps 32 bits of its hash, so that growing never has to look at the keys.
pub struct IdTable {
    shards: Vec<HashTable<(u32, u32)>>,
    len: usize,
}

impl Default for IdTable {
    fn default() -> Self {
        Self {
            shards: vec![HashTable::new(); SHARDS],
            len: 0,
        }
    }
}

impl IdTable {
    fn split(key: impl Hash) -> (usize, u32) {
        let hash = FxBuildHasher.hash_one(key);
        ((hash >> 32) as usize % SHARDS, hash as u32)
    }

    fn spread(short: u32) -> u64 {
        u64::from(short).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    #[inline]
    pub fn find(&self, key: impl Hash, is_it: impl Fn(u32) -> bool) -> Option<u32> {
        let (shard, short) = Self::split(key);
        self.shards[shard]
            .find(Self::spread(short), |&(held, id)| {
                held == short && is_it(id)
            })
            .map(|entry| entry.1)
    }

    /// Files `id` under `key`, in place of any id for which `is_it` holds.
    #[inline]
    pub fn put(&mut self, key: impl Hash, id: u32, is_it: impl Fn(u32) -> bool) {
        let (shard, short) = Self::split(key);
        let same = |&(held, id): &(u32, u32)| held == short && is_it(id);
        self.shards[shard]
            .entry(Self::spread(short), same, |entry| Self::spread(entry.0))
            .insert((short, id));
        self.len += 1;
    }

    /// An upper bound: nine bytes a slot, in tables that have just doubled.
    pub fn bytes(&self) -> usize {
        self.len * 21
    }
}

/// Names one slice of an [`Interner`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SetId(pub u32);

/// Keeps each distinct slice of one length once, so that a state can hold its id and be `Copy`.
pub struct Interner<T> {
    width: usize,
    count: u32,
    items: Vec<T>,
    ids: IdTable,
}

impl<T: Copy + Eq + Hash> Interner<T> {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            count: 0,
            items: Vec::new(),
            ids: IdTable::default(),
        }
    }

    pub fn find(&self, slice: &[T]) -> Option<SetId> {
        self.ids
            .find(slice, |id| self.get(SetId(id)) == slice)
            .map(SetId)
    }

    /// The slice's id, and whether it is new. Ids count up from zero.
    pub fn intern(&mut self, slice: &[T]) -> (SetId, bool) {
        if let Some(id) = self.find(slice) {
            return (id, false);
        }
        self.items.extend_from_slice(slice);
        self.ids.put(slice, self.count, |_| false);
        self.count += 1;
        (SetId(self.count - 1), true)
    }

    pub fn get(&self, id: SetId) -> &[T] {
        &self.items[id.0 as usize * self.width..][..self.width]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.items.as_slice()) + self.ids.bytes()
    }
}
