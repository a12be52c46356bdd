//! Names on scrolls. A name is fitted to its room, so no two can meet.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};
use glam::{Vec2, vec2};

use super::inks::INK;
use crate::picture::art::Art;
use crate::picture::composition::{Label, Picture, label_font};
use crate::picture::figure::Layer;
use crate::picture::palette::Colour;
use crate::text::shortened;

/// The widest that a line may be.
const WIDTH: f32 = 1.84;
/// Sizes of type, each with the most lines that it may take.
const SIZES: [(f32, usize); 5] = [(0.225, 2), (0.2, 3), (0.17, 4), (0.135, 5), (0.1, 7)];
const SMALL_SIZES: [(f32, usize); 4] = [(0.19, 2), (0.17, 3), (0.135, 4), (0.1, 7)];
/// No name is this long. It keeps a paragraph that was put in a name's place on its scroll.
const MOST_LETTERS: usize = 120;
/// What is allowed, in ems, for a difference between these measures and the window's.
const SLACK: f32 = 0.25;
const MARGIN: Vec2 = vec2(0.2, 0.11);
/// The share of its drawing's height that a scroll's paper fills.
const SCROLL_SHARE: f32 = 45.0 / 128.0;

/// The width in ems of each letter of the Latin, Greek and Cyrillic alphabets.
static ADVANCES: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let font: FontRef = label_font();
    let em: f32 = font.units_per_em().unwrap_or(1.0);
    let advance = |mark: char| font.h_advance_unscaled(font.glyph_id(mark)) / em;
    ('\0'..'\u{500}').map(advance).collect()
});

fn ems(text: &str) -> f32 {
    let advance = |mark: char| ADVANCES.get(mark as usize).copied().unwrap_or(1.0);
    text.chars().map(advance).sum()
}

/// The number of lines, and the width of the widest, which one long word can make too wide.
fn wrap(words: &[f32], most: f32) -> (usize, f32) {
    let (mut lines, mut line, mut widest): (usize, f32, f32) = (0, f32::INFINITY, 0.0);
    for &word in words {
        line += ems(" ") + word;
        if line > most {
            lines += 1;
            line = word;
        }
        widest = widest.max(line);
    }
    (lines, widest)
}

/// Words, set as large as will fit.
pub struct Scroll {
    text: String,
    size: f32,
    /// Of the words alone.
    extent: Vec2,
}

impl Scroll {
    pub fn of(text: &str) -> Self {
        Self::in_sizes(text, &SIZES)
    }

    /// For what shares a room with its name.
    pub fn small(text: &str) -> Self {
        Self::in_sizes(text, &SMALL_SIZES)
    }

    fn in_sizes(text: &str, sizes: &[(f32, usize)]) -> Self {
        let text: String = shortened(text, MOST_LETTERS);
        let words: Vec<f32> = text.split(' ').map(ems).collect();
        let set = |(size, most_lines): (f32, usize)| {
            let (lines, widest): (usize, f32) = wrap(&words, WIDTH / size - SLACK);
            let width: f32 = (widest + SLACK) * size;
            (lines <= most_lines && width <= WIDTH).then_some((size, lines, width))
        };
        let (least, most_lines): (f32, usize) = sizes[sizes.len() - 1];
        let (size, lines, width): (f32, usize, f32) = sizes
            .iter()
            .copied()
            .find_map(set)
            .unwrap_or((least, most_lines, WIDTH));
        Self {
            text,
            size,
            extent: vec2(width, lines as f32 * size * Label::LINE_HEIGHT),
        }
    }

    pub fn height(&self) -> f32 {
        self.extent.y + MARGIN.y
    }

    pub fn draw(self, picture: &mut Picture, at: Vec2, paper: Colour) {
        if picture.is_wordless {
            return;
        }
        // Over a plan's dots, which would otherwise run through the words.
        picture
            .add(Layer::Actors, Art::Scroll, at)
            .stretched(vec2(
                1.02 * self.extent.x + MARGIN.x,
                self.height() / SCROLL_SHARE,
            ))
            .tinted(paper);
        picture.label(self.text, at, self.size, INK).width = self.extent.x;
    }
}

/// A few letters on a small plate.
pub fn draw_tag(picture: &mut Picture, text: String, at: Vec2, paper: Colour) {
    const SIZE: f32 = 0.22;
    if picture.is_wordless {
        return;
    }
    let size: Vec2 = vec2(ems(&text) * SIZE + 0.16, 0.3);
    for (margin, colour) in [(0.05, INK), (0.0, paper)] {
        picture
            .add(Layer::Actors, Art::Tile, at)
            .stretched(size + margin)
            .tinted(colour);
    }
    picture.label(text, at, SIZE, INK);
}
