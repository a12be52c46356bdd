//! What the solver can tell a designer beyond whether a level can be won.

mod marks;
mod report;
mod suggestion;

pub use marks::{Critic, critique};
pub use report::{Critique, Needless, NeedlessKind, Rival};
pub use suggestion::{Improvable, Suggestion, suggest};
