//! What the board shows of a search.
