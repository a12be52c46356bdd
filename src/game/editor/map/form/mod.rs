//! The form for the selected room, a tab at a time, and the one for several rooms.

mod controls;
mod exits;
mod group;
mod items;
mod lock;
mod people;
mod room;
mod scenery;
mod state;
mod zone;

use bevy_egui::egui::Ui;

pub use group::for_group;
use state::Form;
pub use state::{Changes, Tab};

use crate::game::ui::widgets::strong;
use crate::search::Place;
use crate::text::shortened;
use crate::worlds::Mud;

pub fn for_room(ui: &mut Ui, mud: &Mud, place: Place, tab: Tab, is_one_way: bool) -> Changes {
    let mut form: Form = Form::new(mud, place);
    let title: String = match tab {
        Tab::Room => format!("Room {}", form.room.id),
        _ => shortened(&form.room.title(), 28),
    };
    ui.label(strong(title, 15.0));
    form.changes.tab = ui.horizontal(|ui| tabs(ui, tab)).inner;
    ui.push_id((form.room.id, tab), |ui| match tab {
        Tab::Room => room::show(ui, &mut form),
        Tab::Exits => exits::show(ui, &mut form, is_one_way),
        Tab::Items => items::show(ui, &mut form),
        Tab::Scenery => scenery::show(ui, &mut form),
        Tab::People => people::show(ui, &mut form),
    });
    form.changes
}

/// Returns the one that was clicked.
fn tabs(ui: &mut Ui, open: Tab) -> Option<Tab> {
    ui.spacing_mut().item_spacing.x = 1.0;
    ui.spacing_mut().button_padding.x = 4.0;
    let mut clicked: Option<Tab> = None;
    for tab in Tab::ALL {
        let name: String = format!("{tab:?}");
        if ui
            .selectable_label(tab == open, strong(name, 13.0))
            .clicked()
        {
            clicked = Some(tab);
        }
    }
    clicked
}
