//! Sending rooms to another zone, and naming the one that they are in.

use bevy_egui::egui::Ui;

use super::state::Changes;
use crate::game::editor::text_field::text_field;
use crate::game::ui::widgets::{choose, field};
use crate::library::UndoGroup;
use crate::picture::{Drawable, Sheet};
use crate::worlds::Mud;
use crate::worlds::mud::editing::{RoomSet, Shift};

pub fn show(ui: &mut Ui, mud: &Mud, rooms: &RoomSet, changes: &mut Changes) {
    let Some(sheet) = mud.places_of(rooms).next().map(|room| mud.sheet_of(room)) else {
        return;
    };
    if let Some(zone) = choose_zone(ui, mud, sheet.zone) {
        match changes.latest(mud).moved(rooms, zone, Shift::default()) {
            Ok(moved) => {
                changes.versions.push((UndoGroup::Alone, moved));
                changes.sheet = Some(Sheet { zone, ..sheet });
            }
            Err(error) => {
                let zone: String = mud.zone_title(zone);
                changes.refusal = Some(format!("Nothing was moved: in {zone}, {error}."));
            }
        }
    }
    let name: &str = mud.realm().zone_name(sheet.zone).unwrap_or_default();
    if let Some((group, name)) = text_field(ui, "The zone's name", name, 1) {
        changes.edit(mud, group, |realm| realm.name_zone(sheet.zone, name));
    }
}

fn choose_zone(ui: &mut Ui, mud: &Mud, mut zone: i64) -> Option<i64> {
    let new_zone: i64 = mud.free_zone();
    let mut zones: Vec<i64> = mud.layout().sheets.keys().map(|it| it.zone).collect();
    zones.dedup();
    zones.push(new_zone);
    let name = |zone: i64| {
        if zone == new_zone {
            "A new zone".to_owned()
        } else {
            mud.zone_title(zone)
        }
    };
    let list = |ui: &mut Ui| choose(ui, "in zone", &mut zone, &zones, name);
    field(ui, "In zone", list).then_some(zone)
}
