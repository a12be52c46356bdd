//! What a world must say in order to be drawn.

use glam::Vec2;

use super::area::Area;
use super::art::Art;
use super::composition::Picture;
use super::figure::Life;
use super::trail::Trail;
use crate::play::Attempt;
use crate::search::{Glimpse, Place};
use crate::worlds::Puzzle;
use crate::worlds::mud::layout::Sheet;

/// Whose eyes a level is seen through.
pub struct View<'a, W: Puzzle> {
    /// Without one, the level is drawn as its designer sees it, and may be unfinished.
    pub attempt: Option<&'a Attempt<W>>,
    /// Show what the player has yet to discover, where that spoils nothing.
    pub is_revealed: bool,
}

impl<W: Puzzle> View<'_, W> {
    pub const STILL: Self = Self {
        attempt: None,
        is_revealed: true,
    };

    /// Pieces move only in play. Under the designer's hand they are where they are put.
    pub fn in_play(&self, life: Life) -> Life {
        if self.attempt.is_some() {
            life
        } else {
            Life::Still
        }
    }
}

/// A world's scene: its geometry, its ground and its pieces.
pub trait Drawable: Puzzle {
    /// A place filled and a place framed, and their size.
    const MARKS: [Art; 2] = [Art::Tile, Art::Frame];
    const MARK_SIZE: f32 = 1.0;
    const EXPLORED_OPACITY: f32 = 0.15;
    const DOTS_A_SQUARE: f32 = 4.0;
    /// Where a place's heuristic value is written.
    const VALUE_OFFSET: Vec2 = Vec2::ZERO;
    /// The fewest pixels a square at which to play; a larger level scrolls.
    const LEAST_SCALE: f32 = 14.0;
    const MOST_SCALE: f32 = 150.0;

    fn extent(&self, sheet: Sheet) -> Area;
    fn centre(&self, place: Place) -> Vec2;
    fn place_at(&self, sheet: Sheet, point: Vec2) -> Option<Place>;
    /// The places that the picture can see.
    fn places_in(&self, picture: &Picture) -> Vec<Place>;

    /// What never changes for a level and a sheet, and reveals no secret.
    ///
    /// It is asked for a part at a time, so a figure must keep within a square of the place that
    /// it is drawn for. Only the backdrop may be larger, and it must not depend on the window.
    fn draw_ground(&self, picture: &mut Picture);

    /// All the rest.
    fn draw_pieces(&self, view: &View<Self>, picture: &mut Picture);

    /// All the rest as it stands in a position that only a search has been in. Nothing eases.
    fn draw_position(&self, glimpse: &Glimpse, picture: &mut Picture);

    /// Whether a search is watched a position at a time, since a place would not tell a state.
    fn shows_positions(&self) -> bool {
        false
    }

    /// The numbers of the rows and columns, in a world whose places are named by them.
    fn draw_coordinates(&self, _picture: &mut Picture) {}

    fn draw(&self, view: &View<Self>, picture: &mut Picture) {
        self.draw_ground(picture);
        self.draw_pieces(view, picture);
    }

    /// The way from one place to the next, in a world where that is not a straight step.
    fn trail(&self, _from: Place, _to: Place) -> Option<Trail> {
        None
    }

    /// The part of a playable level to put on its card, if the whole is for the player to find.
    fn cover(&self) -> Option<Area> {
        None
    }

    /// What a card has that the scene has not.
    fn adorn_cover(&self, _picture: &mut Picture) {}

    /// Only a MUD has more than one sheet.
    fn sheet_of(&self, _place: Place) -> Sheet {
        Sheet::default()
    }
}
