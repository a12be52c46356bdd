//! The warehouse in reverse play: its rings are where the boxes start, and the keeper's own start
//! is marked.

use glam::Vec2;

use super::sokoban::{draw_crates, draw_glimpse, draw_keeper, draw_warehouse, shown_centre};
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::drawable::{Drawable, View};
use crate::picture::figure::Layer;
use crate::picture::palette::{PLAYER, WHITE};
use crate::search::{Glimpse, Place};
use crate::worlds::Puzzle;
use crate::worlds::grid::Dir;
use crate::worlds::mud::layout::Sheet;
use crate::worlds::sokoban::{BackStep, Position, Pulling, Tile};

impl Drawable for Pulling {
    fn extent(&self, sheet: Sheet) -> Area {
        self.forward.extent(sheet)
    }

    fn centre(&self, place: Place) -> Vec2 {
        self.forward.centre(place)
    }

    fn place_at(&self, sheet: Sheet, point: Vec2) -> Option<Place> {
        self.forward.place_at(sheet, point)
    }

    fn places_in(&self, picture: &Picture) -> Vec<Place> {
        self.forward.places_in(picture)
    }

    fn draw_ground(&self, picture: &mut Picture) {
        draw_warehouse(&self.forward, Tile::has_box, picture);
        let home: Vec2 = shown_centre(&self.forward, self.home());
        picture
            .add(Layer::Things, Art::Frame, home)
            .tinted(PLAYER.faded(0.55));
        picture
            .add(Layer::Things, Art::KeeperDown, home)
            .sized(0.62)
            .tinted(WHITE.faded(0.35));
    }

    fn shows_positions(&self) -> bool {
        true
    }

    fn draw_coordinates(&self, picture: &mut Picture) {
        self.forward.draw_coordinates(picture);
    }

    fn draw_position(&self, glimpse: &Glimpse, picture: &mut Picture) {
        draw_glimpse(&self.forward, glimpse, Tile::has_box, picture);
    }

    fn draw_pieces(&self, view: &View<Self>, picture: &mut Picture) {
        let position: Position = match view.attempt {
            Some(attempt) => attempt.state().clone(),
            None => self.start(),
        };
        draw_crates(&self.forward, view, &position, Tile::has_box, picture);
        let last: Option<BackStep> = view
            .attempt
            .and_then(|attempt| attempt.made().last())
            .map(|last| last.action);
        // He backs away from a box that he pulls.
        let facing: Option<Dir> = last.map(|step| match step {
            BackStep::Walk(dir) => dir,
            BackStep::Pull(dir) => dir.opposite(),
        });
        let has_hold: bool = matches!(last, Some(BackStep::Pull(_)));
        draw_keeper(
            &self.forward,
            view,
            position.keeper,
            facing,
            has_hold,
            picture,
        );
    }
}
