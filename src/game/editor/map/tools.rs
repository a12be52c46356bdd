//! The room that is selected, and the kind of link that a drag makes.

use bevy::prelude::*;

use crate::game::editor::draft::EditDraft;
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::scene::ShownLevel;
use crate::search::Place;
use crate::worlds::Mud;
use crate::worlds::mud::RoomId;

pub fn plugin(app: &mut App) {
    app.add_message::<MapChoice>();
    app.add_systems(
        Turn,
        (
            deselect_on_escape.in_set(Interceptor::Screen),
            delete_selected.in_set(TurnStep::Interpret),
            apply_choices.in_set(TurnStep::Apply),
        ),
    );
}

/// The room that the form shows. Undo may take it away, and redo bring it back.
#[derive(Component, Default)]
pub struct SelectedRoom(pub Option<RoomId>);

impl SelectedRoom {
    pub fn place(&self, mud: &Mud) -> Option<Place> {
        mud.realm().place_of(self.0?)
    }
}

/// Whether a new link has no way back.
#[derive(Component, Default)]
pub struct LinksOneWay(pub bool);

/// What the map's panel asks of its tools.
#[derive(Message, Clone, Copy)]
pub enum MapChoice {
    Select(RoomId),
    LinkOneWay(bool),
}

fn apply_choices(
    mut choices: MessageReader<MapChoice>,
    board: Single<(&mut SelectedRoom, &mut LinksOneWay)>,
) {
    let (mut selected, mut one_way) = board.into_inner();
    for &choice in choices.read() {
        match choice {
            MapChoice::Select(id) => selected.0 = Some(id),
            MapChoice::LinkOneWay(is_one_way) => one_way.0 = is_one_way,
        }
    }
}

/// The Back button still leaves.
fn deselect_on_escape(
    mut input: ResMut<CurrentInput>,
    board: Single<(&ShownLevel<Mud>, &mut SelectedRoom)>,
) {
    let (level, mut selected) = board.into_inner();
    if input.is(Command::Back) && input.key().is_some() && selected.place(&level.0).is_some() {
        selected.0 = None;
        input.consume();
    }
}

fn delete_selected(
    input: Res<CurrentInput>,
    board: Single<(&ShownLevel<Mud>, &mut SelectedRoom)>,
    mut edits: MessageWriter<EditDraft>,
) {
    let (level, mut selected) = board.into_inner();
    if let Some(id) = selected.0.filter(|_| input.is(Command::Delete)) {
        selected.0 = None;
        edits.write(EditDraft::step_to(
            level.0.edited(|realm| realm.remove_room(id)),
        ));
    }
}
