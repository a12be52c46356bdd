//! What a map's board shows besides the rooms: free places, the selection, and a drag.

use bevy::prelude::*;

use super::drag::{Drag, Intent, is_boxed};
use super::selection::SelectedRooms;
use crate::game::editor::board::DrawTools;
use crate::game::editor::cursor::Cursor;
use crate::game::scene::{ShownLevel, Sketch};
use crate::picture::palette::{AGENT, BACKGROUND, Colour, DANGER};
use crate::picture::{Area, Art, Drawable, Layer, Picture, Sheet, spot_at, spot_centre};
use crate::search::Place;
use crate::worlds::Mud;
use crate::worlds::mud::Spot;
use crate::worlds::mud::editing::{RoomSet, Shift};

/// Larger than the frame of a fault, which would otherwise hide it.
const HIGHLIGHT_SIZE: f32 = 1.1 * Mud::MARK_SIZE;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_free_places, draw_selection, draw_drag)
            .chain()
            .in_set(DrawTools),
    );
}

fn spots_in_view(picture: &Picture) -> Vec<Spot> {
    let floor: i32 = picture.sheet.floor;
    let first: Spot = spot_at(picture.window.min, floor);
    let last: Spot = spot_at(picture.window.max, floor);
    let row = |y: i32| (first.x..=last.x).map(move |x| Spot { x, y, floor });
    (first.y..=last.y).flat_map(row).collect()
}

/// On another floor than the ground, the rooms of the next floor toward it show through.
fn draw_free_places(board: Single<(&ShownLevel<Mud>, &Cursor, &Drag, &mut Sketch)>) {
    let (level, cursor, drag, mut sketch) = board.into_inner();
    let floor: i32 = sketch.sheet.floor;
    let next_floor: Sheet = Sheet {
        floor: floor - floor.signum(),
        ..sketch.sheet
    };
    let pointer: Option<Vec2> = cursor.at.filter(|_| drag.0.is_none());
    let hovered: Option<Spot> = pointer.map(|at| spot_at(at, floor));
    for spot in spots_in_view(&sketch) {
        let opacity: f32 = if hovered == Some(spot) { 0.8 } else { 0.1 };
        // Before the level, so that the land hides the frames of its places.
        mark(
            &mut sketch,
            Layer::Ground,
            Art::RoomFrame,
            spot,
            BACKGROUND.faded(opacity),
        );
        if floor != 0
            && level
                .0
                .layout()
                .room_at(next_floor, spot.x, spot.y)
                .is_some()
        {
            mark(
                &mut sketch,
                Layer::Ground,
                Art::Room,
                spot,
                BACKGROUND.faded(0.2),
            );
        }
    }
}

fn draw_selection(board: Single<(&ShownLevel<Mud>, &SelectedRooms, &mut Sketch)>) {
    let (level, selected, mut sketch) = board.into_inner();
    let mud: &Mud = &level.0;
    let wash: f32 = if selected.len() > 1 { 0.25 } else { 0.0 };
    for room in mud.places_in(&sketch) {
        if selected.contains(&mud.room(room).id) {
            highlight(&mut sketch, mud.layout().spot(room), AGENT, wash);
        }
    }
}

fn draw_drag(board: Single<(&ShownLevel<Mud>, &SelectedRooms, &Drag, &mut Sketch)>) {
    let (level, selected, drag, mut sketch) = board.into_inner();
    let mud: &Mud = &level.0;
    let Some(span) = drag.0.filter(|span| span.from != span.to) else {
        return;
    };
    match span.intent(mud, sketch.sheet, selected) {
        Intent::Select(area) => draw_box(&mut sketch, mud, area),
        _ if !sketch.window.contains(span.to) => {}
        Intent::Link(from, to) => {
            edged_line(&mut sketch, mud.centre(from), mud.centre(to));
            highlight(&mut sketch, mud.layout().spot(to), AGENT, 0.0);
        }
        Intent::Move(rooms, shift) => draw_ghosts(&mut sketch, mud, &rooms, shift),
    }
}

fn draw_box(picture: &mut Picture, mud: &Mud, area: Area) {
    for room in mud.places_in(picture) {
        if is_boxed(mud, room, area) {
            highlight(picture, mud.layout().spot(room), AGENT, 0.25);
        }
    }
    picture
        .add(Layer::Top, Art::Square, area.centre())
        .stretched(area.size().max(Vec2::splat(0.01)))
        .tinted(AGENT.faded(0.12));
    let outline: [Vec2; 5] = [
        area.min,
        Vec2::new(area.max.x, area.min.y),
        area.max,
        Vec2::new(area.min.x, area.max.y),
        area.min,
    ];
    for edge in outline.windows(2) {
        edged_line(picture, edge[0], edge[1]);
    }
}

/// Where the rooms would land. If one cannot, all are red, and it has a cross.
fn draw_ghosts(picture: &mut Picture, mud: &Mud, rooms: &RoomSet, shift: Shift) {
    if shift == Shift::default() {
        return;
    }
    let sheet: Sheet = picture.sheet;
    let is_refused: bool = mud.obstacle(rooms, sheet.zone, shift).is_some();
    let room_at = |x: i32, y: i32| mud.layout().room_at(sheet, x, y);
    let is_moving = |room: &Place| rooms.contains(&mud.room(*room).id);
    for spot in spots_in_view(picture) {
        let arriving: Option<Place> = room_at(spot.x - shift.x, spot.y - shift.y);
        if !arriving.is_some_and(|room| is_moving(&room)) {
            continue;
        }
        highlight(picture, spot, if is_refused { DANGER } else { AGENT }, 0.6);
        if room_at(spot.x, spot.y).is_some_and(|room| !is_moving(&room)) {
            picture
                .add(Layer::Top, Art::Cross, spot_centre(spot))
                .sized(1.3)
                .tinted(BACKGROUND);
        }
    }
}

/// A frame round a place, and a wash of this opacity over it.
fn highlight(picture: &mut Picture, spot: Spot, colour: Colour, wash: f32) {
    mark(picture, Layer::Top, Art::Room, spot, colour.faded(wash));
    picture
        .add(Layer::Top, Art::RoomFrame, spot_centre(spot))
        .sized(HIGHLIGHT_SIZE)
        .tinted(colour);
}

fn mark(picture: &mut Picture, layer: Layer, art: Art, spot: Spot, tint: Colour) {
    picture
        .add(layer, art, spot_centre(spot))
        .sized(Mud::MARK_SIZE)
        .tinted(tint);
}

/// A line with a dark edge, which shows on any ground.
fn edged_line(picture: &mut Picture, from: Vec2, to: Vec2) {
    for (width, colour) in [(0.11, BACKGROUND), (0.06, AGENT)] {
        picture.line(Layer::Top, from, to, width, colour);
    }
}
