//! The tools for the worlds that are painted on a grid.

mod drawing;
mod paintable;
mod palette;
mod selection;
mod stroke;
mod tools;

use bevy::prelude::*;

use self::paintable::Paintable;
use super::board;
use super::editable::Editable;
use crate::game::ui::guide::Section;

pub fn plugin(app: &mut App) {
    app.add_plugins((tools::plugin, selection::plugin));
}

pub fn world_plugin<W: Paintable>(app: &mut App) {
    app.add_plugins((
        board::world_plugin::<W>,
        tools::world_plugin::<W>,
        stroke::world_plugin::<W>,
        selection::world_plugin::<W>,
        drawing::world_plugin::<W>,
        palette::world_plugin::<W>,
    ));
}

impl<W: Paintable> Editable for W {
    type Tools = (
        tools::Tool,
        tools::Brush,
        tools::Selection,
        stroke::StrokeCount,
    );

    const GUIDE: &[Section] = &[
        (
            "Drawing",
            "Choose what to paint from the list, or by its number. The left button paints and the \
             right one erases. The wheel zooms, and a middle drag pans.",
        ),
        (
            "Tools",
            "{brush_tool} is the brush, {line_tool} a line, {rectangle_tool} a rectangle (filled, \
             with Shift) and {fill_tool} a fill. {select_tool} selects: drag the selection to move \
             it, or copy, paste or delete it.",
        ),
    ];
}
