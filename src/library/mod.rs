//! Packs of levels: opening any file as one, editing and writing one, and keeping what the player did.

pub mod bundled;
mod disk;
mod draft;
mod native;
mod open;
mod pack;
mod progress;
mod scoreboard;
mod settings;
mod store;
mod write;

pub use draft::{Draft, UndoGroup};
pub use open::{Format, OpenError, decode, open, read_pasted, read_stream};
pub use pack::{Entry, Pack};
pub use progress::{Progress, Win};
pub use scoreboard::{Scoreboard, Stars};
pub use settings::{Bookmark, SPEEDS, Settings};
pub use store::{PackId, Store};
pub use write::{ExportError, export, export_text, level_as_text, write_atomically, write_export};
#[cfg(test)]
pub use {open::read, write::to_text};

use crate::worlds::{Agent, Level};

/// What the game's window opens on.
pub enum Launch {
    WhereLeft,
    /// `level` is the pack's level at `index`, with any change of route.
    Play {
        id: PackId,
        pack: Pack,
        index: usize,
        level: Level,
        agent: Option<Agent>,
    },
    /// A copy of a pack at one of its levels, or else a new pack.
    Edit(Option<(Pack, usize)>),
}
