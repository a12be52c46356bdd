//! The bundled MUD quests and their stars.
