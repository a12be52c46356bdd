//! A room's words, its part in the quest, and its setting.

use bevy_egui::egui::{Response, Ui};

use super::state::Form;
use super::zone;
use crate::game::editor::text_field::text_field;
use crate::game::ui::widgets::{choose, field, switch};
use crate::library::UndoGroup;
use crate::worlds::mud::{Quest, Realm, Room, RoomId, Terrain};

pub fn show(ui: &mut Ui, form: &mut Form) {
    let room: &Room = form.room;
    if let Some((group, name)) = text_field(ui, "Name", &room.name, 1) {
        form.edit_room(group, |room| room.name = name);
    }
    if let Some((group, text)) = text_field(ui, "Description", &room.description, 2) {
        form.edit_room(group, |room| room.description = text);
    }
    start_and_quest(ui, form);
    let mut warned_of: bool = room.warned_of;
    let warning: Response = switch(ui, &mut warned_of, "The clues warn of it");
    if warning.on_hover_text("Going in costs a star").changed() {
        form.edit_room(UndoGroup::Alone, |room| room.warned_of = warned_of);
    }
    if let Some(terrain) = choose_terrain(ui, Some(room.terrain)) {
        form.edit_room(UndoGroup::Alone, |room| room.terrain = terrain);
    }
    zone::show(ui, form.mud, &[room.id].into(), &mut form.changes);
}

/// `terrain` is `None` for rooms that differ.
pub fn choose_terrain(ui: &mut Ui, mut terrain: Option<Terrain>) -> Option<Terrain> {
    let name =
        |terrain: Option<Terrain>| terrain.map_or("Mixed".to_owned(), |it| format!("{it:?}"));
    let list = |ui: &mut Ui| choose(ui, "terrain", &mut terrain, &Terrain::ALL.map(Some), name);
    let has_changed: bool = field(ui, "Terrain", list);
    terrain.filter(|_| has_changed)
}

fn start_and_quest(ui: &mut Ui, form: &mut Form) {
    let realm: &Realm = form.mud.realm();
    let id: RoomId = form.room.id;
    let mut is_start: bool = realm.start == Some(id);
    if switch(ui, &mut is_start, "The player starts here").changed() {
        form.edit(UndoGroup::Alone, |realm| realm.start = Some(id));
    }
    let mut is_goal: bool = realm.quest.as_ref().is_some_and(|quest| quest.room == id);
    if switch(ui, &mut is_goal, "The quest ends here").changed() {
        form.edit(UndoGroup::Alone, |realm| {
            let old: Option<Quest> = realm.quest.take();
            realm.quest = is_goal.then(|| Quest {
                room: id,
                carrying: old.map(|old| old.carrying).unwrap_or_default(),
            });
        });
    }
}
