//! An agent in a cave shows only what it knows.
