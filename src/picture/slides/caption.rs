//! The lines of text over a board.

use glam::{Vec2, vec2};

use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::{Label, Picture};
use crate::picture::figure::Layer;
use crate::picture::palette::{Colour, PANEL, QUIET, TEXT};
use crate::picture::typesetting::Line;
use crate::text::shortened;

/// Heights and sizes are in multiples of the size of the type.
const HEIGHT: f32 = 4.9;
const REASON_HEIGHT: f32 = 2.7;
const MARGIN: f32 = 0.6;
/// A room's name can be as long as a page.
const MOST_LETTERS: usize = 320;

/// Who is searching, by what rule, and how far it has got.
#[derive(Debug)]
pub struct Caption {
    pub agent: String,
    pub rule: String,
    pub standing: String,
    pub colour: Colour,
    pub reason: Option<String>,
}

impl Caption {
    pub fn height(has_reason: bool) -> f32 {
        HEIGHT + if has_reason { REASON_HEIGHT } else { 0.0 }
    }

    /// In a picture whose unit is the size of the type.
    pub fn draw(&self, picture: &mut Picture) {
        let window: Area = picture.window;
        picture
            .add(Layer::Ground, Art::Square, window.centre())
            .stretched(window.size())
            .tinted(PANEL);
        let room: f32 = window.size().x - 2.0 * MARGIN;
        let mut write = |text: &str, down: f32, size: f32, lines: f32, colour: Colour| {
            let text: String = shortened(text, MOST_LETTERS);
            // Wrapping at spaces leaves the end of each line but the last unfilled.
            let fitting: f32 = room * (0.9 * lines + 0.1) / Line::set(&text, 1.0).width;
            let at: Vec2 = vec2(window.centre().x, window.min.y + down);
            let label: &mut Label = picture.label(text, at, size.min(fitting), colour);
            if lines > 1.0 {
                label.width = room;
            }
        };
        write(&self.agent, 1.1, 1.2, 1.0, TEXT);
        write(&self.rule, 2.5, 0.9, 1.0, QUIET);
        write(&self.standing, 3.85, 1.0, 1.0, self.colour);
        if let Some(reason) = &self.reason {
            write(reason, HEIGHT + 1.0, 0.9, 2.0, TEXT);
        }
    }
}
