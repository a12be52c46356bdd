//! One scene a world.

mod cave;
mod chalk;
pub mod grid;
mod knowledge;
pub mod mud;
mod nario;
mod pulling;
mod sokoban;
mod sokoban_decor;
mod sokoban_props;
mod wumpus;
