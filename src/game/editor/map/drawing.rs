//! What a map's board shows besides the rooms: free places, the selection, and a link being drawn.

use bevy::prelude::*;

use super::pointing::Drag;
use super::tools::SelectedRoom;
use crate::game::editor::board::DrawTools;
use crate::game::editor::cursor::Cursor;
use crate::game::frame::FrameStep;
use crate::game::scene::{Framing, ShownLevel, Sketch};
use crate::picture::{Area, Art, Drawable, Layer, Sheet, overlay, palette, spot_at, spot_centre};
use crate::worlds::mud::Spot;
use crate::worlds::{Mud, Puzzle};

/// The fewest points a square at which the rooms' names can be read.
const LEAST_SCALE: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            frame.in_set(FrameStep::Frame),
            (draw_free_places, draw_selection).chain().in_set(DrawTools),
        ),
    );
}

/// Shows the selected room's sheet, else the last one shown, else the start's.
fn frame(board: Single<(&ShownLevel<Mud>, &SelectedRoom, &mut Framing)>) {
    let (level, selected, mut framing) = board.into_inner();
    let mud: &Mud = &level.0;
    let is_kept: bool = !framing.is_added() && mud.layout().sheets.contains_key(&framing.sheet);
    let sheet: Sheet = match selected.place(mud) {
        Some(room) => mud.sheet_of(room),
        None if is_kept => framing.sheet,
        None if mud.realm().rooms.is_empty() => Sheet::default(),
        None => mud.sheet_of(mud.start().room),
    };
    framing.set_if_neq(framing_of(mud, sheet));
}

/// There is always a ring of free places round the rooms, and room for a small house.
fn framing_of(mud: &Mud, sheet: Sheet) -> Framing {
    let (first, last) = mud.layout().corners(sheet);
    let middle_x: i32 = 0.clamp(first.x, last.x);
    let middle_y: i32 = 0.clamp(first.y, last.y);
    let centre = |x: i32, y: i32| spot_centre(Spot { x, y, floor: 0 });
    let ring: Area = Area {
        min: centre(
            (first.x - 1).min(middle_x - 2),
            (first.y - 1).min(middle_y - 2),
        ),
        max: centre(
            (last.x + 1).max(middle_x + 2),
            (last.y + 1).max(middle_y + 2),
        ),
    };
    Framing {
        sheet,
        extent: ring.grown(1.2),
        // Where it does not all fit, the rooms matter more than the ring.
        focus: spot_centre(first).midpoint(spot_centre(last)),
        scales: LEAST_SCALE..=Mud::MOST_SCALE,
    }
}

fn draw_free_places(board: Single<(&Cursor, &mut Sketch), With<SelectedRoom>>) {
    let (cursor, mut sketch) = board.into_inner();
    let floor: i32 = sketch.sheet.floor;
    let first: Spot = spot_at(sketch.window.min, floor);
    let last: Spot = spot_at(sketch.window.max, floor);
    let hovered: Option<Spot> = cursor.at.map(|at| spot_at(at, floor));
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let spot: Spot = Spot { x, y, floor };
            let opacity: f32 = if hovered == Some(spot) { 0.8 } else { 0.1 };
            // Before the level, so that the land hides the frames of its places.
            sketch
                .add(Layer::Ground, Art::RoomFrame, spot_centre(spot))
                .sized(Mud::MARK_SIZE)
                .tinted(palette::BACKGROUND.faded(opacity));
        }
    }
}

fn draw_selection(board: Single<(&ShownLevel<Mud>, &SelectedRoom, &Drag, &mut Sketch)>) {
    let (level, selected, drag, mut sketch) = board.into_inner();
    let mud: &Mud = &level.0;
    if let Some(room) = selected.place(mud) {
        overlay::mark(&mut sketch, mud, room, false, palette::AGENT).layer = Layer::Top;
    }
    if let Some((from, to)) = drag.0
        && mud
            .place_at(sketch.sheet, spot_centre(spot_at(from, 0)))
            .is_some()
    {
        for (width, colour) in [(0.13, palette::BACKGROUND), (0.08, palette::AGENT)] {
            sketch.line(Layer::Top, from, to, width, colour);
        }
    }
}
