//! A level being played, whoever makes the moves.

mod attempt;
mod coach;
mod job;
mod replay;
mod session;

pub use attempt::{Attempt, Mover, SavedAttempt};
pub use coach::{Advice, Coach};
pub use job::{Job, generous};
pub use replay::{PACES, Replay};
pub use session::{Finding, Phase, Session};
