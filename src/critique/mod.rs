//! What the solver can tell a designer beyond whether a level can be won.

mod report;
mod suggestion;

pub use report::{Critique, Needless, NeedlessKind, Rival, critique};
pub use suggestion::{Improvable, Suggestion, suggest};
