//! Setting a line of words for a saved picture, in any script. The window has egui do this.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, GlyphId, PxScale};
use glam::{Vec2, vec2};
use harfrust::{Direction, GlyphBuffer, ShapeOptions, ShaperData, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use super::composition::label_font;
use super::system_fonts::{SystemFont, SystemFonts};

/// The height of the built-in face, from its lowest point to its highest, for type of size 1.
pub const HEIGHT: f32 = 1.2;

static BUILT_IN: LazyLock<FontRef> = LazyLock::new(label_font);

/// Glyphs on a baseline that starts at the origin.
#[derive(Default)]
pub struct Line {
    pub glyphs: Vec<(&'static FontRef<'static>, Glyph)>,
    pub width: f32,
}

impl Line {
    pub fn set(text: &str, size: f32) -> Self {
        let mut line: Self = Self::default();
        if text.is_empty() {
            return line;
        }
        let directions: ParagraphBidiInfo = ParagraphBidiInfo::new(text, None);
        let (levels, runs) = directions.visual_runs(0..text.len());
        for run in runs {
            let is_leftward: bool = levels[run.start].is_rtl();
            let mut pieces: Vec<(Option<SystemFont>, String)> = split_by_font(&text[run]);
            if is_leftward {
                pieces.reverse();
            }
            for (font, piece) in pieces {
                let shaped = |font: SystemFont| line.add_shaped(font, &piece, size, is_leftward);
                if font.and_then(shaped).is_none() {
                    line.add_built_in(&piece, size, is_leftward);
                }
            }
        }
        line
    }

    fn add_built_in(&mut self, text: &str, size: f32, is_leftward: bool) {
        let letters: Vec<char> = if is_leftward {
            text.chars().rev().map(mirrored).collect()
        } else {
            text.chars().collect()
        };
        let unit: f32 = HEIGHT * size / BUILT_IN.height_unscaled();
        for letter in letters {
            let id: GlyphId = BUILT_IN.glyph_id(letter);
            self.put(&BUILT_IN, id, unit, Vec2::ZERO);
            self.width += unit * BUILT_IN.h_advance_unscaled(id);
        }
    }

    /// In many scripts a letter's shape depends on its neighbours.
    fn add_shaped(
        &mut self,
        SystemFont {
            bytes,
            index,
            outlines,
            ..
        }: SystemFont,
        text: &str,
        size: f32,
        is_leftward: bool,
    ) -> Option<()> {
        let tables: harfrust::FontRef = harfrust::FontRef::from_index(bytes, index).ok()?;
        let unit: f32 = size / outlines.units_per_em()?;
        let mut letters: UnicodeBuffer = UnicodeBuffer::new();
        letters.push_str(text);
        letters.set_direction(if is_leftward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        letters.guess_segment_properties();
        let shaped: GlyphBuffer = ShaperData::new(&tables)
            .shaper(&tables)
            .build()
            .shape(letters, ShapeOptions::new());
        for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let offset: Vec2 = vec2(place.x_offset as f32, -place.y_offset as f32);
            self.put(outlines, GlyphId(info.glyph_id as u16), unit, offset);
            self.width += unit * place.x_advance as f32;
        }
        Some(())
    }

    /// `unit` is the length of one of the font's own units, which `offset` is in.
    fn put(&mut self, font: &'static FontRef<'static>, id: GlyphId, unit: f32, offset: Vec2) {
        let scale: PxScale = PxScale::from(unit * font.height_unscaled());
        let at: Vec2 = vec2(self.width, 0.0) + unit * offset;
        let glyph: Glyph = id.with_scale_and_position(scale, (at.x, at.y));
        self.glyphs.push((font, glyph));
    }
}

/// A bracket opens the other way in text that runs leftward.
pub fn mirrored(letter: char) -> char {
    const PAIRS: [char; 10] = ['(', ')', '[', ']', '{', '}', '<', '>', '«', '»'];
    let index: Option<usize> = PAIRS.iter().position(|&it| it == letter);
    index.map_or(letter, |index| PAIRS[index ^ 1])
}

/// Pieces of text that are each in one font. `None` is the built-in one.
fn split_by_font(text: &str) -> Vec<(Option<SystemFont>, String)> {
    let is_lacking = |letter: &char| BUILT_IN.glyph_id(*letter).0 == 0;
    let lacking: Vec<char> = text.chars().filter(is_lacking).collect();
    if lacking.is_empty() {
        return vec![(None, text.to_owned())];
    }
    let mut fonts = SystemFonts::get().for_letters(&lacking).into_iter();
    let mut pieces: Vec<(Option<SystemFont>, String)> = Vec::new();
    for letter in text.chars() {
        let font: Option<SystemFont> = is_lacking(&letter).then(|| fonts.next()?).flatten();
        match pieces.last_mut() {
            Some((last, piece)) if last.map(|it| it.id) == font.map(|it| it.id) => {
                piece.push(letter);
            }
            _ => pieces.push((font, letter.to_string())),
        }
    }
    pieces
}

#[test]
fn a_number_after_a_leftward_word_is_written_to_its_left_and_reads_rightward() {
    let ids = |text: &str| -> Vec<GlyphId> {
        let glyphs = Line::set(text, 10.0).glyphs;
        glyphs.iter().map(|(_, glyph)| glyph.id).collect()
    };
    assert!(ids("مخزن (12)").starts_with(&ids("(12) ")));
    assert!(ids("Level مخزن").starts_with(&ids("Level ")));
}
