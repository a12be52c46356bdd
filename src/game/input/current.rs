//! The one input that this turn answers, and the order in which systems see it.

use bevy::prelude::*;

use super::command::Command;
use super::key::KeyPress;
use super::queue::Input;
use crate::game::frame::Turn;
use crate::game::scene::{Gesture, Pointed, Side};

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentInput>();
    app.configure_sets(
        Turn,
        (
            TurnStep::Begin,
            Interceptor::Rebinding,
            Interceptor::Focus,
            Interceptor::Modal,
            Interceptor::Dialog,
            Interceptor::Field,
            Interceptor::LongPaste,
            Interceptor::Screen,
            Interceptor::SlowWork,
            TurnStep::Interpret,
            TurnStep::Apply,
        )
            .chain(),
    );
}

/// The steps of a turn. The [`Interceptor`]s come between the first two.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TurnStep {
    Begin,
    /// Whatever the input means on this screen is asked for, in messages.
    Interpret,
    /// Those messages, and the ones that panels wrote, are carried out.
    Apply,
}

/// Who may consume an input before the rest see it, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Interceptor {
    /// Settings is waiting for a key.
    Rebinding,
    /// A text field or another control has the keyboard.
    Focus,
    /// A screen has opened a dialog of its own.
    Modal,
    /// Help or Settings is open.
    Dialog,
    /// A field that is typed from the queue takes what is pasted.
    Field,
    /// A paste is too long to be read as levels or moves.
    LongPaste,
    /// A screen has a use for it that comes before the usual one.
    Screen,
    /// Esc cancels what the player is waiting for.
    SlowWork,
}

/// This turn's input. It is empty in a frame's first turn, and once it has been consumed.
#[derive(Resource, Default)]
pub struct CurrentInput {
    input: Option<Input>,
    command: Option<Command>,
}

impl CurrentInput {
    pub fn new(input: Input, command: Option<Command>) -> Self {
        Self {
            input: Some(input),
            command,
        }
    }

    /// What the key or the button stands for.
    pub fn command(&self) -> Option<Command> {
        self.command
    }

    pub fn is(&self, command: Command) -> bool {
        self.command == Some(command)
    }

    pub fn key(&self) -> Option<&KeyPress> {
        match &self.input {
            Some(Input::Key(press) | Input::Pad(press, _)) => Some(press),
            _ => None,
        }
    }

    pub fn is_from_pad(&self) -> bool {
        matches!(self.input, Some(Input::Pad(..)))
    }

    /// What the mouse did on a board.
    pub fn pointed(&self) -> Option<Pointed> {
        match self.input {
            Some(Input::Pointer(pointed)) => Some(pointed),
            _ => None,
        }
    }

    /// A click on a board, as the button is let go.
    pub fn click(&self, side: Side) -> Option<Pointed> {
        let click: Gesture = Gesture::Release {
            side,
            is_click: true,
        };
        self.pointed().filter(|pointed| pointed.gesture == click)
    }

    pub fn pasted(&self) -> Option<&str> {
        match &self.input {
            Some(Input::Pasted(text)) => Some(text),
            _ => None,
        }
    }

    /// Hides the input from the rest of the turn.
    pub fn consume(&mut self) {
        *self = Self::default();
    }
}
