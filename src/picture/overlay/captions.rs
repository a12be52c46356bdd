//! A few words on the board, at a size that can be read however far it is zoomed out.

use glam::{Vec2, vec2};

use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::{BACKGROUND, Colour, PLAYER};
use crate::search::Trace;

/// So many lines of a caption would fill the window.
const LINES_A_WINDOW: f32 = 42.0;
const MOST_CAPTIONS: usize = 6;

/// The captions of one node, which keep off each other and off what they are about.
pub struct Captions {
    taken: Vec<Area>,
    count: usize,
}

impl Captions {
    pub fn clear_of(mover: Vec2) -> Self {
        Self {
            taken: vec![Area::around(mover, Vec2::splat(0.8))],
            count: 0,
        }
    }

    /// Beside `subject`, and beyond it along `heading` if there is room.
    pub fn add(
        &mut self,
        picture: &mut Picture,
        text: &str,
        subject: Vec2,
        heading: Vec2,
        colour: Colour,
    ) {
        if self.count == MOST_CAPTIONS || !picture.window.contains(subject) {
            return;
        }
        let size: f32 = type_size(picture);
        let plate: Vec2 = plate_size(text, size);
        let window: Area = picture.window;
        self.taken.push(Area::around(subject, Vec2::splat(0.3)));
        let beside = |side: Vec2| {
            let centre: Vec2 = subject + side * (0.5 * plate + 0.25);
            let inside: Vec2 = centre
                .min(window.max - 0.5 * plate)
                .max(window.min + 0.5 * plate);
            Area::around(inside, plate)
        };
        let is_free = |area: &Area| self.taken.iter().all(|it| it.overlap(*area).is_none());
        let sides: [Vec2; 5] = [heading.round(), Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X];
        if let Some(area) = sides.into_iter().map(beside).find(is_free) {
            tag(picture, text.to_owned(), area.centre(), size, colour);
            self.taken.push(area);
            self.count += 1;
        }
    }
}

/// Which pass of IDA* this is, and its limit.
pub fn pass(picture: &mut Picture, trace: &Trace, step: u64) {
    let Some(limit) = trace.pass(step).and_then(|pass| pass.limit_at(step)) else {
        return;
    };
    let number: usize = trace.pass_index(step) + 1;
    let text: String = format!("Pass {number}: f up to {limit}");
    let size: f32 = 1.15 * type_size(picture);
    let at: Vec2 = vec2(picture.window.centre().x, picture.window.min.y + 1.3 * size);
    tag(picture, text, at, size, PLAYER);
}

pub fn type_size(picture: &Picture) -> f32 {
    picture.window.size().y / LINES_A_WINDOW
}

fn plate_size(text: &str, size: f32) -> Vec2 {
    size * vec2(0.9 + 0.56 * text.chars().count() as f32, 1.45)
}

/// Words on a dark plate.
pub fn tag(picture: &mut Picture, text: String, at: Vec2, size: f32, colour: Colour) {
    if picture.is_wordless {
        return;
    }
    picture
        .add(Layer::Top, Art::Square, at)
        .stretched(plate_size(&text, size))
        .tinted(BACKGROUND.faded(0.88));
    picture.label(text, at, size, colour);
}
