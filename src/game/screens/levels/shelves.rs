//! The browser's list of packs, under a heading for each world.

use bevy_egui::egui::{self, Stroke, Ui, vec2};

use super::Cursor;
use crate::game::theme::{PLAYER, QUIET};
use crate::game::widgets::{quiet, strong};
use crate::library::{PackId, Store};
use crate::text::{shortened, thousands};
use crate::worlds::{Difficulty, Recipe, WorldKind};

struct Row {
    id: PackId,
    title: String,
    count: String,
}

/// Stands for a world's whole endless pack in the list.
pub fn endless_id(world: WorldKind) -> PackId {
    PackId::Endless(Recipe {
        world,
        difficulty: Difficulty::Easy,
        seed: 0,
    })
}

/// `None` heads the packs that mix worlds.
fn headings() -> impl Iterator<Item = Option<WorldKind>> {
    WorldKind::ALL.map(Some).into_iter().chain([None])
}

fn rows(store: &Store, world: Option<WorldKind>) -> Vec<Row> {
    let shelved = store
        .packs()
        .iter()
        .filter(|(_, pack)| pack.world() == world)
        .map(|(id, pack)| Row {
            id: id.clone(),
            title: shortened(&pack.title, 20),
            count: thousands(pack.entries.len() as u64),
        });
    let endless = world.map(|world| Row {
        id: endless_id(world),
        title: "Endless".into(),
        count: "∞".into(),
    });
    shelved.chain(endless).collect()
}

/// From the top down.
pub fn ids(store: &Store) -> Vec<PackId> {
    headings()
        .flat_map(|world| rows(store, world))
        .map(|row| row.id)
        .collect()
}

/// Returns the pack that was clicked.
pub fn show(
    ui: &mut Ui,
    store: &Store,
    chosen: Option<&PackId>,
    cursor: &Cursor,
) -> Option<PackId> {
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 2.0;
    for (world, rows) in headings().map(|world| (world, rows(store, world))) {
        if !rows.is_empty() {
            ui.label(strong(world.map_or("Across the worlds", WorldKind::name), 14.0).color(QUIET));
            ui.add_space(2.0);
        }
        for Row { id, title, count } in rows {
            let is_chosen = chosen == Some(&id);
            let has_cursor = is_chosen && cursor.is_in_packs;
            let row = egui::Button::selectable(is_chosen, title).right_text(quiet(count));
            let row = if has_cursor {
                row.stroke(Stroke::new(1.5, PLAYER))
            } else {
                row
            };
            let response = ui.add(row.min_size(vec2(ui.available_width(), 30.0)));
            if response.clicked() {
                clicked = Some(id);
            } else if response.gained_focus() || (has_cursor && cursor.has_moved) {
                response.scroll_to_me(None);
            }
        }
        ui.add_space(12.0);
    }
    clicked
}
