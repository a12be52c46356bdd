//! A room's exits: where each leads, which way, and at what cost.

use bevy_egui::egui::{self, Response, Ui};

use super::controls::{card, removable_row, room_menu};
use super::lock;
use super::state::Form;
use crate::game::ui::widgets::{button, choose, icon, quiet};
use crate::library::UndoGroup;
use crate::picture::{Drawable, Sheet};
use crate::search::Place;
use crate::text::shortened;
use crate::worlds::mud::{Direction, Exit, MOST_COST, Room, RoomId, Spot};
use crate::worlds::{Mud, Puzzle};

const STAIRS: [(i32, &str, &str); 2] = [
    (1, icon::CARET_DOUBLE_UP, "Stairs up"),
    (-1, icon::CARET_DOUBLE_DOWN, "Down"),
];

pub fn show(ui: &mut Ui, form: &mut Form, is_one_way: bool) {
    let room: &Room = form.room;
    if room.exits.is_empty() {
        ui.label(quiet("Drag this room onto another to link them."));
    }
    for (index, &exit) in room.exits.iter().enumerate() {
        card(ui, index, |ui| {
            heading(ui, form, index, exit);
            ui.horizontal(|ui| {
                let lock_switch = |ui: &mut Ui| lock::lock_switch(ui, form, index, exit);
                ui.allocate_ui([112.0, 22.0].into(), lock_switch);
                cost(ui, form, index, exit.cost);
            });
            lock::key_fields(ui, form, index, exit);
        });
    }
    ui.horizontal(|ui| {
        for (floors, symbol, name) in STAIRS {
            let tip: &str = "Link to the room there, making it if need be, and go there";
            if ui.add(button(symbol, name)).on_hover_text(tip).clicked() {
                build_stairs(form, floors);
            }
        }
    });
    if room.exits.len() < Direction::ALL.len()
        && let Some(to) = room_menu(ui, button(icon::PLUS_CIRCLE, "Add an exit to…"), form.mud)
    {
        form.edit(UndoGroup::Alone, |realm| {
            realm.add_exit(room.id, to, !is_one_way)
        });
    }
}

fn heading(ui: &mut Ui, form: &mut Form, index: usize, exit: Exit) {
    let target: Option<Place> = form.mud.realm().place_of(exit.to);
    let name: String = target.map_or("nowhere".to_owned(), |to| form.mud.name_of(to));
    let is_free = |&dir: &Direction| dir == exit.dir || !form.room.has_exit(dir);
    let ways: Vec<Direction> = Direction::ALL.into_iter().filter(is_free).collect();
    let mut dir: Direction = exit.dir;
    let is_removed: bool = removable_row(ui, "Remove this exit", |ui| {
        ui.allocate_ui([56.0, 30.0].into(), |ui| {
            choose(ui, "way", &mut dir, &ways, |dir| dir.letters().to_owned())
        });
        ui.add(egui::Label::new(format!("to {}", shortened(&name, 80))).truncate());
    });
    if is_removed {
        form.remove_entry(|room| &mut room.exits, index);
    } else if dir != exit.dir {
        form.edit_entry(
            UndoGroup::Alone,
            |room| &mut room.exits,
            index,
            |exit| exit.dir = dir,
        );
    }
}

/// One drag is one step to undo.
fn cost(ui: &mut Ui, form: &mut Form, index: usize, mut cost: u32) {
    let field: egui::DragValue = egui::DragValue::new(&mut cost)
        .prefix("Cost ")
        .speed(0.1)
        .range(1..=MOST_COST)
        .clamp_existing_to_range(false);
    let tip: &str = "What it costs to go this way, from 1 to 10,000. Click to type it";
    let response: Response = ui.add(field).on_hover_text(tip);
    if response.changed() {
        let group: UndoGroup = UndoGroup::Field(response.id.value());
        form.edit_entry(
            group,
            |room| &mut room.exits,
            index,
            |exit| exit.cost = cost,
        );
    }
}

fn build_stairs(form: &mut Form, floors: i32) {
    let mud: &Mud = form.mud;
    let id: RoomId = form.room.id;
    let spot: Spot = mud.layout().spot(form.place);
    let mut sheet: Sheet = mud.sheet_of(form.place);
    sheet.floor += floors;
    let existing: Option<Place> = mud.layout().room_at(sheet, spot.x, spot.y);
    let mut there: Option<RoomId> = existing.map(|room| mud.room(room).id);
    form.edit(UndoGroup::Alone, |realm| {
        let to: RoomId = *there.get_or_insert_with(|| realm.add_room(sheet, spot));
        realm.link(id, to, true);
    });
    form.changes.selected = there;
    form.changes.sheet = Some(sheet);
}
