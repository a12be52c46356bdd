//! The MUD's costs and trades, and searches among many items.
