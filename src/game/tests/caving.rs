//! Chalk, hints and stars in a cave.
