//! What there is to look at in a room.

use bevy_egui::egui::Ui;

use super::controls::{add_button, card, removable_row};
use super::state::Form;
use crate::game::editor::text_field::text_field;
use crate::game::ui::widgets::{choose, quiet};
use crate::library::UndoGroup;
use crate::worlds::mud::{Direction, Room, Scenery};

pub fn show(ui: &mut Ui, form: &mut Form) {
    let room: &Room = form.room;
    if room.scenery.is_empty() {
        ui.label(quiet(
            "Scenery is looked at and never taken. It is a place for clues.",
        ));
    }
    for (index, piece) in room.scenery.iter().enumerate() {
        card(ui, index, |ui| fields(ui, form, index, piece));
    }
    if add_button(ui, "Add scenery") {
        form.edit_room(UndoGroup::Alone, |room| {
            room.scenery.push(Scenery::default())
        });
    }
}

fn list(room: &mut Room) -> &mut Vec<Scenery> {
    &mut room.scenery
}

fn fields(ui: &mut Ui, form: &mut Form, index: usize, piece: &Scenery) {
    let is_removed: bool = removable_row(ui, "Remove this scenery", |ui| {
        if let Some((group, words)) = text_field(ui, "Words to look at it by", &piece.words, 1) {
            form.edit_entry(group, list, index, |piece| piece.words = words);
        }
    });
    if let Some((group, text)) = text_field(ui, "What is seen", &piece.text, 2) {
        form.edit_entry(group, list, index, |piece| piece.text = text);
    }
    let mut dir: Option<Direction> = piece.dir;
    let ways: Vec<Option<Direction>> = [None].into_iter().chain(Direction::ALL.map(Some)).collect();
    let name = |dir: Option<Direction>| match dir {
        Some(dir) => format!("Seen by looking {}", dir.word()),
        None => "Seen in the room".to_owned(),
    };
    if choose(ui, "way", &mut dir, &ways, name) {
        form.edit_entry(UndoGroup::Alone, list, index, |piece| piece.dir = dir);
    }
    if is_removed {
        form.remove_entry(list, index);
    }
}
