//! The screens, and the ways into each.

mod edit;
mod levels;
mod play;
mod race;
mod remote;
mod title;
mod tournament;

use std::sync::Arc;

pub use levels::levels;
pub use remote::remote;
pub use tournament::tournament;

use super::shell::{Screen, Shell};
use crate::library::{Entry, Launch, Pack, PackId};
use crate::worlds::{Recipe, with_world};

/// A level, and the pack that it is in.
#[derive(Clone)]
pub struct Origin {
    /// `None` for a playtest, of which nothing is recorded.
    pub id: Option<PackId>,
    pub pack: Arc<Pack>,
    pub index: usize,
}

impl Origin {
    pub fn endless(recipe: Recipe) -> Self {
        let pack = Pack {
            title: format!("Endless {}", recipe.world.name()),
            ..Pack::of(vec![Entry::generated(recipe)])
        };
        Self {
            id: Some(PackId::Endless(recipe)),
            pack: Arc::new(pack),
            index: 0,
        }
    }

    /// Whether another level follows, without making it.
    pub fn has_next(&self) -> bool {
        matches!(self.id, Some(PackId::Endless(_))) || self.neighbour(true).is_some()
    }

    pub fn entry(&self) -> &Entry {
        &self.pack.entries[self.index]
    }

    /// The nearest level before or after this one that can be played.
    pub fn neighbour(&self, is_after: bool) -> Option<Self> {
        if let Some(PackId::Endless(recipe)) = self.id {
            return Some(Self::endless(Recipe {
                seed: recipe
                    .seed
                    .checked_add_signed(if is_after { 1 } else { -1 })?,
                ..recipe
            }));
        }
        let is_playable = |&index: &usize| self.pack.entries[index].playable().is_ok();
        let index = if is_after {
            (self.index + 1..self.pack.entries.len()).find(is_playable)
        } else {
            (0..self.index).rfind(is_playable)
        }?;
        self.id.is_some().then(|| Self {
            index,
            ..self.clone()
        })
    }

    pub fn bookmarked(shell: &Shell) -> Option<Self> {
        let bookmark = shell.store.settings.bookmark.as_ref()?;
        if let PackId::Endless(recipe) = bookmark.pack {
            return Some(Self::endless(recipe));
        }
        let pack = shell.store.pack(&bookmark.pack)?.clone();
        let is_it = |&index: &usize| {
            pack.entries
                .get(index)
                .and_then(|entry| entry.playable().ok())
                .is_some_and(|level| level.key().to_string() == bookmark.level)
        };
        let index = std::iter::once(bookmark.index)
            .chain(0..pack.entries.len())
            .find(is_it)?;
        Some(Self {
            id: Some(bookmark.pack.clone()),
            pack,
            index,
        })
    }
}

/// The level as it was left. If it cannot be played, a notice says why.
pub fn play(origin: Origin, shell: &mut Shell) -> Option<Box<dyn Screen>> {
    let level = origin
        .entry()
        .playable()
        .cloned()
        .map_err(|error| {
            shell
                .notices
                .refuse(format!("This level cannot be played: {error}."))
        })
        .ok()?;
    Some(with_world!(level, world => Box::new(play::Play::new(origin, world, shell))))
}

/// The stack of screens that the window opens with.
pub fn opening(launch: Launch, shell: &mut Shell) -> Vec<Box<dyn Screen>> {
    let mut screens = vec![title::title()];
    match launch {
        Launch::WhereLeft => {
            let was_playing = shell
                .store
                .settings
                .bookmark
                .as_ref()
                .is_some_and(|bookmark| bookmark.is_open);
            if let Some(origin) = was_playing.then(|| Origin::bookmarked(shell)).flatten() {
                screens.push(levels(origin.id.clone()));
                screens.extend(play(origin, shell));
            }
        }
        Launch::Edit(None) => screens.push(edit::edit_new()),
        Launch::Edit(Some((pack, index))) => {
            screens.push(edit::edit(None, &Arc::new(pack), index, shell))
        }
        Launch::Play {
            id,
            pack,
            index,
            level,
            agent,
        } => {
            let origin = Origin {
                id: Some(id.clone()),
                pack: Arc::new(pack),
                index,
            };
            shell.store.shelve(&id, origin.pack.clone());
            screens.push(levels(Some(id)));
            screens.push(with_world!(level, world => Box::new(play::Play::new(origin, world, shell).started_afresh(agent))));
        }
    }
    screens
}
