//! What a drag on the map means, both for drawing it and for carrying it out.

use bevy::prelude::*;

use crate::picture::{Area, Drawable, Sheet, spot_at};
use crate::search::Place;
use crate::worlds::Mud;
use crate::worlds::mud::Spot;
use crate::worlds::mud::editing::{RoomSet, Shift};

/// A box takes a room whose middle is this near it, in squares.
const BOX_REACH: f32 = 0.6;

/// It holds a span while the left button is down.
#[derive(Component, Default)]
pub struct Drag(pub Option<Span>);

/// Where the button was pressed, and where the pointer has got to, in squares.
#[derive(Clone, Copy)]
pub struct Span {
    pub from: Vec2,
    pub to: Vec2,
    /// Shift was held at the press.
    pub is_adding: bool,
}

/// What letting go would do.
pub enum Intent {
    Select(Area),
    Link(Place, Place),
    Move(RoomSet, Shift),
}

impl Span {
    pub fn intent(self, mud: &Mud, sheet: Sheet, selected: &RoomSet) -> Intent {
        let Some(held) = mud.place_at(sheet, self.from).filter(|_| !self.is_adding) else {
            return Intent::Select(Area {
                min: self.from.min(self.to),
                max: self.from.max(self.to),
            });
        };
        let there: Spot = spot_at(self.to, sheet.floor);
        let shift: Shift = Shift::between(mud.layout().spot(held), there);
        if selected.len() > 1 && selected.contains(&mud.room(held).id) {
            return Intent::Move(selected.clone(), shift);
        }
        match mud.layout().room_at(sheet, there.x, there.y) {
            Some(target) if target != held => Intent::Link(held, target),
            _ => Intent::Move([mud.room(held).id].into(), shift),
        }
    }
}

pub fn is_boxed(mud: &Mud, room: Place, area: Area) -> bool {
    area.grown(BOX_REACH).contains(mud.centre(room))
}
