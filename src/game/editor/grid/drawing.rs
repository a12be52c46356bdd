//! What a grid's board shows besides the level: its squares, the pointer and the selection.

use bevy::prelude::*;

use super::paintable::Paintable;
use super::tools::{Corners, Selection};
use crate::game::editor::board::DrawTools;
use crate::game::editor::cursor::Cursor;
use crate::game::frame::FrameStep;
use crate::game::scene::{Framing, ShownLevel, Sketch};
use crate::picture::{Area, Art, Layer, Picture, Sheet, cell_at, centre_of, palette};
use crate::worlds::grid::Cell;

pub fn world_plugin<W: Paintable>(app: &mut App) {
    app.add_systems(
        Update,
        (
            frame::<W>.in_set(FrameStep::Frame),
            draw::<W>.in_set(DrawTools),
        ),
    );
}

fn frame<W: Paintable>(board: Single<(&ShownLevel<W>, &mut Framing), With<Selection>>) {
    let (level, mut framing) = board.into_inner();
    let extent: Area = level.0.extent(Sheet::default());
    framing.set_if_neq(Framing {
        sheet: Sheet::default(),
        extent,
        focus: extent.centre(),
        scales: 1.0..=0.75 * W::MOST_SCALE,
    });
}

fn draw<W: Paintable>(board: Single<(&ShownLevel<W>, &Cursor, &Selection, &mut Sketch)>) {
    let (level, cursor, selection, mut sketch) = board.into_inner();
    let world: &W = &level.0;
    for place in world.places_in(&sketch) {
        sketch
            .add(Layer::Marks, Art::Frame, world.centre(place))
            .sized(1.12)
            .tinted(palette::WHITE.faded(0.018));
    }
    let hovered: Option<Cell> = cursor.at.map(cell_at);
    if let Some(cell) = hovered.filter(|&cell| world.grid().contains(cell)) {
        sketch
            .add(Layer::Top, Art::Frame, centre_of(cell))
            .sized(1.1)
            .tinted(palette::PLAYER);
    }
    if let Some(corners) = selection.0 {
        draw_selection(&mut sketch, corners);
    }
}

fn draw_selection(picture: &mut Picture, (first, last): Corners) {
    let centres: Area = Area {
        min: centre_of(first),
        max: centre_of(last),
    };
    let area: Area = centres.grown(0.5);
    picture
        .add(Layer::Top, Art::Square, area.centre())
        .stretched(area.size())
        .tinted(palette::AGENT.faded(0.1));
    let outline: [Vec2; 5] = [
        area.min,
        Vec2::new(area.max.x, area.min.y),
        area.max,
        Vec2::new(area.min.x, area.max.y),
        area.min,
    ];
    for edge in outline.windows(2) {
        picture.line(Layer::Top, edge[0], edge[1], 0.06, palette::AGENT);
    }
}
