//! The items that lie in a room, and the fields for any item.

use bevy_egui::egui::{self, Ui};

use super::controls::{add_button, card, menu, removable_row, room_menu};
use super::state::Form;
use crate::game::editor::text_field::text_field;
use crate::game::ui::widgets::{button, icon, quiet, switch};
use crate::library::UndoGroup;
use crate::text::shortened;
use crate::worlds::mud::{Item, ItemId, Realm, Room, RoomId};

pub fn show(ui: &mut Ui, form: &mut Form) {
    let room: &Room = form.room;
    let realm: &Realm = form.mud.realm();
    if room.items.is_empty() {
        ui.label(quiet(
            "An item can be a key, be traded, or be what the quest is for.",
        ));
    }
    for (index, &id) in room.items.iter().enumerate() {
        card(ui, index, |ui| {
            let item: Item = realm.item_or_stock(id);
            let tip: &str = "Remove this item. If there is no other like it, its locks go too";
            let is_removed: bool = removable_row(ui, tip, |ui| name_field(ui, form, &item));
            details(ui, form, &item);
            place_menu(ui, form, id, Some(room.id), "Move it to…");
            if is_removed {
                form.edit(UndoGroup::Alone, |realm| realm.remove_item(room.id, id));
            }
        });
    }
    if add_button(ui, "Add an item") {
        form.edit(UndoGroup::Alone, |realm| {
            realm.add_item(room.id);
        });
    }
    let opener: egui::Button = button(icon::PLUS_CIRCLE, "Add one the level has…");
    let name = |index: usize| realm.item_name(realm.items[index].id);
    if !realm.items.is_empty()
        && let Some(index) = menu(ui, opener, realm.items.len(), name)
    {
        let id: ItemId = realm.items[index].id;
        form.edit(UndoGroup::Alone, |realm| realm.put_item(room.id, id));
    }
}

pub fn name_field(ui: &mut Ui, form: &mut Form, item: &Item) {
    if let Some((group, name)) = text_field(ui, "The item's name", &item.name, 1) {
        let renamed: Item = Item {
            name,
            ..item.clone()
        };
        form.edit(group, |realm| realm.describe_item(renamed));
    }
}

/// Its description, and whether the quest needs it.
pub fn details(ui: &mut Ui, form: &mut Form, item: &Item) {
    if let Some((group, description)) = text_field(ui, "What it looks like", &item.description, 2) {
        let described: Item = Item {
            description,
            ..item.clone()
        };
        form.edit(group, |realm| realm.describe_item(described));
    }
    if let Some(quest) = &form.mud.realm().quest {
        let mut is_needed: bool = quest.carrying.contains(&item.id);
        if switch(ui, &mut is_needed, "The quest needs it").changed() {
            form.edit(UndoGroup::Alone, |realm| {
                realm.set_in_quest(item.id, is_needed)
            });
        }
    }
}

/// Says where an item is to be had, and lets the designer lay it elsewhere.
pub fn whereabouts(ui: &mut Ui, form: &mut Form, id: ItemId) {
    let source: Option<&Room> = form.mud.realm().rooms.iter().find(|room| room.provides(id));
    let Some(room) = source else {
        place_menu(ui, form, id, None, "Lies in no room");
        return;
    };
    let name: String = shortened(&room.title(), 16);
    if room.items.contains(&id) {
        place_menu(ui, form, id, Some(room.id), &format!("Lies in {name}"));
    } else {
        ui.label(quiet(format!("Traded for in {name}")));
    }
}

fn place_menu(ui: &mut Ui, form: &mut Form, id: ItemId, from: Option<RoomId>, text: &str) {
    if let Some(to) = room_menu(ui, button(icon::MAP_PIN, text), form.mud) {
        form.edit(UndoGroup::Alone, |realm| realm.move_item(id, from, to));
    }
}
