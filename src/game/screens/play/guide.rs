//! What Help says while a level is being played.

use crate::game::input::command::Command;
use crate::game::session::playable::Playable;
use crate::game::ui::guide::{Guide, SEARCH, Section};
use crate::worlds::grid::Dir;

const CAMERA: Section = (
    "Looking round",
    "The wheel zooms, and a middle or right drag pans. {movement} moves too.",
);

pub fn guide<W: Playable>() -> Guide {
    use Command::*;
    let sections: [Section; 4] = [
        ("How to play", W::RULES),
        ("By mouse", W::MOUSE),
        CAMERA,
        SEARCH,
    ];
    let own = W::COMMANDS.iter().map(|&(command, _)| command);
    Guide::new(W::NAME, sections)
        .keys([Dir::Up, Dir::Down, Dir::Left, Dir::Right].map(Move))
        .keys(own.filter(|&command| command != Confirm))
        .keys([Undo, Redo, UndoAction, RedoAction])
        .keys(W::IMPROVE_PUSHES.iter().flat_map(|_| [UndoPush, RedoPush]))
        .keys([Restart, ShowWork, NextBranch, Hint])
        .keys(W::IS_OPEN.then_some(FindMistake))
        .keys([HandOver, Race, StepBack, StepOn, First, Last])
        .keys([SearchTree, FollowNode].into_iter().filter(|_| W::IS_OPEN))
        .keys([Slower, Faster, PreviousLevel, NextLevel])
        .keys([NextUnsolved, GoToLevel])
        .key("Go on after a win", Confirm)
        .keys(W::IS_OPEN.then_some(Improve))
        .keys(W::IMPROVE_PUSHES.map(|_| ImprovePushes))
        .keys(W::MENU.iter().copied())
        .key("Export with your solutions", Save)
        .keys([SnapWindow, SnapBoard])
        .keys([FilmSearch, SaveTable].into_iter().filter(|_| W::IS_OPEN))
        .keys([Edit, Film, Fit, SidePanel, Notes, Copy, CopyPlan, Paste])
}
