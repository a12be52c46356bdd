//! Agents and heuristics that users write. No pack can name one: a pack holds only a
//! [`Choice`](crate::worlds::Choice), and these come only in an [`Entrant`].

mod entrant;
pub mod grade;
pub mod program;
pub mod script;
pub mod trial;

pub use entrant::Entrant;
pub use program::{ErrorLog, Program};
pub use script::{Script, ScriptError};
