//! The full-size search tree.
