//! What each lesson claims.
