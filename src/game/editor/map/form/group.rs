//! What can be set for several rooms at once.

use bevy_egui::egui::Ui;

use super::state::Changes;
use super::{room, zone};
use crate::game::ui::widgets::{quiet, strong};
use crate::library::UndoGroup;
use crate::text::counted;
use crate::worlds::Mud;
use crate::worlds::mud::Terrain;
use crate::worlds::mud::editing::RoomSet;

const HOW_TO: &str = "Drag one to move them all, or press the right button on one to delete them. \
                      They can be copied, and pasted into any MUD level.";

pub fn for_group(ui: &mut Ui, mud: &Mud, rooms: &RoomSet) -> Changes {
    let mut changes: Changes = Changes::default();
    let title: String = format!("{} selected", counted(rooms.len(), "room", "rooms"));
    ui.label(strong(title, 15.0));
    ui.label(quiet(HOW_TO));
    let mut terrains = mud.places_of(rooms).map(|room| mud.room(room).terrain);
    let first: Option<Terrain> = terrains.next();
    let shared: Option<Terrain> = first.filter(|&first| terrains.all(|other| other == first));
    if let Some(terrain) = room::choose_terrain(ui, shared) {
        changes.edit(mud, UndoGroup::Alone, |realm| {
            for place in mud.places_of(rooms) {
                realm.rooms[place as usize].terrain = terrain;
            }
        });
    }
    zone::show(ui, mud, rooms, &mut changes);
    changes
}
