//! The selected room's name, exits and items.

use bevy_egui::egui::{self, Response, Ui};

use super::features_form;
use crate::game::editor::text_field::text_field;
use crate::game::ui::widgets::{button, choose, icon, strong, switch};
use crate::library::UndoGroup;
use crate::picture::Sheet;
use crate::search::Place;
use crate::text::shortened;
use crate::worlds::mud::{
    Direction, Exit, Item, ItemId, MOST_COST, Quest, Realm, Room, RoomId, Spot,
};
use crate::worlds::{Mud, Puzzle};

const STAIRS: [(i32, &str, &str); 2] = [
    (1, icon::CARET_DOUBLE_UP, "Stairs up"),
    (-1, icon::CARET_DOUBLE_DOWN, "Down"),
];

/// What the designer did in the form in one frame.
#[derive(Default)]
pub struct RoomChanges {
    /// Each is built on the one before, so a click does not lose what was typed just before it.
    pub versions: Vec<(UndoGroup, Mud)>,
    /// The room that new stairs lead to.
    pub selected: Option<RoomId>,
}

struct Form<'a> {
    mud: &'a Mud,
    room: &'a Room,
    changes: RoomChanges,
}

pub fn show(ui: &mut Ui, mud: &Mud, place: Place) -> RoomChanges {
    let mut form: Form = Form {
        mud,
        room: mud.room(place),
        changes: RoomChanges::default(),
    };
    ui.push_id(form.room.id, |ui| {
        form.words(ui);
        form.start_and_quest(ui);
        form.exits(ui);
        ui.horizontal(|ui| form.stairs(ui, place));
        form.items(ui);
        form.features(ui);
    });
    form.changes
}

fn remove_button(ui: &mut Ui, tip: &str) -> bool {
    ui.add(button(icon::TRASH, "")).on_hover_text(tip).clicked()
}

/// The step to undo, if the cost changed. One drag is one step.
fn cost_field(ui: &mut Ui, cost: &mut u32) -> Option<UndoGroup> {
    let field: egui::DragValue = egui::DragValue::new(cost)
        .range(1..=MOST_COST)
        .clamp_existing_to_range(false);
    let response: Response = ui.add(field).on_hover_text("What it costs to go this way");
    response
        .changed()
        .then(|| UndoGroup::Field(response.id.value()))
}

