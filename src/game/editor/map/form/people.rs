//! The people in a room, with their words and their trades.

use bevy_egui::egui::Ui;

use super::controls::{ItemChoice, add_button, card, choose_item, removable_row};
use super::items;
use super::state::Form;
use crate::game::editor::text_field::text_field;
use crate::game::ui::widgets::{button, quiet, switch};
use crate::library::UndoGroup;
use crate::text::shortened;
use crate::worlds::mud::{Item, ItemId, Person, Realm, Room, RoomId, Trade};

/// A new person's name, since to have none is a fault.
const STRANGER: &str = "stranger";

pub fn show(ui: &mut Ui, form: &mut Form) {
    let room: &Room = form.room;
    if room.people.is_empty() {
        ui.label(quiet(
            "People answer when they are talked to, and may trade one item for another.",
        ));
    }
    for (index, person) in room.people.iter().enumerate() {
        card(ui, index, |ui| fields(ui, form, index, person));
    }
    if add_button(ui, "Add a person") {
        let stranger: Person = Person {
            name: STRANGER.to_owned(),
            ..Person::default()
        };
        form.edit_room(UndoGroup::Alone, |room| room.people.push(stranger));
    }
}

fn list(room: &mut Room) -> &mut Vec<Person> {
    &mut room.people
}

fn fields(ui: &mut Ui, form: &mut Form, index: usize, person: &Person) {
    let is_removed: bool = removable_row(ui, "Remove this person", |ui| {
        if let Some((group, name)) = text_field(ui, "Their name", &person.name, 1) {
            form.edit_entry(group, list, index, |person| person.name = name);
        }
    });
    if let Some((group, text)) = text_field(ui, "What they look like", &person.description, 2) {
        form.edit_entry(group, list, index, |person| person.description = text);
    }
    if let Some((group, text)) = text_field(ui, "What they say", &person.says, 2) {
        form.edit_entry(group, list, index, |person| person.says = text);
    }
    let mut trades: bool = person.trade.is_some();
    if switch(ui, &mut trades, "They trade").changed() {
        let here: RoomId = form.room.id;
        set_trade(form, index, |realm| {
            trades.then(|| first_trade(realm, here))
        });
    }
    if let Some(trade) = &person.trade {
        ui.push_id("wants", |ui| wanted(ui, form, index, trade));
        ui.separator();
        ui.push_id("gives", |ui| given(ui, form, index, trade));
    }
    if is_removed {
        form.remove_entry(list, index);
    }
}

/// They want an item that the level has, if it has any, and give one that only they have.
fn first_trade(realm: &mut Realm, here: RoomId) -> Trade {
    let first: Option<ItemId> = realm.items.first().map(|item| item.id);
    Trade {
        wants: first.unwrap_or_else(|| realm.add_item(here)),
        gives: realm.define_item(),
        thanks: String::new(),
    }
}

fn wanted(ui: &mut Ui, form: &mut Form, index: usize, trade: &Trade) {
    let here: RoomId = form.room.id;
    if let Some(choice) = choose_item(ui, form.mud.realm(), "Wants:", trade.wants) {
        set_trade(form, index, |realm| {
            let wants: ItemId = match choice {
                ItemChoice::Old(item) => item,
                ItemChoice::New => realm.add_item(here),
            };
            Some(Trade {
                wants,
                ..trade.clone()
            })
        });
    }
    let item: Item = form.mud.realm().item_or_stock(trade.wants);
    items::name_field(ui, form, &item);
    items::whereabouts(ui, form, item.id);
}

fn given(ui: &mut Ui, form: &mut Form, index: usize, trade: &Trade) {
    if let Some(choice) = choose_item(ui, form.mud.realm(), "Gives:", trade.gives) {
        set_trade(form, index, |realm| {
            let gives: ItemId = match choice {
                ItemChoice::Old(item) => item,
                ItemChoice::New => realm.define_item(),
            };
            Some(Trade {
                gives,
                ..trade.clone()
            })
        });
    }
    let item: Item = form.mud.realm().item_or_stock(trade.gives);
    items::name_field(ui, form, &item);
    items::details(ui, form, &item);
    if let Some((group, thanks)) = text_field(ui, "What they say on trading", &trade.thanks, 2) {
        form.edit_entry(group, list, index, |person| {
            person.trade = Some(Trade {
                thanks,
                ..trade.clone()
            });
        });
    }
    // Otherwise an item that was made as a key and then given to them could be had for nothing.
    let rooms: &[Room] = &form.mud.realm().rooms;
    if let Some(room) = rooms.iter().find(|room| room.items.contains(&item.id)) {
        ui.label(quiet(format!(
            "It also lies in {}.",
            shortened(&room.title(), 40)
        )));
        if ui.add(button("", "Only they have it")).clicked() {
            form.edit(UndoGroup::Alone, |realm| {
                realm.remove_item(room.id, item.id)
            });
        }
    }
}

/// `trade` may make the items that it needs.
fn set_trade(form: &mut Form, index: usize, trade: impl FnOnce(&mut Realm) -> Option<Trade>) {
    let here: RoomId = form.room.id;
    form.edit(UndoGroup::Alone, |realm| {
        let trade: Option<Trade> = trade(realm);
        let Some(person) = realm.room_mut(here).and_then(|it| it.people.get_mut(index)) else {
            return;
        };
        if let Some(old) = std::mem::replace(&mut person.trade, trade) {
            realm.forget_if_blank(old.gives);
        }
    });
}
