//! What the editor needs to know of a world, and its page of help.

use bevy::prelude::*;

use crate::game::input::command::Command;
use crate::game::ui::guide::{Guide, Section};
use crate::picture::Drawable;
use crate::worlds::Design;

const KEEPING: Section = (
    "Judging and keeping",
    "The solver judges the level as you draw. Your work is kept as a draft all the time, and Save \
     puts the pack in the level browser. The … menu exports it to a file.",
);

/// A world whose levels can be drawn in the editor.
pub trait Editable: Design + Drawable {
    /// The components that hold its tools' state, on the board.
    type Tools: Bundle + Default;
    /// Its text may name keys, as in `{undo}`.
    const GUIDE: &[Section];
}

/// The editor's help, which begins with these sections on a world's tools.
pub fn guide(tools: &[Section]) -> Guide {
    Guide::new("Editor", [tools, &[KEEPING]].concat())
        .key("Playtest, and come back", Command::Edit)
        .key("Show the solution", Command::Hint)
        .keys([
            Command::Undo,
            Command::Redo,
            Command::Save,
            Command::PreviousLevel,
            Command::NextLevel,
            Command::Fit,
        ])
        .key("Copy the selection or the level", Command::Copy)
        .key("Paste either", Command::Paste)
}
