//! A small picture of some boxes on a part of the floor.

use bevy_egui::egui::{self, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::game::ui::theme::{BACKGROUND, CONTROL, EXPLORED, SUCCESS};
use crate::picture::Drawable;
use crate::search::Place;
use crate::worlds::Sokoban;
use crate::worlds::grid::{Cell, bounds, rectangle};

const WALL: Color32 = Color32::from_rgb(0x6b, 0x74, 0x8a);
const CRATE: Color32 = Color32::from_rgb(0xb9, 0x86, 0x4a);
const LARGEST_SQUARE: f32 = 18.0;

/// What a miniature shows.
pub struct Miniature<'a> {
    pub world: &'a Sokoban,
    /// It holds these places, and one square more all round.
    pub around: &'a [Place],
    /// Floor to be tinted, in reading order.
    pub tinted: &'a [Place],
    pub boxes: &'a [Place],
    /// The colour of a box that is singled out, which has a white edge too.
    pub accent: &'a dyn Fn(Place) -> Option<Color32>,
}

impl Miniature<'_> {
    pub fn show(&self, ui: &mut Ui, size: egui::Vec2) -> Response {
        let (frame, response) = ui.allocate_exact_size(size, Sense::hover());
        if ui.is_rect_visible(frame) {
            ui.painter().rect_filled(frame, 6, BACKGROUND);
            self.paint(ui.painter(), frame.shrink(4.0));
        }
        response
    }

    fn paint(&self, painter: &egui::Painter, frame: Rect) {
        let grid = &self.world.grid;
        let cells = self.around.iter().flat_map(|&it| grid.cell(it).around());
        let Some(corners) = bounds(cells.filter(|&cell| grid.contains(cell))) else {
            return;
        };
        // By way of the scene, so that it is turned and mirrored as the board is.
        let centre = |cell: Cell| egui::Pos2::from(self.world.centre(grid.place(cell)).to_array());
        let extent: Rect = Rect::from_two_pos(centre(corners.0), centre(corners.1)).expand(0.5);
        let side: f32 = (frame.size() / extent.size())
            .min_elem()
            .min(LARGEST_SQUARE);
        let side: f32 = if side > 3.0 { side.floor() } else { side };
        let square = |cell: Cell| {
            let at: egui::Pos2 = frame.center() + (centre(cell) - extent.center()) * side;
            Rect::from_center_size(at, vec2(side, side))
        };
        for cell in rectangle(corners) {
            let fill: Color32 = if !self.world.is_open(cell) {
                WALL
            } else if self.tinted.binary_search(&grid.place(cell)).is_ok() {
                CONTROL.lerp_to_gamma(EXPLORED, 0.45)
            } else {
                continue;
            };
            painter.rect_filled(square(cell), 0, fill);
        }
        for cell in rectangle(corners).filter(|&cell| grid[cell].has_goal()) {
            painter.circle_filled(square(cell).center(), 0.18 * side, SUCCESS);
        }
        for &place in self.boxes {
            let rect: Rect = square(grid.cell(place)).shrink(0.08 * side);
            let (fill, edge) = match (self.accent)(place) {
                Some(colour) => (colour, Stroke::new(1.0, Color32::WHITE)),
                None => (CRATE, Stroke::NONE),
            };
            painter.rect(rect, 0.15 * side, fill, edge, StrokeKind::Inside);
        }
    }
}
