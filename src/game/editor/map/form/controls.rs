//! The controls that several tabs use.

use bevy_egui::egui::containers::menu::MenuButton;
use bevy_egui::egui::{self, Button, Ui};

use crate::game::ui::widgets::{button, choose, icon};
use crate::search::Place;
use crate::text::shortened;
use crate::worlds::Mud;
use crate::worlds::mud::{ItemId, Realm, Room, RoomId};

const MENU_SIZE: egui::Vec2 = egui::vec2(260.0, 330.0);

/// A frame round one entry of a list.
pub fn card(ui: &mut Ui, index: usize, contents: impl FnOnce(&mut Ui)) {
    ui.push_id(index, |ui| {
        egui::Frame::group(ui.style()).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = egui::vec2(5.0, 6.0);
            ui.spacing_mut().button_padding.x = 7.0;
            contents(ui);
        });
    });
}

/// A row with a button at its right end, and `rest` in what is left. True if it was clicked.
pub fn row_with(ui: &mut Ui, last: Button, tip: &str, rest: impl FnOnce(&mut Ui)) -> bool {
    let size: egui::Vec2 = egui::vec2(ui.available_width(), 32.0);
    let leftward: egui::Layout = egui::Layout::right_to_left(egui::Align::Center);
    let row = |ui: &mut Ui| {
        let is_clicked: bool = ui.add(last).on_hover_text(tip).clicked();
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), rest);
        is_clicked
    };
    ui.allocate_ui_with_layout(size, leftward, row).inner
}

/// True if the row's bin was clicked.
pub fn removable_row(ui: &mut Ui, tip: &str, rest: impl FnOnce(&mut Ui)) -> bool {
    row_with(ui, button(icon::TRASH, ""), tip, rest)
}

pub fn add_button(ui: &mut Ui, text: &str) -> bool {
    ui.add(button(icon::PLUS_CIRCLE, text)).clicked()
}

/// A button that opens a list of `count` names. Only those in view are laid out, however many.
pub fn menu(
    ui: &mut Ui,
    opener: Button,
    count: usize,
    name: impl Fn(usize) -> String,
) -> Option<usize> {
    let mut picked: Option<usize> = None;
    MenuButton::from_button(opener).ui(ui, |ui| {
        ui.set_width(MENU_SIZE.x);
        ui.spacing_mut().item_spacing.y = 0.0;
        let height: f32 = ui.spacing().interact_size.y;
        let list: egui::ScrollArea = egui::ScrollArea::vertical().max_height(MENU_SIZE.y);
        list.show_rows(ui, height, count, |ui, rows| {
            for row in rows {
                let entry: Button = Button::new(shortened(&name(row), 60)).truncate();
                if ui.add(entry).clicked() {
                    picked = Some(row);
                }
            }
        });
    });
    picked
}

/// A button that opens a list of the rooms of every floor and zone.
pub fn room_menu(ui: &mut Ui, opener: Button, mud: &Mud) -> Option<RoomId> {
    let name = |index: usize| {
        let room: &Room = mud.room(index as Place);
        format!("{} · {}", room.id, room.title())
    };
    let index: usize = menu(ui, opener, mud.realm().rooms.len(), name)?;
    Some(mud.room(index as Place).id)
}

/// An item that the designer chose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemChoice {
    Old(ItemId),
    New,
}

/// A list of the items, each after `role`, and a button for a new one.
pub fn choose_item(ui: &mut Ui, realm: &Realm, role: &str, mut item: ItemId) -> Option<ItemChoice> {
    let items: Vec<ItemId> = realm.items.iter().map(|item| item.id).collect();
    let name = |item: ItemId| format!("{role} {}", shortened(&realm.item_name(item), 40));
    let mut has_changed: bool = false;
    let list = |ui: &mut Ui| has_changed = choose(ui, role, &mut item, &items, name);
    if row_with(ui, button("", "New"), "Make a new item for this", list) {
        return Some(ItemChoice::New);
    }
    has_changed.then_some(ItemChoice::Old(item))
}
