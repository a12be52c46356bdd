//! One scene a world.

pub mod grid;
mod knowledge;
pub mod mud;
mod nario;
mod pulling;
mod sokoban;
mod wumpus;
