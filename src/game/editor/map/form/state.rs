//! What the parts of the form share: the room, and what has been done to it in this frame.

use bevy::prelude::Component;

use crate::library::UndoGroup;
use crate::picture::Sheet;
use crate::search::Place;
use crate::worlds::Mud;
use crate::worlds::mud::{Realm, Room, RoomId};

/// The part of a room that the form shows. It stays open from one room to the next.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Room,
    Exits,
    Items,
    Scenery,
    People,
}

impl Tab {
    pub const ALL: [Tab; 5] = [Tab::Room, Tab::Exits, Tab::Items, Tab::Scenery, Tab::People];
}

/// What the designer did in the form in one frame.
#[derive(Default)]
pub struct Changes {
    /// Each is built on the one before, so a click does not lose what was typed just before it.
    pub versions: Vec<(UndoGroup, Mud)>,
    /// The room that new stairs lead to.
    pub selected: Option<RoomId>,
    /// Where the stairs lead, or where the rooms were sent.
    pub sheet: Option<Sheet>,
    pub tab: Option<Tab>,
    /// Why something was not done.
    pub refusal: Option<String>,
}

impl Changes {
    /// The level with all the changes so far.
    pub fn latest<'a>(&'a self, original: &'a Mud) -> &'a Mud {
        self.versions.last().map_or(original, |(_, mud)| mud)
    }

    pub fn edit(&mut self, original: &Mud, group: UndoGroup, edit: impl FnOnce(&mut Realm)) {
        let version: Mud = self.latest(original).edited(edit);
        self.versions.push((group, version));
    }
}

/// One room's form, while it is laid out.
pub struct Form<'a> {
    pub mud: &'a Mud,
    pub place: Place,
    pub room: &'a Room,
    pub changes: Changes,
}

impl<'a> Form<'a> {
    pub fn new(mud: &'a Mud, place: Place) -> Self {
        Self {
            mud,
            place,
            room: mud.room(place),
            changes: Changes::default(),
        }
    }

    pub fn edit(&mut self, group: UndoGroup, edit: impl FnOnce(&mut Realm)) {
        self.changes.edit(self.mud, group, edit);
    }

    pub fn edit_room(&mut self, group: UndoGroup, edit: impl FnOnce(&mut Room)) {
        let id: RoomId = self.room.id;
        self.edit(group, |realm| {
            if let Some(room) = realm.room_mut(id) {
                edit(room);
            }
        });
    }

    /// Edits the entry at `index` of one of the room's lists.
    pub fn edit_entry<T>(
        &mut self,
        group: UndoGroup,
        list: fn(&mut Room) -> &mut Vec<T>,
        index: usize,
        edit: impl FnOnce(&mut T),
    ) {
        self.edit_room(group, |room| {
            if let Some(entry) = list(room).get_mut(index) {
                edit(entry);
            }
        });
    }

    pub fn remove_entry<T>(&mut self, list: fn(&mut Room) -> &mut Vec<T>, index: usize) {
        self.edit_room(UndoGroup::Alone, |room| {
            if index < list(room).len() {
                list(room).remove(index);
            }
        });
    }
}
