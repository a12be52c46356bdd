//! Levels being played, and the searches that run beside them.

mod attempt;
mod coach;
mod job;
mod judge;
mod replay;
mod session;

pub use attempt::{Attempt, Mover, SavedAttempt};
pub use coach::{Advice, Coach};
pub use job::Job;
pub use judge::Judge;
pub use replay::{PACES, Replay};
pub use session::{Finding, Phase, Session};
