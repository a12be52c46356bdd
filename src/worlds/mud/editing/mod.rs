//! What the editor does to several rooms at once, and to exits and items.

mod copied_items;
mod exits;
mod ids;
mod items;
mod moving;
mod piece;
mod removal;

use std::collections::BTreeSet;

pub(super) use ids::FreeIds;
pub use moving::Shift;
pub use piece::{Pasted, Piece};
pub use removal::Losses;

use super::RoomId;

/// Rooms that are moved, copied or removed together.
pub type RoomSet = BTreeSet<RoomId>;
