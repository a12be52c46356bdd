//! Adding, moving, linking and deleting rooms with the mouse.

use bevy::prelude::*;

use super::tools::{LinksOneWay, SelectedRoom};
use crate::game::editor::draft::EditDraft;
use crate::game::frame::Turn;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::scene::{Gesture, Pointed, ShownLevel, Side};
use crate::picture::{Sheet, spot_at};
use crate::worlds::Mud;
use crate::worlds::mud::{Realm, RoomId, Spot};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (delete_room, drop_room, follow_drag)
            .chain()
            .in_set(TurnStep::Interpret),
    );
}

/// While the left button is down: where it was pressed, and where it has got to.
#[derive(Component, Default)]
pub struct Drag(pub Option<(Vec2, Vec2)>);

fn follow_drag(input: Res<CurrentInput>, mut drag: Single<&mut Drag>) {
    let Some(Pointed { at, gesture, .. }) = input.pointed() else {
        return;
    };
    drag.0 = match gesture {
        Gesture::Press(Side::Left) => Some((at, at)),
        Gesture::Drag => drag.0.map(|(from, _)| (from, at)),
        Gesture::Press(Side::Right) | Gesture::Release { .. } => None,
    };
}

fn delete_room(
    input: Res<CurrentInput>,
    level: Single<&ShownLevel<Mud>, With<Drag>>,
    mut edits: MessageWriter<EditDraft>,
) {
    let mud: &Mud = &level.0;
    if let Some(pointed) = input.pointed()
        && pointed.gesture == Gesture::Press(Side::Right)
        && let Some(room) = pointed.place(mud)
    {
        let id: RoomId = mud.room(room).id;
        edits.write(EditDraft::step_to(
            mud.edited(|realm| realm.remove_room(id)),
        ));
    }
}

fn drop_room(
    input: Res<CurrentInput>,
    board: Single<(&ShownLevel<Mud>, &Drag, &LinksOneWay)>,
    mut selected: Single<&mut SelectedRoom>,
    mut edits: MessageWriter<EditDraft>,
) {
    let (level, drag, one_way) = *board;
    let is_release = |pointed: &Pointed| matches!(pointed.gesture, Gesture::Release { .. });
    let Some((released, (from, _))) = input.pointed().filter(is_release).zip(drag.0) else {
        return;
    };
    let mud: &Mud = &level.0;
    let sheet: Sheet = released.sheet;
    let there: Spot = spot_at(released.at, sheet.floor);
    let source: Option<RoomId> = room_at(mud, sheet, spot_at(from, sheet.floor));
    let target: Option<RoomId> = room_at(mud, sheet, there);
    selected.0 = target.or(source);
    let edited: Mud = match (source, target) {
        (None, None) => mud.edited(|realm| selected.0 = Some(realm.add_room(sheet, there))),
        (Some(id), None) => mud.edited(|realm| move_room(realm, id, there)),
        (Some(from), Some(to)) if from != to => {
            mud.edited(|realm| realm.link(from, to, !one_way.0))
        }
        _ => return,
    };
    edits.write(EditDraft::step_to(edited));
}

fn room_at(mud: &Mud, sheet: Sheet, spot: Spot) -> Option<RoomId> {
    Some(mud.room(mud.layout().room_at(sheet, spot.x, spot.y)?).id)
}

fn move_room(realm: &mut Realm, id: RoomId, to: Spot) {
    if let Some(room) = realm.room_mut(id) {
        room.at = Some(to);
    }
}
