//! The levels that are listed, whether they are a shelved pack's or an endless one's.

use std::sync::Arc;

use bevy::ecs::query::QueryData;

use super::choice::Chosen;
use super::endless::NextLevels;
use crate::library::{LevelId, Pack, Shelves};

/// The chosen pack, to be looked up.
#[derive(QueryData)]
pub struct Listing {
    pub chosen: &'static Chosen,
    pub endless: Option<&'static NextLevels>,
}

impl ListingItem<'_, '_> {
    pub fn pack<'a>(&'a self, shelves: &'a Shelves) -> Option<&'a Arc<Pack>> {
        match self.endless {
            Some(endless) => Some(&endless.pack),
            None => shelves.pack(self.chosen.id()?),
        }
    }

    /// Endless levels count before they are made.
    pub fn count(&self, shelves: &Shelves) -> usize {
        match self.endless {
            Some(endless) => endless.recipes.len(),
            None => self.pack(shelves).map_or(0, |pack| pack.entries.len()),
        }
    }

    pub fn level(&self, index: usize) -> Option<LevelId> {
        match self.endless {
            Some(endless) => endless.recipes.get(index).copied().map(LevelId::endless),
            None => self.chosen.id().map(|id| LevelId {
                pack: id.clone(),
                index,
            }),
        }
    }
}
