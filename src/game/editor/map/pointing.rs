//! Adding, selecting, moving, linking and deleting rooms with the mouse.

use bevy::prelude::*;

use super::drag::{Drag, Intent, Span, is_boxed};
use super::selection::{Deleter, SelectedRooms, deselect_on_escape, rooms_on};
use crate::game::editor::cursor::Cursor;
use crate::game::editor::draft::EditDraft;
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::notices::Notice;
use crate::game::scene::{Gesture, Pointed, ShownLevel, Side, Sketch};
use crate::picture::spot_at;
use crate::search::Place;
use crate::worlds::Mud;
use crate::worlds::mud::editing::{RoomSet, Shift};
use crate::worlds::mud::{RoomId, Spot};

const END_OF_DRAG: Gesture = Gesture::Release {
    side: Side::Left,
    is_click: false,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (
            cancel_on_escape
                .before(deselect_on_escape)
                .in_set(Interceptor::Screen),
            (delete_rooms, click, finish_drag, follow_drag)
                .chain()
                .in_set(TurnStep::Interpret),
        ),
    );
}

/// Whether a new link has no way back.
#[derive(Component, Default)]
pub struct LinksOneWay(pub bool);

fn cancel_on_escape(mut input: ResMut<CurrentInput>, mut drag: Single<&mut Drag>) {
    if input.is(Command::Back) && input.key().is_some() && drag.0.is_some() {
        drag.0 = None;
        input.consume();
    }
}

fn follow_drag(input: Res<CurrentInput>, board: Single<(&Cursor, &mut Drag)>) {
    let (cursor, mut drag) = board.into_inner();
    let Some(Pointed { at, gesture, .. }) = input.pointed() else {
        return;
    };
    drag.0 = match gesture {
        Gesture::Press(Side::Left) => Some(Span {
            from: at,
            to: at,
            is_adding: cursor.is_shift_held,
        }),
        Gesture::Drag => drag.0.map(|span| Span { to: at, ..span }),
        Gesture::Press(Side::Right) | Gesture::Release { .. } => None,
    };
}

/// In the middle of a drag, the right button only calls the drag off.
fn delete_rooms(
    input: Res<CurrentInput>,
    board: Single<(&ShownLevel<Mud>, &Drag, &SelectedRooms)>,
    mut deleter: Deleter,
) {
    let (level, drag, selected) = *board;
    let mud: &Mud = &level.0;
    if let Some(pointed) = input.pointed()
        && pointed.gesture == Gesture::Press(Side::Right)
        && drag.0.is_none()
        && let Some(room) = pointed.place(mud)
    {
        let id: RoomId = mud.room(room).id;
        let alone: RoomSet = [id].into();
        deleter.delete(
            mud,
            if selected.contains(&id) {
                &selected.0
            } else {
                &alone
            },
        );
    }
}

fn click(
    input: Res<CurrentInput>,
    board: Single<(&ShownLevel<Mud>, &Drag, &mut SelectedRooms)>,
    mut edits: MessageWriter<EditDraft>,
) {
    let (level, drag, mut selected) = board.into_inner();
    let Some((Pointed { sheet, at, .. }, span)) = input.click(Side::Left).zip(drag.0) else {
        return;
    };
    let mud: &Mud = &level.0;
    let spot: Spot = spot_at(at, sheet.floor);
    let room: Option<Place> = mud.layout().room_at(sheet, spot.x, spot.y);
    match room.map(|room| mud.room(room).id) {
        Some(id) if span.is_adding => selected.0 = &selected.0 ^ &RoomSet::from([id]),
        Some(id) => selected.0 = [id].into(),
        None if span.is_adding => {}
        None if selected.len() > 1 => selected.clear(),
        None => {
            let larger: Mud = mud.edited(|realm| selected.0 = [realm.add_room(sheet, spot)].into());
            edits.write(EditDraft::step_to(larger));
        }
    }
}

fn finish_drag(
    input: Res<CurrentInput>,
    board: Single<(&ShownLevel<Mud>, &Drag, &LinksOneWay, &Sketch)>,
    mut selected: Single<&mut SelectedRooms>,
    mut edits: MessageWriter<EditDraft>,
    mut notices: MessageWriter<Notice>,
) {
    let (level, drag, one_way, sketch) = *board;
    let release: Option<Pointed> = input.pointed().filter(|it| it.gesture == END_OF_DRAG);
    let Some((Pointed { sheet, at, .. }, span)) = release.zip(drag.0) else {
        return;
    };
    let mud: &Mud = &level.0;
    let id_of = |room: Place| mud.room(room).id;
    let intent: Intent = Span { to: at, ..span }.intent(mud, sheet, &selected);
    match intent {
        Intent::Select(area) => {
            if !span.is_adding {
                selected.clear();
            }
            let boxed = rooms_on(mud, sheet).filter(|&room| is_boxed(mud, room, area));
            selected.extend(boxed.map(id_of));
        }
        // Nothing is dropped behind a panel.
        _ if !sketch.window.contains(at) => {}
        Intent::Link(from, to) => {
            selected.0 = [id_of(to)].into();
            let linked: Mud = mud.edited(|realm| realm.link(id_of(from), id_of(to), !one_way.0));
            edits.write(EditDraft::step_to(linked));
        }
        Intent::Move(rooms, shift) if shift == Shift::default() => selected.0 = rooms,
        Intent::Move(rooms, shift) => match mud.moved(&rooms, sheet.zone, shift) {
            Ok(moved) => {
                selected.0 = rooms;
                edits.write(EditDraft::step_to(moved));
            }
            Err(error) => {
                notices.write(Notice::refusal(format!("Nothing was moved: {error}.")));
            }
        },
    }
}
