//! How a cave is drawn.
