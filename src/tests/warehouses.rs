//! The Sokoban campaign and its settings.
