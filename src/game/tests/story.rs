//! The strong solver's story and chapters.
