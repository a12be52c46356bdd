//! The MUD's map.