impl Form<'_> {
    fn change(&mut self, group: UndoGroup, change: impl FnOnce(&mut Realm)) {
        let latest: &Mud = self
            .changes
            .versions
            .last()
            .map_or(self.mud, |(_, mud)| mud);
        let version: Mud = latest.edited(change);
        self.changes.versions.push((group, version));
    }

    fn change_room(&mut self, group: UndoGroup, change: impl FnOnce(&mut Room)) {
        let id: RoomId = self.room.id;
        self.change(group, |realm| {
            if let Some(room) = realm.room_mut(id) {
                change(room);
            }
        });
    }

    fn words(&mut self, ui: &mut Ui) {
        ui.label(strong(format!("Room {}", self.room.id), 15.0));
        if let Some((group, name)) = text_field(ui, "Name", &self.room.name, 1) {
            self.change_room(group, |room| room.name = name);
        }
        if let Some((group, text)) = text_field(ui, "Description", &self.room.description, 2) {
            self.change_room(group, |room| room.description = text);
        }
    }

    fn features(&mut self, ui: &mut Ui) {
        let room: &Room = self.room;
        if let Some((group, scenery)) = features_form::scenery(ui, &room.scenery) {
            self.change_room(group, |room| room.scenery = scenery);
        }
        if let Some((group, people)) = features_form::people(ui, self.mud.realm(), &room.people) {
            self.change_room(group, |room| room.people = people);
        }
        ui.label(strong("Setting", 15.0));
        if let Some(terrain) = features_form::terrain(ui, room.terrain) {
            self.change_room(UndoGroup::Alone, |room| room.terrain = terrain);
        }
        let zone: &str = self.mud.realm().zone_name(room.zone).unwrap_or_default();
        if let Some((group, name)) = text_field(ui, "The zone's name", zone, 1) {
            self.change(group, |realm| realm.name_zone(room.zone, name));
        }
        let mut warned_of: bool = room.warned_of;
        let warning: Response = switch(ui, &mut warned_of, "The clues warn of it");
        if warning.on_hover_text("Going in costs a star").changed() {
            self.change_room(UndoGroup::Alone, |room| room.warned_of = warned_of);
        }
    }

    fn start_and_quest(&mut self, ui: &mut Ui) {
        let realm: &Realm = self.mud.realm();
        let id: RoomId = self.room.id;
        let mut is_start: bool = realm.start == Some(id);
        if switch(ui, &mut is_start, "The player starts here").changed() {
            self.change(UndoGroup::Alone, |realm| realm.start = Some(id));
        }
        let mut is_goal: bool = realm.quest.as_ref().is_some_and(|quest| quest.room == id);
        if switch(ui, &mut is_goal, "The quest ends here").changed() {
            let quest: Quest = Quest {
                room: id,
                carrying: realm
                    .quest
                    .iter()
                    .flat_map(|old| old.carrying.clone())
                    .collect(),
            };
            self.change(UndoGroup::Alone, |realm| {
                realm.quest = is_goal.then_some(quest)
            });
        }
    }

    fn exits(&mut self, ui: &mut Ui) {
        ui.label(strong("Exits", 15.0));
        for (index, &old) in self.room.exits.iter().enumerate() {
            ui.horizontal(|ui| {
                let mut exit: Exit = self.exit_lists(ui, index, old);
                let group: UndoGroup = cost_field(ui, &mut exit.cost).unwrap_or(UndoGroup::Alone);
                let is_removed: bool = remove_button(ui, "Remove this exit");
                if is_removed || exit != old {
                    self.change_room(group, |room| {
                        if let Some(place) = room.exits.iter().position(|held| *held == old) {
                            room.exits
                                .splice(place..=place, (!is_removed).then_some(exit));
                        }
                    });
                }
            });
        }
    }

    /// The lists for an exit's direction and its lock. Returns the exit as they leave it.
    fn exit_lists(&self, ui: &mut Ui, index: usize, mut exit: Exit) -> Exit {
        let realm: &Realm = self.mud.realm();
        let name: String = realm
            .place_of(exit.to)
            .map_or("nowhere".to_owned(), |to| self.mud.name_of(to));
        let is_free = |&dir: &Direction| {
            dir == exit.dir || self.room.exits.iter().all(|other| other.dir != dir)
        };
        let ways: Vec<Direction> = Direction::ALL.into_iter().filter(is_free).collect();
        let way_name = |dir: Direction| dir.letters().to_owned();
        let keys = realm.items.iter().map(|item| Some(item.id));
        let locks: Vec<Option<ItemId>> = std::iter::once(None).chain(keys).collect();
        let lock_name = |key: Option<ItemId>| match key {
            Some(key) => format!("needs {}", realm.item_name(key)),
            None => format!("to {}", shortened(&name, 30)),
        };
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
        ui.allocate_ui([58.0, 30.0].into(), |ui| {
            choose(ui, ("way", index), &mut exit.dir, &ways, way_name)
        });
        let lock = |ui: &mut Ui| choose(ui, ("lock", index), &mut exit.key, &locks, lock_name);
        let response: Response = ui.allocate_ui([108.0, 30.0].into(), lock).response;
        response.on_hover_text(format!(
            "To {name}. Choose an item to lock this exit with it."
        ));
        exit
    }

    fn stairs(&mut self, ui: &mut Ui, place: Place) {
        for (floors, symbol, name) in STAIRS {
            let tip: &str = "Link to the room there, making it if need be";
            if ui.add(button(symbol, name)).on_hover_text(tip).clicked() {
                self.build_stairs(place, floors);
            }
        }
    }

    fn build_stairs(&mut self, place: Place, floors: i32) {
        let mud: &Mud = self.mud;
        let id: RoomId = self.room.id;
        let spot: Spot = mud.layout().spot(place);
        let mut sheet: Sheet = mud.layout().sheet(place);
        sheet.floor += floors;
        let existing: Option<Place> = mud.layout().room_at(sheet, spot.x, spot.y);
        let mut there: Option<RoomId> = existing.map(|room| mud.room(room).id);
        self.change(UndoGroup::Alone, |realm| {
            let to: RoomId = *there.get_or_insert_with(|| realm.add_room(sheet, spot));
            realm.link(id, to, true);
        });
        self.changes.selected = there;
    }

    fn items(&mut self, ui: &mut Ui) {
        let room: &Room = self.room;
        ui.label(strong("Items", 15.0));
        for (index, &id) in room.items.iter().enumerate() {
            ui.push_id(index, |ui| {
                self.item_words(ui, id);
                self.item_in_quest(ui, id);
            });
        }
        let add: Response = ui.add(button(icon::PLUS_CIRCLE, "Add an item"));
        if add.on_hover_text("Any item can be a key").clicked() {
            self.change(UndoGroup::Alone, |realm| {
                realm.add_item(room.id);
            });
        }
    }

    fn item_words(&mut self, ui: &mut Ui, id: ItemId) {
        let mut item: Item = self.mud.realm().item(id).cloned().unwrap_or(Item {
            id,
            name: String::new(),
            description: String::new(),
        });
        let mut is_removed: bool = false;
        let mut typing: Option<UndoGroup> = None;
        let name_row = |ui: &mut Ui| {
            is_removed = remove_button(ui, "Remove this item");
            if let Some((group, name)) = text_field(ui, "The item's name", &item.name, 1) {
                item.name = name;
                typing = Some(group);
            }
        };
        egui::Sides::new().show(ui, |_| (), name_row);
        if let Some((group, text)) = text_field(ui, "What it looks like", &item.description, 1) {
            item.description = text;
            typing = Some(group);
        }
        if let Some(group) = typing {
            self.change(group, |realm| {
                realm.items.retain(|old| old.id != id);
                realm.items.push(item);
            });
        }
        if is_removed {
            let room: RoomId = self.room.id;
            self.change(UndoGroup::Alone, |realm| realm.remove_item(room, id));
        }
    }

    fn item_in_quest(&mut self, ui: &mut Ui, id: ItemId) {
        let Some(quest) = &self.mud.realm().quest else {
            return;
        };
        let mut is_needed: bool = quest.carrying.contains(&id);
        if switch(ui, &mut is_needed, "The quest needs it").changed() {
            self.change(UndoGroup::Alone, |realm| {
                if let Some(quest) = &mut realm.quest {
                    quest.carrying.retain(|&needed| needed != id);
                    quest.carrying.extend(is_needed.then_some(id));
                }
            });
        }
    }
}
