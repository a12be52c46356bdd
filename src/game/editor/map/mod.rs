//! The tools for drawing a MUD's map.

mod clipboard;
mod drag;
mod drawing;
mod form;
mod palette;
mod pointing;
mod selection;
mod view;

use bevy::prelude::*;

use super::board;
use super::editable::Editable;
use crate::game::ui::guide::Section;
use crate::worlds::Mud;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        board::world_plugin::<Mud>,
        selection::plugin,
        view::plugin,
        pointing::plugin,
        clipboard::plugin,
        drawing::plugin,
        palette::plugin,
    ));
}

impl Editable for Mud {
    type Tools = (
        view::ShownSheet,
        selection::SelectedRooms,
        drag::Drag,
        pointing::LinksOneWay,
        form::Tab,
    );

    const GUIDE: &[Section] = &[
        (
            "The map",
            "Click a free place to add a room. Drag a room onto another to link them, or to a free \
             place to move it. The right button or {delete} removes it. The wheel zooms, and the \
             arrow keys or a middle drag pan.",
        ),
        (
            "Several rooms",
            "Drag a box round them or Shift-click them; {select_all} takes the floor. Drag one to \
             move them all. {copy} copies them, and {paste} pastes at the pointer, in any level.",
        ),
        (
            "One room",
            "Click it to edit its words, exits, items, scenery and people. Each exit has a cost and \
             a lock, and any item can be a key. People hold clues, and can trade.",
        ),
    ];
}
