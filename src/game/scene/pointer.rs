//! What the mouse's buttons do on a board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, PointerButton, Pos2};

use super::board::BoardKind;
use crate::picture::{Drawable, Sheet};
use crate::search::Place;

/// A pointer that strays further from a press, in points, is dragging.
const CLICK_REACH: f32 = 6.0;

/// One thing that the pointer did on a board. None is lost or reordered, however fast they come.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Pointed {
    pub board: Entity,
    pub sheet: Sheet,
    /// In squares.
    pub at: Vec2,
    pub gesture: Gesture,
}

impl Pointed {
    pub fn place<W: Drawable>(&self, world: &W) -> Option<Place> {
        world.place_at(self.sheet, self.at)
    }
}

/// A drag and a release come only after a press on the same board, but may be outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Side),
    Drag,
    Release { side: Side, is_click: bool },
}

/// The primary button or the secondary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// The buttons that are down on a board, kept in egui's memory.
#[derive(Clone, Copy, Default)]
struct Grip {
    /// By [`Side`].
    presses: [Option<Press>; 2],
    frame: u64,
}

#[derive(Clone, Copy)]
struct Press {
    at: Pos2,
    has_strayed: bool,
}

impl Press {
    fn is_click_at(self, at: Pos2) -> bool {
        !self.has_strayed && self.at.distance(at) <= CLICK_REACH
    }
}

impl Grip {
    fn press(&mut self, side: Side, at: Pos2, is_on_board: bool) -> Option<Gesture> {
        self.presses[side as usize] = is_on_board.then_some(Press {
            at,
            has_strayed: false,
        });
        is_on_board.then_some(Gesture::Press(side))
    }

    fn drag(&mut self, at: Pos2, kind: BoardKind) -> Option<Gesture> {
        for press in self.presses.iter_mut().flatten() {
            press.has_strayed = !press.is_click_at(at);
        }
        let is_down = |side: Side| self.presses[side as usize].is_some();
        (is_down(Side::Left) || (is_down(Side::Right) && kind != BoardKind::Played))
            .then_some(Gesture::Drag)
    }

    fn release(&mut self, side: Side, at: Pos2) -> Option<Gesture> {
        let is_click: bool = self.presses[side as usize].take()?.is_click_at(at);
        Some(Gesture::Release { side, is_click })
    }
}

/// This frame's gestures on the board in `rect`, each with its place in points.
pub fn gestures(
    ui: &egui::Ui,
    id: egui::Id,
    rect: egui::Rect,
    kind: BoardKind,
) -> Vec<(Pos2, Gesture)> {
    let frame: u64 = ui.ctx().cumulative_frame_nr();
    // A board that was out of sight may have missed a release.
    let mut grip: Grip = ui
        .data(|data| data.get_temp::<Grip>(id))
        .filter(|grip| grip.frame + 1 >= frame)
        .unwrap_or_default();
    let mut gestures: Vec<(Pos2, Gesture)> = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerMoved(at) => gestures.extend(Some(at).zip(grip.drag(at, kind))),
            Event::PointerButton {
                pos,
                button,
                pressed,
                ..
            } => {
                let side: Side = match button {
                    PointerButton::Primary => Side::Left,
                    PointerButton::Secondary => Side::Right,
                    _ => continue,
                };
                let gesture: Option<Gesture> = if pressed {
                    grip.press(side, pos, rect.contains(pos) && is_uncovered(ui, pos))
                } else {
                    grip.release(side, pos)
                };
                gestures.extend(Some(pos).zip(gesture));
            }
            _ => {}
        }
    }
    grip.frame = frame;
    ui.data_mut(|data| {
        if grip.presses.iter().any(Option::is_some) {
            data.insert_temp(id, grip);
        } else {
            data.remove::<Grip>(id);
        }
    });
    gestures
}

/// While a popup is open, a press anywhere only closes it.
fn is_uncovered(ui: &egui::Ui, at: Pos2) -> bool {
    let top: Option<egui::LayerId> = ui.ctx().layer_id_at(at);
    top.is_none_or(|layer| layer == ui.layer_id()) && !egui::Popup::is_any_open(ui.ctx())
}
