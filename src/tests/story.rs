//! What the strong solver tells of its work.
