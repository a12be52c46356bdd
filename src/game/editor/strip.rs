//! The pack's levels in a row under the board, and the buttons that add, move and delete them.

use std::sync::Arc;

use bevy::prelude::{App, Entity, IntoScheduleConfigs, Local, MessageWriter, ResMut, Single};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Panel, Pos2, Rect, Response, Sense, Ui, vec2};
use rustc_hash::FxHashMap;

use super::draft::{EditDraft, Editing};
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{self, BACKGROUND, CONTROL, PLAYER, TEXT};
use crate::game::ui::thumbnail::{self, Viewer};
use crate::game::ui::widgets::{button, icon, panel_frame, quiet};
use crate::library::{Draft, Entry};
use crate::picture::Quad;
use crate::worlds::{Level, WorldKind};

const TILE: egui::Vec2 = vec2(76.0, 54.0);
const PITCH: f32 = TILE.x + 8.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Bottom));
}

/// The pictures that were on the screen in the last frame, each with the level that it shows.
type Pictures = FxHashMap<usize, (Level, Vec<Quad>)>;

fn show(
    mut root: ResMut<RootUi>,
    editor: Single<(Entity, &Editing)>,
    mut pictures: Local<Pictures>,
    mut scrolled_to: Local<Option<(Entity, usize)>>,
    mut edits: MessageWriter<EditDraft>,
) {
    let (editor, draft) = *editor;
    let in_hand: Option<(Entity, usize)> = Some((editor, draft.index()));
    let must_scroll: bool = *scrolled_to != in_hand;
    *scrolled_to = in_hand;
    let panel: Panel = Panel::bottom("strip")
        .resizable(false)
        .exact_size(120.0)
        .frame(panel_frame());
    panel.show(&mut root, |ui| {
        ui.horizontal(|ui| buttons(ui, &mut edits));
        let row: egui::ScrollArea = egui::ScrollArea::horizontal().auto_shrink(false);
        row.show_viewport(ui, |ui, view| {
            let count: usize = draft.pack().entries.len();
            let (_, room) = ui.allocate_space(vec2(PITCH * count as f32, TILE.y));
            if must_scroll {
                ui.scroll_to_rect(tile_rect(room.min, draft.index()), None);
            }
            if let Some(index) = tiles(ui, draft, room.min, view, &mut pictures) {
                edits.write(EditDraft::Select(index));
            }
        });
    });
}

fn tile_rect(corner: Pos2, index: usize) -> Rect {
    Rect::from_min_size(corner + vec2(PITCH * index as f32 + 2.0, 0.0), TILE)
}

/// Paints only the tiles in view. Returns the one that was clicked.
fn tiles(
    ui: &Ui,
    draft: &Draft,
    corner: Pos2,
    view: Rect,
    pictures: &mut Pictures,
) -> Option<usize> {
    let mut before: Pictures = std::mem::take(pictures);
    let mut clicked: Option<usize> = None;
    let first: usize = (view.min.x / PITCH) as usize;
    let count: usize = (view.width() / PITCH) as usize + 2;
    for (index, entry) in draft
        .pack()
        .entries
        .iter()
        .enumerate()
        .skip(first)
        .take(count)
    {
        let rect: Rect = tile_rect(corner, index);
        let response: Response = ui.interact(rect, ui.id().with(index), Sense::click());
        ui.painter().rect_filled(rect, 4, BACKGROUND);
        if let Ok(level) = &entry.level {
            let quads: Vec<Quad> = match before.remove(&index) {
                Some((shown, quads)) if shown == *level => quads,
                _ => thumbnail::of_level(level, TILE, Viewer::Designer),
            };
            thumbnail::paint(ui, rect, &quads);
            pictures.insert(index, (level.clone(), quads));
        }
        let edge: Color32 = if index == draft.index() {
            PLAYER
        } else {
            CONTROL
        };
        ui.painter()
            .rect_stroke(rect, 4, (2.0, edge), egui::StrokeKind::Inside);
        paint_number(ui.painter(), rect, index + 1);
        if response.on_hover_text(tip(entry)).clicked() {
            clicked = Some(index);
        }
    }
    clicked
}

fn tip(entry: &Entry) -> String {
    match entry.par {
        Some(par) => entry.proof().qualify(format!("{}: par {par}", entry.title)),
        None => entry.title.clone(),
    }
}

fn paint_number(painter: &egui::Painter, tile: Rect, number: usize) {
    let text: Arc<egui::Galley> =
        painter.layout_no_wrap(number.to_string(), theme::bold(14.0), TEXT);
    let label: Rect = Rect::from_min_size(tile.min + vec2(2.0, 2.0), text.size() + vec2(7.0, 0.0));
    painter.rect_filled(label, 3, BACKGROUND);
    painter.galley(label.min + vec2(3.0, 0.0), text, TEXT);
}

fn buttons(ui: &mut Ui, edits: &mut MessageWriter<EditDraft>) {
    ui.spacing_mut().item_spacing.x = 5.0;
    ui.spacing_mut().button_padding.x = 9.0;
    ui.label(quiet("New level"));
    for world in WorldKind::ALL {
        let tip: String = format!("Add a blank {} level", world.name());
        if ui
            .add(button("", world.name()))
            .on_hover_text(tip)
            .clicked()
        {
            edits.write(EditDraft::Add(vec![Entry::new("Untitled", world.blank())]));
        }
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        for (symbol, tip, edit) in [
            (
                icon::TRASH,
                "Delete this level; undo brings it back",
                EditDraft::Delete,
            ),
            (icon::COPY, "Duplicate this level", EditDraft::Duplicate),
            (icon::ARROW_FAT_RIGHT, "Move it later", EditDraft::Shift(1)),
            (
                icon::ARROW_FAT_LEFT,
                "Move it earlier",
                EditDraft::Shift(-1),
            ),
        ] {
            if ui.add(button(symbol, "")).on_hover_text(tip).clicked() {
                edits.write(edit);
            }
        }
    });
}
