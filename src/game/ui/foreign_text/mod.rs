//! Text in the scripts that egui cannot set by itself. Whatever a frame has written passes through
//! here, so no panel need think of it.

mod right_to_left;

use ab_glyph::{Font, FontRef};
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, Context, FontData, FontDefinitions, FontFamily, FullOutput, Shape};
use rustc_hash::FxHashSet;

use crate::picture::system_fonts::{SystemFont, SystemFonts};

/// An egui plugin, which fetches fonts for letters as they are met, and puts words in their order.
#[derive(Default)]
pub struct ForeignText {
    met: FxHashSet<char>,
    fetched: Vec<fontdb::ID>,
}

impl egui::Plugin for ForeignText {
    fn debug_name(&self) -> &'static str {
        "foreign text"
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        let mut new: Vec<char> = Vec::new();
        for clipped in &mut output.shapes {
            for_each_text(&mut clipped.shape, &mut |shape: &mut TextShape| {
                if shape.galley.text().is_ascii() {
                    return;
                }
                let letters = shape.galley.text().chars().filter(|it| !it.is_control());
                new.extend(letters.filter(|&letter| self.met.insert(letter)));
                right_to_left::reorder(&mut shape.galley);
            });
        }
        if !new.is_empty() {
            self.fetch_fonts(context, new);
        }
    }
}

impl ForeignText {
    fn fetch_fonts(&mut self, context: &Context, mut letters: Vec<char>) {
        let present: FontDefinitions = context.fonts(|fonts| fonts.definitions().clone());
        for data in present.font_data.values() {
            if let Ok(font) = FontRef::try_from_slice_and_index(&data.font, data.index) {
                letters.retain(|&letter| font.glyph_id(letter).0 == 0);
            }
        }
        if letters.is_empty() {
            return;
        }
        let fonts: Vec<Option<SystemFont>> = SystemFonts::get().for_letters(&letters);
        for font in fonts.into_iter().flatten() {
            if !self.fetched.contains(&font.id) {
                self.fetched.push(font.id);
                context.add_font(last_resort_of_all(font, &present));
                context.request_repaint();
            }
        }
    }
}

fn last_resort_of_all(font: SystemFont, present: &FontDefinitions) -> FontInsert {
    let data: FontData = FontData {
        index: font.index,
        ..FontData::from_static(font.bytes)
    };
    let last_in = |family: &FontFamily| InsertFontFamily {
        family: family.clone(),
        priority: FontPriority::Lowest,
    };
    let families: Vec<InsertFontFamily> = present.families.keys().map(last_in).collect();
    FontInsert::new(&format!("system {}", font.id), data, families)
}

fn for_each_text(shape: &mut Shape, visit: &mut impl FnMut(&mut TextShape)) {
    match shape {
        Shape::Text(text) => visit(text),
        Shape::Vec(shapes) => shapes.iter_mut().for_each(|it| for_each_text(it, visit)),
        _ => {}
    }
}
