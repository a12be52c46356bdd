//! Why a search took each node: its rule, the values that it goes by, and a sentence a step.

mod asked;
mod depth;
mod numbers;
mod why;
mod words;

pub use depth::Depth;
pub use numbers::{number, rule, values};
pub use why::Why;
pub use words::{tie_rule, what_came_of, why_taken};
