//! Searchlight: four puzzle worlds to play, to design, and to watch search algorithms solve.
//!
//! The supported interface is the `searchlight` program: its commands, its output and its files.

// Much of the lower floors is called only by the game.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod cli;
mod critique;
#[cfg(feature = "gui")]
mod game;
mod library;
mod own;
mod picture;
mod play;
mod search;
#[cfg(test)]
mod tests;
mod text;
mod worlds;

pub use cli::run;
