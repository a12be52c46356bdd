//! The rooms that are selected, and deleting them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::view::{FollowDraft, LevelTakenUp, ShownSheet};
use crate::game::editor::draft::EditDraft;
use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::notices::Notice;
use crate::game::scene::ShownLevel;
use crate::picture::{Drawable, Sheet};
use crate::search::Place;
use crate::worlds::Mud;
use crate::worlds::mud::RoomId;
use crate::worlds::mud::editing::{Losses, RoomSet};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (
            deselect_on_escape.in_set(Interceptor::Screen),
            (select_all, delete_selected).in_set(TurnStep::Interpret),
        ),
    );
    app.add_systems(Settle, drop_what_is_not_shown.after(FollowDraft));
}

/// They are all on the sheet that is shown, so nothing is done to a room unseen.
#[derive(Component, Default, Deref, DerefMut)]
pub struct SelectedRooms(pub RoomSet);

impl SelectedRooms {
    /// The selected room, if there is just one.
    pub fn only(&self, mud: &Mud) -> Option<Place> {
        let id: RoomId = *self.first().filter(|_| self.len() == 1)?;
        mud.realm().place_of(id)
    }
}

/// Lets a system delete rooms, and tell the designer what went with them.
#[derive(SystemParam)]
pub struct Deleter<'w> {
    edits: MessageWriter<'w, EditDraft>,
    notices: MessageWriter<'w, Notice>,
}

impl Deleter<'_> {
    pub fn delete(&mut self, mud: &Mud, rooms: &RoomSet) {
        let (left, losses): (Mud, Losses) = mud.without(rooms);
        self.edits.write(EditDraft::step_to(left));
        self.notices.write(if losses.are_grave() {
            Notice::warning(losses.to_string())
        } else {
            Notice::news(losses.to_string())
        });
    }
}

pub fn rooms_on(mud: &Mud, sheet: Sheet) -> impl Iterator<Item = Place> {
    let places = 0..mud.realm().rooms.len() as Place;
    places.filter(move |&place| mud.sheet_of(place) == sheet)
}

/// The Back button still leaves.
pub fn deselect_on_escape(
    mut input: ResMut<CurrentInput>,
    mut selected: Single<&mut SelectedRooms>,
) {
    if input.is(Command::Back) && input.key().is_some() && !selected.is_empty() {
        selected.clear();
        input.consume();
    }
}

fn select_all(
    input: Res<CurrentInput>,
    board: Single<(&ShownLevel<Mud>, &ShownSheet, &mut SelectedRooms)>,
) {
    let (level, shown, mut selected) = board.into_inner();
    if input.is(Command::SelectAll) {
        let places = rooms_on(&level.0, shown.sheet);
        selected.0 = places.map(|place| level.0.room(place).id).collect();
    }
}

fn delete_selected(
    input: Res<CurrentInput>,
    board: Single<(&ShownLevel<Mud>, &SelectedRooms)>,
    mut deleter: Deleter,
) {
    let (level, selected) = *board;
    if input.is(Command::Delete) && !selected.is_empty() {
        deleter.delete(&level.0, selected);
    }
}

fn drop_what_is_not_shown(
    board: Single<(Ref<ShownLevel<Mud>>, Ref<ShownSheet>, &mut SelectedRooms)>,
    mut arrivals: MessageReader<LevelTakenUp>,
) {
    let (level, shown, mut selected) = board.into_inner();
    let mud: &Mud = &level.0;
    if arrivals.read().count() > 0 {
        selected.clear();
    }
    if level.is_changed() || shown.is_changed() {
        let is_shown = |place: Place| mud.sheet_of(place) == shown.sheet;
        selected.retain(|&id| mud.realm().place_of(id).is_some_and(is_shown));
    }
}
