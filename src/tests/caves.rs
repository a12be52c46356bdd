//! Deductions, stars and the bundled caves.
