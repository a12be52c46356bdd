//! The layout of a search tree.
