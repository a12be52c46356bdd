//! Saving views for slides.
