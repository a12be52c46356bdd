//! What the editor needs to know of a world, and its page of help.

use bevy::prelude::*;

use crate::critique::{Critic, Improvable};
use crate::game::input::command::Command;
use crate::game::ui::guide::{Guide, Section};
use crate::picture::Drawable;

const KEEPING: Section = (
    "Judging and keeping",
    "The solver judges the level as you draw. Your work is kept as a draft all the time, and Save \
     puts the pack in the level browser. The … menu exports it to a file.",
);

const IMPROVING: [Section; 3] = [
    (
        "The critique",
        "Once par is proved, the Critique tab marks what could go without changing the puzzle: \
         hatched floor, walls with a minus, and ringed things. Each could go by itself, so take \
         them away one at a time. It also shows a second best solution, if there is one.",
    ),
    (
        "The intended solution",
        "Win a playtest and keep that win, or take the solver's. You are then told when an edit \
         breaks it, or opens a shorter way, which {hint} shows in teal beside yours in amber.",
    ),
    (
        "Suggest",
        "{suggest} tries each small edit, and lists the few that make the level most demanding. \
         Point at one to see it on the board, and click to take it. {undo} takes it back.",
    ),
];

/// A world whose levels can be drawn in the editor.
pub trait Editable: Critic + Improvable + Drawable {
    /// The components that hold its tools' state, on the board.
    type Tools: Bundle + Default;
    /// Its text may name keys, as in `{undo}`.
    const GUIDE: &[Section];
}

/// The editor's help, which begins with these sections on a world's tools.
pub fn guide(tools: &[Section]) -> Guide {
    Guide::new("Editor", [tools, &[KEEPING], &IMPROVING].concat())
        .key("Playtest, and come back", Command::Edit)
        .key("Show the solution", Command::Hint)
        .key("Suggest edits, or stop", Command::Suggest)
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
