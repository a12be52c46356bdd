//! Input that is waiting for its turn.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::command::Command;
use super::key::KeyPress;
use crate::game::scene::Pointed;

/// One thing that the player did.
#[derive(Clone, Debug)]
pub enum Input {
    Key(KeyPress),
    /// A gamepad's button: the key that it stands for in a menu, if any, and its command.
    Pad(KeyPress, Option<Command>),
    Button(Command),
    Pointer(Pointed),
    Pasted(String),
}

/// Inputs in the order that they came.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct InputQueue(VecDeque<Input>);

/// While an entity has this, the queue waits, so that keys meant for a level that is still being
/// made reach it. Going back does not wait.
#[derive(Component)]
pub struct HoldsInput;
