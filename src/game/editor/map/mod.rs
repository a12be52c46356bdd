//! The tools for drawing a MUD's map.

mod drawing;
mod features_form;
mod palette;
mod pointing;
mod room_form;
mod tools;

use bevy::prelude::*;

use super::board;
use super::editable::Editable;
use crate::game::ui::guide::Section;
use crate::worlds::Mud;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        board::world_plugin::<Mud>,
        tools::plugin,
        pointing::plugin,
        drawing::plugin,
        palette::plugin,
    ));
}

impl Editable for Mud {
    type Tools = (tools::SelectedRoom, tools::LinksOneWay, pointing::Drag);

    const GUIDE: &[Section] = &[
        (
            "The map",
            "Click a free place to add a room. Drag a room onto another to link them, or to a free \
             place to move it. The right button or {delete} removes it. The wheel zooms, and a \
             middle drag pans.",
        ),
        (
            "Rooms",
            "Click a room to name it, to start or end the quest there, or to give it stairs and \
             items. Any item can be a key: choose it beside an exit to lock that exit. The \
             number beside it is its cost. Scenery and people hold the clues, and people can trade.",
        ),
    ];
}
