//! Levels being played: the timeline of moves, the coach, and the replay of a search.

mod attempt;
pub mod coach;
mod finding;
mod replay;
mod saved_attempt;

pub use attempt::{Attempt, Mover};
pub use coach::Advice;
pub use finding::Finding;
pub use replay::{PACES, Pace, Replay};
pub use saved_attempt::SavedAttempt;
