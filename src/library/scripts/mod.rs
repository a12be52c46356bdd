//! The user's heuristics, kept as plain `.rhai` files in a folder for each world.

mod file;
mod names;
mod shelf;

pub use names::{LONGEST_NAME, NameError};
pub use shelf::ScriptShelf;

use super::Writer;
use crate::own::Script;
use crate::worlds::WorldKind;

/// Every world's scripts.
pub struct SavedScripts([ScriptShelf; WorldKind::ALL.len()]);

impl SavedScripts {
    pub(super) fn open(writer: &Writer) -> Self {
        Self(WorldKind::ALL.map(|world| ScriptShelf::open(world, writer.clone())))
    }

    pub fn of(&self, world: WorldKind) -> &[Script] {
        self.shelf(world).scripts()
    }

    pub fn shelf(&self, world: WorldKind) -> &ScriptShelf {
        &self.0[world as usize]
    }

    pub fn shelf_mut(&mut self, world: WorldKind) -> &mut ScriptShelf {
        &mut self.0[world as usize]
    }

    /// Takes in what was changed outside the game.
    pub fn refresh(&mut self) {
        self.0.iter_mut().for_each(ScriptShelf::refresh);
    }

    /// Whether a script had to be saved under another name, and is still listed by its old one.
    pub fn has_clashed(&self) -> bool {
        self.0.iter().any(ScriptShelf::has_clashed)
    }
}
