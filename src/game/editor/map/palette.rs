//! The panel on the left of a map.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Panel;

use super::room_form::{self, RoomChanges};
use super::tools::{LinksOneWay, MapChoice, SelectedRoom};
use crate::game::editor::draft::EditDraft;
use crate::game::scene::{Framing, ShownLevel};
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::sheet_chooser::sheet_chooser;
use crate::game::ui::widgets::{quiet, side_panel, switch};
use crate::worlds::Mud;

const WIDTH: f32 = 290.0;
const HOW_TO_DRAW: &str = "Click to add a room. Drag it onto another to link them, or to a free \
                           place to move it. The right button deletes.";
const HOW_TO_SELECT: &str = "Click a room to name it, lock its exits and put things in it.";

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::World));
}

fn show(
    mut root: ResMut<RootUi>,
    board: Single<(&ShownLevel<Mud>, &Framing, &SelectedRoom, &LinksOneWay)>,
    mut choices: MessageWriter<MapChoice>,
    mut edits: MessageWriter<EditDraft>,
) {
    let (level, framing, selected, one_way) = *board;
    let mud: &Mud = &level.0;
    side_panel(Panel::left("palette"), WIDTH, &mut root, |ui| {
        ui.label(quiet(HOW_TO_DRAW));
        let mut is_one_way: bool = one_way.0;
        if switch(ui, &mut is_one_way, "New links are one-way").changed() {
            choices.write(MapChoice::LinkOneWay(is_one_way));
        }
        if let Some(room) = sheet_chooser(ui, mud, framing.sheet, None) {
            choices.write(MapChoice::Select(mud.room(room).id));
        }
        ui.separator();
        let Some(room) = selected.place(mud) else {
            ui.label(quiet(HOW_TO_SELECT));
            return;
        };
        let changes: RoomChanges = room_form::show(ui, mud, room);
        choices.write_batch(changes.selected.map(MapChoice::Select));
        for (group, version) in changes.versions {
            edits.write(EditDraft::SetLevel(group, version.into()));
        }
    });
}
