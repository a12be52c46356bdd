//! The theme, widgets and panels. They read components and write messages.

pub mod theme;
