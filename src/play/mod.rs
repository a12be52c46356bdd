//! Levels being played, and the searches that run beside them.

mod attempt;
mod coach;
mod job;
mod judge;
mod replay;
mod saved_attempt;
mod session;

pub use attempt::{Attempt, Move, Mover};
pub use coach::{Advice, Coach};
pub use job::Job;
pub use judge::Judge;
pub use replay::{PACES, Pace, Replay};
pub use saved_attempt::SavedAttempt;
pub use session::{Finding, Phase, Session};
