//! The tools for drawing a MUD's map.

use bevy_egui::egui::Ui;

use super::desk::{Bench, Edit};
use super::room_form;
use crate::game::board::{Framing, Gesture, Pointer};
use crate::game::keys::Press;
use crate::game::panels::guide::Section;
use crate::game::shell::Shell;
use crate::game::widgets::{quiet, switch};
use crate::game::worlds::sheet_chooser;
use crate::library::UndoGroup;
use crate::picture::{
    Area, Art, Drawable, Layer, Picture, Sheet, Vec2, overlay, palette, spot_at, spot_centre,
};
use crate::worlds::mud::{RoomId, Spot};
use crate::worlds::{Mud, Puzzle};

#[derive(Default)]
pub struct MapBench {
    selected: Option<RoomId>,
    sheet: Option<Sheet>,
    is_one_way: bool,
    /// Where a drag began, and where it has got to.
    drag: Option<(Vec2, Vec2)>,
    hovered: Option<Spot>,
}

impl MapBench {
    /// The selected room's sheet, else the last one shown, else the start's.
    fn sheet(&mut self, mud: &Mud) -> Sheet {
        let room = self.selected.and_then(|id| mud.realm().place_of(id));
        let start = || (!mud.realm().rooms.is_empty()).then(|| mud.sheet_of(mud.start().room));
        let kept = self
            .sheet
            .filter(|sheet| mud.layout().sheets.contains_key(sheet));
        *self.sheet.insert(
            room.map(|room| mud.sheet_of(room))
                .or(kept)
                .or_else(start)
                .unwrap_or_default(),
        )
    }

    fn release(&mut self, mud: &Mud, sheet: Sheet, from: Vec2, to: Vec2) -> Option<Mud> {
        let [here, there] = [from, to].map(|point| spot_at(point, sheet.floor));
        let [source, target] = [here, there].map(|spot| {
            mud.layout()
                .room_at(sheet, spot.x, spot.y)
                .map(|room| mud.room(room).id)
        });
        self.selected = target.or(source);
        match (source, target) {
            (None, None) => {
                Some(mud.edited(|realm| self.selected = Some(realm.add_room(sheet, there))))
            }
            (Some(id), None) => Some(mud.edited(|realm| {
                realm
                    .room_mut(id)
                    .into_iter()
                    .for_each(|room| room.at = Some(there))
            })),
            (Some(from), Some(to)) if from != to => {
                Some(mud.edited(|realm| realm.link(from, to, !self.is_one_way)))
            }
            _ => None,
        }
    }
}

impl Bench<Mud> for MapBench {
    const WIDTH: f32 = 290.0;
    const GUIDE: &[Section] = &[
        (
            "The map",
            "Click a free place to add a room. Drag a room onto another to link them, or to a free place to \
      move it. The right button or Delete removes it. The wheel zooms, and a middle drag pans.",
        ),
        (
            "Rooms",
            "Click a room to name it, to start or end the quest there, or to give it stairs and items. Any item \
      can be a key: choose it beside an exit to lock that exit.",
        ),
    ];

    fn palette(&mut self, mud: &Mud, ui: &mut Ui, _: &mut Shell) -> Edit<Mud> {
        ui.label(quiet("Click to add a room. Drag it onto another to link them, or to a free place to move it. The right button deletes."));
        switch(ui, &mut self.is_one_way, "New links are one-way");
        if let Some(room) = sheet_chooser(ui, mud, self.sheet(mud)) {
            self.selected = Some(mud.room(room).id);
        }
        ui.separator();
        let Some(room) = self.selected.and_then(|id| mud.realm().place_of(id)) else {
            ui.label(quiet(
                "Click a room to name it, lock its exits and put things in it.",
            ));
            return None;
        };
        room_form::show(ui, mud, room, &mut self.selected)
    }

    /// There is always a ring of free places round the rooms, and room for a small house.
    fn framing(&mut self, mud: &Mud) -> Framing {
        let sheet = self.sheet(mud);
        let (first, last) = mud.layout().corners(sheet);
        let middle = Spot {
            x: 0.clamp(first.x, last.x),
            y: 0.clamp(first.y, last.y),
            floor: 0,
        };
        let min = Spot {
            x: (first.x - 1).min(middle.x - 2),
            y: (first.y - 1).min(middle.y - 2),
            floor: 0,
        };
        let max = Spot {
            x: (last.x + 1).max(middle.x + 2),
            y: (last.y + 1).max(middle.y + 2),
            floor: 0,
        };
        let extent = Area {
            min: spot_centre(min),
            max: spot_centre(max),
        }
        .grown(1.0);
        // Where it does not all fit at a size that shows the names, the rooms matter more than the ring.
        let focus = spot_centre(first).midpoint(spot_centre(last));
        Framing {
            sheet,
            extent,
            focus,
            scales: 44.0..=Mud::MOST_SCALE,
        }
    }

    fn overlay(&self, mud: &Mud, picture: &mut Picture) {
        let (first, last, floor) = (
            spot_at(picture.window.min, 0),
            spot_at(picture.window.max, 0),
            picture.sheet.floor,
        );
        for spot in
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Spot { x, y, floor }))
        {
            let opacity = if self.hovered == Some(spot) {
                0.3
            } else {
                0.015
            };
            picture
                .add(Layer::Ground, Art::RoomFrame, spot_centre(spot))
                .sized(Mud::MARK_SIZE)
                .tinted(palette::WHITE.faded(opacity));
        }
        if let Some(room) = self.selected.and_then(|id| mud.realm().place_of(id)) {
            overlay::mark(picture, mud, room, false, palette::AGENT)
                .sized(2.0)
                .layer = Layer::Top;
        }
        if let Some((from, to)) = self.drag.filter(|&(from, _)| {
            mud.place_at(picture.sheet, spot_centre(spot_at(from, 0)))
                .is_some()
        }) {
            picture.line(Layer::Plan, from, to, 0.07, palette::AGENT);
        }
    }

    fn point(&mut self, mud: &Mud, pointer: &Pointer) -> Edit<Mud> {
        let mut edited = None::<Mud>;
        self.hovered = pointer.at.map(|at| spot_at(at, pointer.sheet.floor));
        for &gesture in &pointer.gestures {
            let now = edited.as_ref().unwrap_or(mud);
            let next = match gesture {
                Gesture::Press { at, is_right: true } => now
                    .place_at(pointer.sheet, at)
                    .map(|room| now.edited(|realm| realm.remove_room(now.room(room).id))),
                Gesture::Press { at, .. } | Gesture::Drag(at) => {
                    self.drag = self.drag.map(|(from, _)| (from, at)).or(matches!(
                        gesture,
                        Gesture::Press { .. }
                    )
                    .then_some((at, at)));
                    None
                }
                Gesture::Release(at) => self
                    .drag
                    .take()
                    .and_then(|(from, _)| self.release(now, pointer.sheet, from, at)),
            };
            edited = next.or(edited);
        }
        edited.map(|mud| (UndoGroup::Alone, mud))
    }

    fn typed(&mut self, mud: &Mud, press: &Press) -> Option<Edit<Mud>> {
        let id = self
            .selected
            .take_if(|_| matches!(press.name.as_str(), "Delete" | "Escape"))?;
        Some(
            (press.name == "Delete")
                .then(|| (UndoGroup::Alone, mud.edited(|realm| realm.remove_room(id)))),
        )
    }
}
