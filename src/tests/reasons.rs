//! What is said of each step of a search, against the order that it really took.
