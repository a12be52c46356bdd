//! The lock on an exit, and its key.

use bevy_egui::egui::{Response, Ui};

use super::controls::{ItemChoice, choose_item};
use super::items;
use super::state::Form;
use crate::game::ui::widgets::switch;
use crate::library::UndoGroup;
use crate::worlds::mud::{Exit, Item, ItemId, Room, RoomId};

/// An exit, as its room and its place among that room's exits.
type Door = (RoomId, usize);

pub fn lock_switch(ui: &mut Ui, form: &mut Form, index: usize, exit: Exit) {
    let mut is_locked: bool = exit.key.is_some();
    let response: Response = switch(ui, &mut is_locked, "Locked");
    if response.changed() {
        let doors: Vec<Door> = sides_of_lock(form, index, exit);
        set_key(form, &doors, is_locked.then(|| likely_key(form, exit)));
    }
}

/// The key of the way back, else the level's last item, else a new key.
fn likely_key(form: &Form, exit: Exit) -> ItemChoice {
    let of_way_back: Option<ItemId> = way_back(form, exit).and_then(|(_, back)| back.key);
    let last: Option<ItemId> = form.mud.realm().items.last().map(|item| item.id);
    of_way_back
        .or(last)
        .map_or(ItemChoice::New, ItemChoice::Old)
}

pub fn key_fields(ui: &mut Ui, form: &mut Form, index: usize, exit: Exit) {
    let Some(key) = exit.key else { return };
    if let Some(choice) = choose_item(ui, form.mud.realm(), "Key:", key) {
        let doors: Vec<Door> = sides_of_lock(form, index, exit);
        set_key(form, &doors, Some(choice));
    }
    let item: Item = form.mud.realm().item_or_stock(key);
    items::name_field(ui, form, &item);
    items::whereabouts(ui, form, key);
    if let Some((door, back)) = way_back(form, exit) {
        let mut is_locked: bool = back.key == exit.key;
        if switch(ui, &mut is_locked, "Lock the way back too").changed() {
            set_key(form, &[door], is_locked.then_some(ItemChoice::Old(key)));
        }
    }
}

fn way_back(form: &Form, exit: Exit) -> Option<(Door, Exit)> {
    let there: &Room = form.mud.room(form.mud.realm().place_of(exit.to)?);
    let index: usize = there.way_back(form.room.id, exit.dir)?;
    Some(((there.id, index), there.exits[index]))
}

/// The exit, and the way back if the same key locks that.
fn sides_of_lock(form: &Form, index: usize, exit: Exit) -> Vec<Door> {
    let mut doors: Vec<Door> = vec![(form.room.id, index)];
    if let Some((door, back)) = way_back(form, exit)
        && exit.key.is_some()
        && back.key == exit.key
    {
        doors.push(door);
    }
    doors
}

/// A new key lies in this room until it is moved.
fn set_key(form: &mut Form, doors: &[Door], choice: Option<ItemChoice>) {
    let here: RoomId = form.room.id;
    form.edit(UndoGroup::Alone, |realm| {
        let key: Option<ItemId> = choice.map(|choice| match choice {
            ItemChoice::Old(item) => item,
            ItemChoice::New => realm.add_key(here),
        });
        for &(room, index) in doors {
            if let Some(exit) = realm.exit_mut(room, index) {
                exit.key = key;
            }
        }
    });
}
