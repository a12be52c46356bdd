//! The user's saved heuristics, as a resource.

use bevy::prelude::*;

use crate::library::scripts::SavedScripts;

/// `scripts.of(world)` lists a world's scripts, each with its text as it now is.
#[derive(Resource, Deref, DerefMut)]
pub struct Scripts(pub SavedScripts);
