//! The level editor.

use bevy::prelude::*;

pub fn plugin(_app: &mut App) {}
