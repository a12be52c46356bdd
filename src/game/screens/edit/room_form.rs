//! The selected room's name, exits and items.

use bevy_egui::egui::{self, Ui};

use super::desk::Edit;
use super::text_field;
use crate::game::widgets::{button, choose, icon, strong, switch};
use crate::library::UndoGroup;
use crate::picture::Sheet;
use crate::search::Place;
use crate::text::shortened;
use crate::worlds::mud::{Direction, Item, ItemId, Quest, Realm, Room, RoomId};
use crate::worlds::{Mud, Puzzle};

struct Form<'a> {
    mud: &'a Mud,
    room: &'a Room,
    edit: Edit<Mud>,
}

pub fn show(ui: &mut Ui, mud: &Mud, place: Place, selected: &mut Option<RoomId>) -> Edit<Mud> {
    let mut form = Form {
        mud,
        room: mud.room(place),
        edit: None,
    };
    ui.push_id(form.room.id, |ui| {
        form.words(ui);
        form.exits(ui);
        form.stairs(ui, place, selected);
        form.items(ui);
    });
    form.edit
}

fn remove_button(ui: &mut Ui, tip: &str) -> bool {
    ui.add(button(icon::TRASH, "")).on_hover_text(tip).clicked()
}

impl Form<'_> {
    fn change(&mut self, step: UndoGroup, change: impl FnOnce(&mut Realm)) {
        self.edit = Some((step, self.mud.edited(change)));
    }

    fn change_room(&mut self, step: UndoGroup, change: impl FnOnce(&mut Room)) {
        let id = self.room.id;
        self.change(step, |realm| _ = realm.room_mut(id).map(change));
    }

    fn words(&mut self, ui: &mut Ui) {
        let (realm, id) = (self.mud.realm(), self.room.id);
        ui.label(strong(format!("Room {id}"), 15.0));
        if let Some((step, name)) = text_field(ui, "Name", &self.room.name, 1) {
            self.change_room(step, |room| room.name = name);
        }
        if let Some((step, description)) = text_field(ui, "Description", &self.room.description, 2)
        {
            self.change_room(step, |room| room.description = description);
        }
        if switch(ui, &mut (realm.start == Some(id)), "The player starts here").changed() {
            self.change(UndoGroup::Alone, |realm| realm.start = Some(id));
        }
        let mut is_goal = realm.quest.as_ref().is_some_and(|quest| quest.room == id);
        if switch(ui, &mut is_goal, "The quest ends here").changed() {
            let carrying = realm
                .quest
                .iter()
                .flat_map(|quest| quest.carrying.clone())
                .collect();
            self.change(UndoGroup::Alone, |realm| {
                realm.quest = is_goal.then_some(Quest { room: id, carrying })
            });
        }
    }

    fn exits(&mut self, ui: &mut Ui) {
        let (mud, room) = (self.mud, self.room);
        let locks: Vec<Option<ItemId>> = [None]
            .into_iter()
            .chain(mud.realm().items.iter().map(|item| Some(item.id)))
            .collect();
        ui.label(strong("Exits", 15.0));
        for (index, old) in room.exits.iter().enumerate() {
            let (mut exit, name) = (
                *old,
                mud.realm()
                    .place_of(old.to)
                    .map_or("nowhere".to_owned(), |to| mud.name_of(to)),
            );
            let free: Vec<Direction> = Direction::ALL
                .into_iter()
                .filter(|&dir| dir == old.dir || room.exits.iter().all(|other| other.dir != dir))
                .collect();
            let lock_name = |key: Option<ItemId>| {
                key.map_or(format!("to {}", shortened(&name, 30)), |key| {
                    format!("needs {}", mud.realm().item_name(key))
                })
            };
            ui.horizontal(|ui| {
                (
                    ui.spacing_mut().item_spacing.x,
                    ui.spacing_mut().button_padding.x,
                ) = (4.0, 7.0);
                ui.allocate_ui([58.0, 30.0].into(), |ui| {
                    choose(ui, ("way", index), &mut exit.dir, &free, |dir| {
                        dir.letters().to_owned()
                    })
                });
                let lock = ui.allocate_ui([150.0, 30.0].into(), |ui| {
                    choose(ui, ("lock", index), &mut exit.key, &locks, lock_name)
                });
                lock.response.on_hover_text(format!(
                    "To {name}. Choose an item to lock this exit with it."
                ));
                if remove_button(ui, "Remove this exit") {
                    self.change_room(UndoGroup::Alone, |room| _ = room.exits.remove(index));
                }
            });
            if exit != *old {
                self.change_room(UndoGroup::Alone, |room| room.exits[index] = exit);
            }
        }
    }

    /// Links to the room above or below, and makes it if there is none.
    fn stairs(&mut self, ui: &mut Ui, place: Place, selected: &mut Option<RoomId>) {
        let (mud, id, spot, here) = (
            self.mud,
            self.room.id,
            self.mud.layout().spot(place),
            self.mud.layout().sheet(place),
        );
        ui.horizontal(|ui| {
            for (climb, symbol, name) in [
                (1, icon::CARET_DOUBLE_UP, "Stairs up"),
                (-1, icon::CARET_DOUBLE_DOWN, "Down"),
            ] {
                if ui
                    .add(button(symbol, name))
                    .on_hover_text("Link to the room there, making it if need be")
                    .clicked()
                {
                    let sheet = Sheet {
                        floor: here.floor + climb,
                        ..here
                    };
                    self.change(UndoGroup::Alone, |realm| {
                        let there = mud
                            .layout()
                            .room_at(sheet, spot.x, spot.y)
                            .map_or_else(|| realm.add_room(sheet, spot), |room| mud.room(room).id);
                        realm.link(id, there, true);
                        *selected = Some(there);
                    });
                }
            }
        });
    }

    fn items(&mut self, ui: &mut Ui) {
        let (realm, room) = (self.mud.realm(), self.room);
        ui.label(strong("Items", 15.0));
        for (index, &id) in room.items.iter().enumerate() {
            let mut item = realm.item(id).cloned().unwrap_or(Item {
                id,
                name: String::new(),
                description: String::new(),
            });
            ui.push_id(index, |ui| {
                let (_, name) = egui::Sides::new().show(
                    ui,
                    |_| (),
                    |ui| {
                        if remove_button(ui, "Remove this item") {
                            self.change(UndoGroup::Alone, |realm| realm.remove_item(room.id, id));
                        }
                        text_field(ui, "The item's name", &item.name, 1)
                    },
                );
                let description = text_field(ui, "What it looks like", &item.description, 1);
                let named = name
                    .map(|(step, name)| (step, item.name = name))
                    .or(description.map(|(step, text)| (step, item.description = text)));
                if let Some((step, ())) = named {
                    self.change(step, |realm| {
                        realm.items.retain(|old| old.id != id);
                        realm.items.push(item);
                    });
                }
                let mut is_needed = realm
                    .quest
                    .as_ref()
                    .is_some_and(|quest| quest.carrying.contains(&id));
                if realm.quest.is_some()
                    && switch(ui, &mut is_needed, "The quest needs it").changed()
                {
                    self.change(UndoGroup::Alone, |realm| {
                        for quest in realm.quest.iter_mut() {
                            quest.carrying.retain(|&needed| needed != id);
                            quest.carrying.extend(is_needed.then_some(id));
                        }
                    });
                }
            });
        }
        if ui
            .add(button(icon::PLUS_CIRCLE, "Add an item"))
            .on_hover_text("Any item can be a key")
            .clicked()
        {
            self.change(UndoGroup::Alone, |realm| _ = realm.add_item(room.id));
        }
    }
}
