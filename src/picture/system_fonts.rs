//! The system's own fonts, for the letters that the built-in ones lack. None is looked for until
//! such a letter is met.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use ab_glyph::{Font, FontRef, GlyphId};
use fontdb::{Database, FaceInfo, ID, Style, Weight};
use rustc_hash::FxHashMap;

/// The plain faces of Linux, Windows and macOS have one of these in their names.
const PLAIN_NAMES: [&str; 7] = [
    "NotoSans", "SegoeUI", "YaHei", "Gothic", "Hiragino", "GeezaPro", "Sans",
];
/// A font of macOS that has a box for every letter.
const PLACEHOLDERS: &str = "LastResort";

/// A face that has been read. It stays in memory until the program ends.
#[derive(Clone, Copy)]
pub struct SystemFont {
    pub id: ID,
    pub bytes: &'static [u8],
    /// Among the faces of its file.
    pub index: u32,
    pub outlines: &'static FontRef<'static>,
}

/// The faces of a machine, and which one has each letter that was asked for.
pub struct SystemFonts {
    database: Database,
    loaded: Vec<SystemFont>,
    answers: FxHashMap<char, Option<SystemFont>>,
}

/// Whether a font can draw a letter. A picture, as of a coloured emoji, does not count.
fn can_draw(font: &FontRef, letter: char) -> bool {
    let glyph: GlyphId = font.glyph_id(letter);
    glyph.0 != 0 && (letter.is_whitespace() || font.outline(glyph).is_some())
}

impl SystemFonts {
    pub fn get() -> MutexGuard<'static, Self> {
        static FONTS: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| {
            let mut database: Database = Database::new();
            database.load_system_fonts();
            Mutex::new(SystemFonts::among(database))
        });
        FONTS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn among(database: Database) -> Self {
        Self {
            database,
            loaded: Vec::new(),
            answers: FxHashMap::default(),
        }
    }

    /// A font for each letter, where there is one. One look through the faces serves them all.
    pub fn for_letters(&mut self, letters: &[char]) -> Vec<Option<SystemFont>> {
        let mut wanted: Vec<char> = letters.to_vec();
        wanted.retain(|letter| !self.answers.contains_key(letter));
        if !wanted.is_empty() {
            self.look_for(wanted);
        }
        letters.iter().map(|letter| self.answers[letter]).collect()
    }

    fn look_for(&mut self, mut wanted: Vec<char>) {
        for id in self.in_order_of_choice() {
            if wanted.is_empty() {
                break;
            }
            let take_found = |bytes: &[u8], index: u32| -> Option<Vec<char>> {
                let font: FontRef = FontRef::try_from_slice_and_index(bytes, index).ok()?;
                Some(wanted.extract_if(.., |it| can_draw(&font, *it)).collect())
            };
            let found: Option<Vec<char>> = self.database.with_face_data(id, take_found).flatten();
            for letter in found.unwrap_or_default() {
                let font: Option<SystemFont> = self.load(id);
                self.answers.insert(letter, font);
            }
        }
        self.answers
            .extend(wanted.into_iter().map(|letter| (letter, None)));
    }

    /// Those that are loaded come first, so that a script is written in one face if it can be.
    fn in_order_of_choice(&self) -> Vec<ID> {
        let mut faces: Vec<&FaceInfo> = self.database.faces().collect();
        faces.retain(|face| !face.post_script_name.contains(PLACEHOLDERS));
        faces.sort_by_key(|&face| {
            let name: &str = &face.post_script_name;
            let plainness: Option<usize> = PLAIN_NAMES.iter().position(|it| name.contains(it));
            (
                self.loaded.iter().all(|font| font.id != face.id),
                face.style != Style::Normal || face.monospaced,
                face.weight.0.abs_diff(Weight::NORMAL.0),
                plainness.unwrap_or(usize::MAX),
                name,
            )
        });
        faces.into_iter().map(|face| face.id).collect()
    }

    fn load(&mut self, id: ID) -> Option<SystemFont> {
        if let Some(&font) = self.loaded.iter().find(|font| font.id == id) {
            return Some(font);
        }
        let keep = |bytes: &[u8], index: u32| (&*bytes.to_vec().leak(), index);
        let (bytes, index): (&[u8], u32) = self.database.with_face_data(id, keep)?;
        let outlines: FontRef = FontRef::try_from_slice_and_index(bytes, index).ok()?;
        let font: SystemFont = SystemFont {
            id,
            bytes,
            index,
            outlines: Box::leak(Box::new(outlines)),
        };
        Some(*self.loaded.push_mut(font))
    }
}

#[test]
fn a_face_is_read_once_and_only_for_a_letter_that_it_has() {
    let mut database = Database::new();
    database.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    let mut fonts = SystemFonts::among(database);
    assert!(fonts.for_letters(&['倉'])[0].is_none());
    assert!(fonts.loaded.is_empty());
    let found = fonts.for_letters(&['Ж', '倉', 'λ']);
    let are_found: Vec<bool> = found.iter().map(Option::is_some).collect();
    assert_eq!(are_found, [true, false, true]);
    assert_eq!(fonts.loaded.len(), 1);
}
