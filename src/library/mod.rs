//! Packs of levels: opening, editing and writing them, and keeping what the player did.

mod areas;
pub mod bundled;
mod decoding;
mod disk;
mod draft;
mod dressing;
pub mod expansions;
mod history;
mod ids;
mod key_labels;
mod native;
mod open;
mod pack;
mod pack_file;
mod patch;
mod progress;
mod proof;
mod reading;
mod records;
mod scoreboard;
pub mod scripts;
mod settings;
mod settings_file;
mod sharing;
mod shelves;
mod slide_size;
mod spreadsheet;
mod standing;
pub mod starter;
mod store;
mod stored;
mod titles;
mod win;
mod write;
mod writer;

pub use crate::text::decode;
pub use draft::Draft;
pub use dressing::dress_level;
pub use history::UndoGroup;
pub use ids::{LevelId, PackId};
pub use open::{Format, Opened, open_file, read_pasted, read_stream};
pub use pack::{Entry, Pack, PackSolution};
pub use progress::{FoundPar, Progress};
pub use proof::Proof;
pub use reading::OpenError;
pub use records::Records;
pub use scoreboard::{Scoreboard, Stars};
pub use settings::{Bookmark, OwnChoice, SPEEDS, Settings, US_MOVEMENT_KEYS};
pub use settings_file::SettingsFile;
pub use sharing::with_solutions;
pub use shelves::{Saved, Shelves};
pub use slide_size::SlideSize;
pub use spreadsheet::as_text;
pub use standing::Standing;
pub use store::Store;
pub use titles::{numbered_title, title_number};
pub use win::{Merit, Rating, Win};
pub use write::{
    ExportError, check_room_for, check_room_for_solutions, check_writable, export, export_text,
    level_as_text, write_atomically, write_export,
};
pub use writer::Writer;
#[cfg(test)]
pub use {open::open, open::read, write::to_text};

use crate::own::Entrant;
use crate::worlds::Level;

/// What the game's window opens on.
pub enum Launch {
    WhereLeft,
    /// A file or a folder, which is opened as if it had been dropped on the window.
    File(std::path::PathBuf),
    /// `level` is the pack's level at `index`, with any change of route.
    Play {
        id: PackId,
        pack: Pack,
        index: usize,
        level: Level,
        agent: Option<Entrant>,
    },
    /// A copy of a pack at one of its levels, or else a new pack.
    Edit(Option<(Pack, usize)>),
}
