//! A pack being edited, with unlimited undo.

use std::sync::Arc;

use super::dressing::dressed;
use super::history::{History, UndoGroup, Version};
use super::{Entry, FoundPar, Pack};
use crate::worlds::{Level, WorldKind};

/// The title of a level that nobody has named.
const UNTITLED: &str = "Untitled";

/// A pack being edited, and its history. It always has at least one level.
pub struct Draft {
    now: Version,
    history: History,
    /// Counts the changes, undo and redo among them.
    revision: u64,
}

impl Draft {
    pub fn new(mut pack: Arc<Pack>, index: usize) -> Self {
        if pack.entries.is_empty() {
            Arc::make_mut(&mut pack)
                .entries
                .push(Entry::new(UNTITLED, WorldKind::Sokoban.blank()));
        }
        let now: Version = Version {
            index: index.min(pack.entries.len() - 1),
            pack: dressed(pack),
        };
        Self {
            now,
            history: History::default(),
            revision: 0,
        }
    }

    pub fn pack(&self) -> &Arc<Pack> {
        &self.now.pack
    }

    pub fn index(&self) -> usize {
        self.now.index
    }

    pub fn entry(&self) -> &Entry {
        &self.now.pack.entries[self.now.index]
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn select(&mut self, index: usize) {
        self.history.end_group(&self.now);
        self.now.index = index.min(self.now.pack.entries.len() - 1);
    }

    /// `change` gets the pack and the index of the level in hand.
    pub fn change(&mut self, group: UndoGroup, change: impl FnOnce(&mut Pack, &mut usize)) {
        let mut pack: Pack = Pack::clone(&self.now.pack);
        let mut index: usize = self.now.index;
        change(&mut pack, &mut index);
        if pack == *self.now.pack || pack.entries.is_empty() {
            return;
        }
        let new: Version = Version {
            index: index.min(pack.entries.len() - 1),
            pack: dressed(Arc::new(pack)),
        };
        let old: Version = std::mem::replace(&mut self.now, new);
        self.history.record(group, old, &self.now);
        self.revision += 1;
    }

    /// The par and the solutions go, unless the level still plays the same.
    pub fn set_level(&mut self, group: UndoGroup, level: Level) {
        self.change(group, |pack, &mut index| {
            let entry: &mut Entry = &mut pack.entries[index];
            if (entry.par.is_some() || !entry.solutions.is_empty())
                && !entry.level.as_ref().is_ok_and(|old| old.plays_like(&level))
            {
                entry.par = None;
                entry.is_par_unproved = false;
                entry.solutions.clear();
            }
            entry.world = level.kind();
            entry.level = Ok(level);
        });
    }

    /// Adds levels after the one in hand, or in its place if nothing was put in that yet.
    pub fn add(&mut self, entries: Vec<Entry>) {
        self.change(UndoGroup::Alone, |pack, index| {
            let end: usize = *index + 1;
            if !is_untouched(&pack.entries[*index]) {
                *index = end;
            }
            pack.entries.splice(*index..end, entries);
        });
    }

    pub fn duplicate(&mut self) {
        self.change(UndoGroup::Alone, |pack, index| {
            let copy: Entry = Entry {
                title: format!("{} copy", pack.entries[*index].title),
                ..pack.entries[*index].clone()
            };
            *index += 1;
            pack.entries.insert(*index, copy);
        });
    }

    pub fn delete(&mut self) {
        self.change(UndoGroup::Alone, |pack, &mut index| {
            let removed: Entry = pack.entries.remove(index);
            if pack.entries.is_empty() {
                pack.entries
                    .push(Entry::new(UNTITLED, removed.world.blank()));
            }
        });
    }

    pub fn shift(&mut self, places: isize) {
        self.change(UndoGroup::Alone, |pack, index| {
            let to: usize = index
                .saturating_add_signed(places)
                .min(pack.entries.len() - 1);
            pack.entries.swap(*index, to);
            *index = to;
        });
    }

    /// The solver's par is a fact about the level, not a step to undo. True if it was news.
    pub fn note_par(&mut self, par: FoundPar) -> bool {
        let is_news: bool = self.entry().is_bettered_by(par);
        if is_news {
            Arc::make_mut(&mut self.now.pack).entries[self.now.index].set_par(par);
        }
        is_news
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        if self.history.undo(&mut self.now) {
            self.revision += 1;
        }
    }

    pub fn redo(&mut self) {
        if self.history.redo(&mut self.now) {
            self.revision += 1;
        }
    }
}

/// Nothing has been drawn on it or typed about it.
fn is_untouched(entry: &Entry) -> bool {
    entry.level == Ok(entry.world.blank())
        && ["", UNTITLED].contains(&entry.title.trim())
        && entry.note.trim().is_empty()
        && entry.author.trim().is_empty()
        && entry.agents.is_empty()
}
