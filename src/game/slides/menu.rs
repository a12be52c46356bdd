//! The lines of a menu that save something for a slide.

use bevy_egui::egui::Ui;
use bevy_egui::egui::containers::menu::MenuButton;

use crate::game::input::command::Command;
use crate::game::ui::controls::Controls;
use crate::game::ui::widgets::{button, icon};
use crate::library::SlideSize;

/// For the play screen's menu. A hidden world's searches are not to be seen.
pub fn play_items(ui: &mut Ui, controls: &mut Controls, is_open: bool) {
    picture_items(ui, controls, "Save the board as a PNG");
    controls.menu_item(ui, "Save the moves as a GIF", Command::Film);
    if is_open {
        controls.menu_item(ui, "Save the search as a GIF", Command::FilmSearch);
        controls.menu_item(ui, "Save the expansions as CSV", Command::SaveTable);
    }
    sizes(ui, controls);
}

/// A race's button, and what opens under it.
pub fn race_button(ui: &mut Ui, controls: &mut Controls) {
    MenuButton::from_button(button(icon::EXPORT, "Save")).ui(ui, |ui| {
        picture_items(ui, controls, "Save the lanes as a PNG");
        controls.menu_item(ui, "Save the race as a GIF", Command::Film);
        controls.menu_item(ui, "Save the expansions as CSV", Command::SaveTable);
        sizes(ui, controls);
    });
}

fn picture_items(ui: &mut Ui, controls: &mut Controls, board: &str) {
    controls.menu_item(ui, "Save the window as a PNG", Command::SnapWindow);
    controls.menu_item(ui, board, Command::SnapBoard);
}

fn sizes(ui: &mut Ui, controls: &mut Controls) {
    let name = |size: Option<SlideSize>| size.map_or("automatic".to_owned(), |it| it.to_string());
    let chosen: Option<SlideSize> = controls.settings().gif_size;
    ui.menu_button(format!("Size of a GIF: {}", name(chosen)), |ui| {
        for size in [None].into_iter().chain(SlideSize::USUAL.map(Some)) {
            if ui.radio(size == chosen, name(size)).clicked() {
                controls.change_settings(move |settings| settings.gif_size = size);
            }
        }
    });
}
