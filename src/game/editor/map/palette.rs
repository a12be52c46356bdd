//! The panel on the left of a map.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Panel, Ui};

use super::form::{self, Changes, Tab};
use super::pointing::LinksOneWay;
use super::selection::SelectedRooms;
use super::view::{ShowSheet, ShownSheet};
use crate::game::editor::draft::EditDraft;
use crate::game::frame::Turn;
use crate::game::input::current::TurnStep;
use crate::game::notices::Notice;
use crate::game::scene::ShownLevel;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::sheet_chooser::sheet_chooser;
use crate::game::ui::widgets::{quiet, side_panel, switch};
use crate::picture::Drawable;
use crate::worlds::Mud;
use crate::worlds::mud::RoomId;

const WIDTH: f32 = 290.0;
const HOW_TO: [&str; 4] = [
    "Click a free place to add a room. Drag a room onto another to link them, or to a free place \
     to move it. The right button deletes.",
    "Click a room to name it, lock its exits and put things in it.",
    "Drag a box round several rooms, or Shift-click them, to move, copy or delete them together.",
    "The wheel zooms, and the arrow keys or a middle drag pan.",
];

pub fn plugin(app: &mut App) {
    app.add_message::<MapChoice>();
    app.add_systems(Turn, apply_choices.in_set(TurnStep::Apply));
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::World));
}

/// What the panel asks of the map's tools.
#[derive(Message, Clone, Copy)]
enum MapChoice {
    Select(RoomId),
    LinkOneWay(bool),
    Open(Tab),
}

fn apply_choices(
    mut choices: MessageReader<MapChoice>,
    board: Single<(&mut SelectedRooms, &mut LinksOneWay, &mut Tab)>,
) {
    let (mut selected, mut one_way, mut open) = board.into_inner();
    for &choice in choices.read() {
        match choice {
            MapChoice::Select(id) => selected.0 = [id].into(),
            MapChoice::LinkOneWay(is_one_way) => one_way.0 = is_one_way,
            MapChoice::Open(tab) => *open = tab,
        }
    }
}

fn show(
    mut root: ResMut<RootUi>,
    board: Single<(&ShownLevel<Mud>, &ShownSheet, &SelectedRooms)>,
    tools: Single<(&LinksOneWay, &Tab)>,
    mut choices: MessageWriter<MapChoice>,
    mut sheets: MessageWriter<ShowSheet>,
    mut edits: MessageWriter<EditDraft>,
    mut notices: MessageWriter<Notice>,
) {
    let (level, shown, selected) = *board;
    let (&LinksOneWay(mut is_one_way), &tab) = *tools;
    let mud: &Mud = &level.0;
    side_panel(Panel::left("palette"), WIDTH, &mut root, |ui| {
        if switch(ui, &mut is_one_way, "New links are one-way").changed() {
            choices.write(MapChoice::LinkOneWay(is_one_way));
        }
        // The lists come and go, and the form's fields must keep their ids.
        let chosen = ui.push_id("sheet", |ui| sheet_chooser(ui, mud, shown.sheet, None));
        sheets.write_batch(
            chosen
                .inner
                .map(|room| ShowSheet::Chosen(mud.sheet_of(room))),
        );
        ui.separator();
        let changes: Changes = match selected.only(mud) {
            Some(room) => form::for_room(ui, mud, room, tab, is_one_way),
            None if selected.is_empty() => return how_to(ui),
            None => form::for_group(ui, mud, selected),
        };
        choices.write_batch(changes.selected.map(MapChoice::Select));
        choices.write_batch(changes.tab.map(MapChoice::Open));
        sheets.write_batch(changes.sheet.map(ShowSheet::Reached));
        notices.write_batch(changes.refusal.map(Notice::refusal));
        for (group, version) in changes.versions {
            edits.write(EditDraft::SetLevel(group, version.into()));
        }
    });
}

fn how_to(ui: &mut Ui) {
    for advice in HOW_TO {
        ui.label(quiet(advice));
    }
}
