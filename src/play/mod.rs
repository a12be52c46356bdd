//! Levels being played: the tree of moves, the coach, and the replay of a search.

mod attempt;
pub mod coach;
mod finding;
mod followed;
mod intended;
mod line;
mod line_up;
pub mod reasons;
mod replay;
mod saved_attempt;
mod states;
pub mod tree;
mod way;

pub use attempt::Attempt;
pub use coach::Advice;
pub use finding::Finding;
pub use intended::Rehearsal;
pub use line::{Line, Move, Mover};
pub use line_up::{LANES, line_up};
pub use replay::{PACES, Pace, Replay};
pub use saved_attempt::SavedAttempt;
pub use way::{Push, Way};
