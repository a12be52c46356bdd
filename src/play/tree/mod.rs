//! A search as a tree to look at. It is laid out once, whole, so no node moves as it grows.

mod camera;
mod history;
mod node;
mod passes;
mod rows;
mod tidy;

pub use camera::{Bounds, CELL, Camera, Stage};
pub use node::{Fate, Node};
pub use passes::Passes;
pub use rows::Tree;
