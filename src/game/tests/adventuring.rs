//! The MUD in the window.
