//! The parts of a cave's picture, which play, the editor and remote mode share.

pub mod cover;
pub mod explorer;
pub mod hollow;
mod lot;
pub mod mishaps;
pub mod rock;
mod scripts;
pub mod sight;
pub mod signs;
pub mod things;
mod tunnel;
