//! egui writes each Arabic or Hebrew word from right to left, but puts the words themselves from
//! left to right. This moves the glyphs of each row to where Unicode's rules have them.

use std::sync::Arc;

use bevy_egui::egui::Galley;
use bevy_egui::egui::epaint::Vertex;
use bevy_egui::egui::epaint::text::{Glyph, Row};
use unicode_bidi::{Direction, Level, ParagraphBidiInfo, get_base_direction};

use crate::picture::typesetting::mirrored;

/// Hebrew, Arabic and their neighbours in Unicode.
fn is_leftward(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

pub fn reorder(galley: &mut Arc<Galley>) {
    if !galley.text().contains(is_leftward) {
        return;
    }
    let base: Level = match get_base_direction(galley.text()) {
        Direction::Rtl => Level::rtl(),
        Direction::Ltr | Direction::Mixed => Level::ltr(),
    };
    let pixel: f32 = 1.0 / galley.pixels_per_point;
    for placed in &mut Arc::make_mut(galley).rows {
        if !placed.glyphs.is_empty() {
            reorder_row(Arc::make_mut(&mut placed.row), base, pixel);
        }
    }
}

fn reorder_row(row: &mut Row, base: Level, pixel: f32) {
    let mut pens: Vec<f32> = vec![0.0];
    for glyph in &row.glyphs {
        pens.push(pens[pens.len() - 1] + glyph.advance_width);
    }
    let letters: Vec<char> = row.glyphs.iter().map(|glyph| glyph.chr).collect();
    let mut pen: f32 = 0.0;
    for (index, level) in order_on_screen(&letters, base) {
        let glyph: &mut Glyph = &mut row.glyphs[index];
        // Glyphs are drawn for whole pixels, and would blur between them.
        let shift: f32 = ((pen - pens[index]) / pixel).round() * pixel;
        pen += glyph.advance_width;
        glyph.pos.x += shift;
        if glyph.uv_rect.is_nothing() {
            continue;
        }
        let first: usize = glyph.first_vertex as usize;
        let corners: &mut [Vertex] = &mut row.visuals.mesh.vertices[first..first + 4];
        corners.iter_mut().for_each(|corner| corner.pos.x += shift);
        if level.is_rtl() && mirrored(glyph.chr) != glyph.chr {
            let sum: f32 = corners[0].uv.x + corners[1].uv.x;
            corners.iter_mut().for_each(|it| it.uv.x = sum - it.uv.x);
        }
    }
}

/// The indices of letters that are in egui's order, from left to right, each with its direction.
fn order_on_screen(letters: &[char], base: Level) -> Vec<(usize, Level)> {
    let mut as_read: Vec<usize> = (0..letters.len()).collect();
    let are_one_word =
        |&one: &usize, &other: &usize| is_leftward(letters[one]) && is_leftward(letters[other]);
    as_read.chunk_by_mut(are_one_word).for_each(<[_]>::reverse);
    let text: String = as_read.iter().map(|&index| letters[index]).collect();
    let levels: Vec<Level> =
        ParagraphBidiInfo::new(&text, Some(base)).reordered_levels_per_char(0..text.len());
    ParagraphBidiInfo::reorder_visual(&levels)
        .into_iter()
        .map(|place| (as_read[place], levels[place]))
        .collect()
}

#[test]
fn words_run_leftward_and_numbers_rightward() {
    let reordered = |letters: &[char], base| -> Vec<usize> {
        let order = order_on_screen(letters, base);
        order.into_iter().map(|(index, _)| index).collect()
    };
    let [a, b, one, two] = ['\u{627}', '\u{628}', '\u{661}', '\u{662}'];
    let title = [b, a, ' ', a, b, ' ', '1', '2'];
    assert_eq!(reordered(&title, Level::rtl()), [6, 7, 5, 3, 4, 2, 0, 1]);
    let in_english = ['A', ' ', b, a, ' ', a, b];
    assert_eq!(reordered(&in_english, Level::ltr()), [0, 1, 5, 6, 4, 2, 3]);
    assert_eq!(reordered(&[a, ' ', two, one], Level::rtl()), [3, 2, 1, 0]);
}
