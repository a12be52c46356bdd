//! One scene a world.

pub mod grid;
mod knowledge;
pub mod mud;
mod nario;
mod sokoban;
mod wumpus;
