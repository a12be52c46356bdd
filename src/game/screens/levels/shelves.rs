//! The top bar, and the list of packs under a heading for each world.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, Panel, Response, Stroke, Ui, vec2};

use super::choice::{ChoosePack, Chosen};
use super::cursor::{Cursor, packs_in_order};
use crate::game::files::dialog::AskForPath;
use crate::game::input::command::Command;
use crate::game::library::Library;
use crate::game::route::Screen;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{PLAYER, QUIET};
use crate::game::ui::widgets::{button, icon, quiet, side_panel, strong};
use crate::library::{PackId, Shelves};
use crate::text::{shortened, thousands};
use crate::worlds::WorldKind;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_top_bar.in_set(Placement::TopBar),
            show_packs.in_set(Placement::Sides),
        )
            .run_if(in_state(Screen::Levels)),
    );
}

fn show_top_bar(
    mut ui: ResMut<RootUi>,
    mut controls: Controls,
    mut dialogs: MessageWriter<AskForPath>,
) {
    let titles: [&str; 2] = ["Levels", "Drop a file here, or paste a level, to add it"];
    controls.top_bar(&mut ui, "Title", titles, |ui, controls| {
        let folder: Response = ui
            .add(button(icon::FOLDERS, "Open folder"))
            .on_hover_text("Open a folder of .wld or .are files as one world");
        if folder.clicked() {
            dialogs.write(AskForPath::OpenFolder);
        }
        let open: Button = button(icon::FOLDER_OPEN, "Open");
        controls.command_button(ui, open, "Open a file of levels", Command::Open);
    });
}

fn show_packs(
    mut ui: ResMut<RootUi>,
    browser: Single<(&Chosen, Ref<Cursor>)>,
    library: Res<Library>,
    mut choices: MessageWriter<ChoosePack>,
) {
    let (chosen, cursor) = &*browser;
    let packs: Vec<(Option<WorldKind>, PackId)> = packs_in_order(&library);
    side_panel(Panel::left("packs"), 260.0, &mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for shelf in packs.chunk_by(|(one, _), (next, _)| one == next) {
            let (world, _) = shelf[0];
            ui.label(strong(world.map_or("Across the worlds", WorldKind::name), 14.0).color(QUIET));
            ui.add_space(2.0);
            for (_, id) in shelf {
                let is_chosen: bool = chosen.id() == Some(id);
                let has_cursor: bool = is_chosen && cursor.is_in_packs;
                let response: Response = row(ui, &library, id, is_chosen, has_cursor);
                if response.clicked() {
                    choices.write(ChoosePack(id.clone()));
                } else if has_cursor && cursor.is_changed() {
                    response.scroll_to_me(None);
                }
            }
            ui.add_space(12.0);
        }
    });
}

fn row(ui: &mut Ui, shelves: &Shelves, id: &PackId, is_chosen: bool, has_cursor: bool) -> Response {
    let (title, count): (String, String) = match (id, shelves.pack(id)) {
        (PackId::Endless(_), _) | (_, None) => ("Endless".to_owned(), "∞".to_owned()),
        (_, Some(pack)) => (
            shortened(&pack.title, 20),
            thousands(pack.entries.len() as u64),
        ),
    };
    let mut row: Button = Button::selectable(is_chosen, title)
        .right_text(quiet(count))
        .min_size(vec2(ui.available_width(), 30.0));
    if has_cursor {
        row = row.stroke(Stroke::new(1.5, PLAYER));
    }
    ui.add(row)
}
