//! Finding a level, and its neighbours. Nothing here generates one.

use super::Shelves;
use crate::library::{Bookmark, Entry, LevelId, Pack, PackId};
use crate::worlds::Recipe;

impl Shelves {
    pub fn entry(&self, level: &LevelId) -> Option<&Entry> {
        self.pack(&level.pack)?.entries.get(level.index)
    }

    /// The nearest level after this one that can be played.
    pub fn level_after(&self, level: &LevelId) -> Option<LevelId> {
        if let PackId::Endless(recipe) = level.pack {
            return endless_neighbour(recipe, 1);
        }
        let count: usize = self.pack(&level.pack)?.entries.len();
        self.first_playable(&level.pack, level.index + 1..count)
    }

    /// The nearest level before this one that can be played.
    pub fn level_before(&self, level: &LevelId) -> Option<LevelId> {
        if let PackId::Endless(recipe) = level.pack {
            return endless_neighbour(recipe, -1);
        }
        self.first_playable(&level.pack, (0..level.index).rev())
    }

    /// The level that a bookmark names, wherever in its pack it is by now.
    pub fn bookmarked(&self, bookmark: &Bookmark) -> Option<LevelId> {
        if let PackId::Endless(recipe) = bookmark.pack {
            return Some(LevelId::endless(recipe));
        }
        let pack: &Pack = self.pack(&bookmark.pack)?;
        let is_bookmarked = |&index: &usize| {
            pack.entries
                .get(index)
                .and_then(|entry| entry.playable().ok())
                .is_some_and(|level| level.key().to_string() == bookmark.level)
        };
        let index: usize = std::iter::once(bookmark.index)
            .chain(0..pack.entries.len())
            .find(is_bookmarked)?;
        Some(LevelId {
            pack: bookmark.pack.clone(),
            index,
        })
    }

    fn first_playable(
        &self,
        id: &PackId,
        mut indices: impl Iterator<Item = usize>,
    ) -> Option<LevelId> {
        let pack: &Pack = self.pack(id)?;
        let index: usize = indices.find(|&index| {
            pack.entries
                .get(index)
                .is_some_and(|entry| entry.playable().is_ok())
        })?;
        Some(LevelId {
            pack: id.clone(),
            index,
        })
    }
}

fn endless_neighbour(recipe: Recipe, step: i64) -> Option<LevelId> {
    let seed: u64 = recipe.seed.checked_add_signed(step)?;
    Some(LevelId::endless(Recipe { seed, ..recipe }))
}
