//! The chosen pack's levels. Only the rows that are in view are laid out.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Margin, Rect, Ui, vec2};

use super::actions::PlayLevel;
use super::card::{self, Cards};
use super::cursor::{Columns, Cursor};
use super::heading::Heading;
use super::listing::Listing;
use super::matches::Matches;
use crate::game::library::{Library, Results};
use crate::game::ui::root::{Placement, RootUi};

const GAP: f32 = 14.0;
const MARGIN: Margin = Margin {
    left: 24,
    right: 16,
    top: 18,
    bottom: 0,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Centre));
}

/// What the grid remembers and reads, and the messages that it writes.
#[derive(bevy::ecs::system::SystemParam)]
struct Grid<'w, 's> {
    cards: Local<'s, Cards>,
    results: Res<'w, Results>,
    plays: MessageWriter<'w, PlayLevel>,
    resizes: MessageWriter<'w, Columns>,
}

fn show(
    mut ui: ResMut<RootUi>,
    browser: Single<(Listing, Ref<Cursor>, &Columns, &Matches)>,
    library: Res<Library>,
    mut heading: Heading,
    mut grid: Grid,
) {
    let (listing, cursor, known_columns, matches) = &*browser;
    let Some((id, pack)) = listing.chosen.id().zip(listing.pack(&library)) else {
        return;
    };
    let count: usize = listing.count(&library);
    grid.cards.follow(pack);
    let panel: egui::CentralPanel =
        egui::CentralPanel::default().frame(egui::Frame::new().inner_margin(MARGIN));
    panel.show(&mut ui, |ui| {
        heading.show(ui, id, pack, count);
        let columns: usize = columns_in(ui.available_width());
        if columns != known_columns.0 {
            grid.resizes.write(Columns(columns));
        }
        let mut show_card = |ui: &mut Ui, index: usize| {
            let has_cursor: bool = index == cursor.level && !cursor.is_in_packs;
            let response: egui::Response = match (pack.entries.get(index), listing.endless) {
                (Some(entry), _) => {
                    let card: &card::Card = grid.cards.of(entry, index);
                    card.show(ui, &grid.results, has_cursor)
                }
                (None, Some(endless)) => {
                    card::show_unmade(ui, endless.recipes[index], index, has_cursor)
                }
                (None, None) => return,
            };
            if response.clicked() {
                grid.plays.write_batch(listing.level(index).map(PlayLevel));
            }
        };
        let show_rows = |ui: &mut Ui, rows: Range<usize>| {
            if cursor.is_changed() {
                let position: usize = matches.position(cursor.level).unwrap_or(0);
                scroll_to_row(ui, (position / columns) as f32 - rows.start as f32);
            }
            for row in matches
                .levels
                .chunks(columns)
                .skip(rows.start)
                .take(rows.len())
            {
                ui.horizontal(|ui| row.iter().for_each(|&index| show_card(ui, index)));
            }
        };
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        egui::ScrollArea::vertical()
            .id_salt(id)
            .auto_shrink(false)
            .show_rows(
                ui,
                card::SIZE.y,
                matches.levels.len().div_ceil(columns),
                show_rows,
            );
    });
}

fn columns_in(width: f32) -> usize {
    let scroll_bar: f32 = 12.0;
    (((width + GAP - scroll_bar) / (card::SIZE.x + GAP)) as usize).max(1)
}

/// The row is counted from the first that is in view.
fn scroll_to_row(ui: &Ui, row: f32) {
    let corner: egui::Pos2 = ui.cursor().min + vec2(0.0, row * (card::SIZE.y + GAP));
    ui.scroll_to_rect(Rect::from_min_size(corner, card::SIZE).expand(GAP), None);
}
