//! Titles in scripts that the built-in fonts lack.

use super::*;
use crate::picture::system_fonts::SystemFonts;

fn fetched_fonts(game: &mut Harness) -> usize {
    let definitions = game.egui().fonts(|fonts| fonts.definitions().clone());
    let names = definitions.font_data.keys();
    names.filter(|name| name.starts_with("system")).count()
}

#[test]
fn a_title_is_drawn_in_the_system_s_font_if_it_has_one() {
    for title in ["倉庫番", "そうこ", "창고", "مخزن كبير"] {
        let home = tempfile::tempdir().unwrap();
        let mut game = Harness::playing(home.path(), &format!("{title}\n#@$ .#"), None);
        game.see(title);
        let letter = title.chars().next().unwrap();
        let is_on_system = SystemFonts::get().for_letters(&[letter])[0].is_some();
        let font = egui::FontId::proportional(14.0);
        let is_drawn = game.egui().fonts_mut(|it| it.has_glyph(&font, letter));
        assert_eq!(is_drawn, is_on_system, "{title}");
    }
}

#[test]
fn no_font_is_fetched_for_the_game_s_own_text() {
    for level in [BOOP, TOWER, CAVE, HOUSE, "Café Ж λ\n#@$ .#"] {
        let home = tempfile::tempdir().unwrap();
        let mut game = Harness::playing(home.path(), level, None);
        for key in ["F1", "F2", "Escape", "Escape", "Escape", "e"] {
            game.press(key);
        }
        assert_eq!(fetched_fonts(&mut game), 0, "{level}");
    }
}

#[test]
fn arabic_can_be_typed_and_corrected() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), HOUSE, None);
    game.press("Enter");
    game.paste("مخزن كبير");
    for key in [
        "End",
        "Backspace",
        "Left",
        "Home",
        "Delete",
        "End",
        "Left",
        "Right",
    ] {
        game.press(key);
    }
    game.press("Enter");
    game.see("> ");
    game.see("خزن كبي");
}
