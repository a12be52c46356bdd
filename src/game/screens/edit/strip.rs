//! The pack's levels in a row under the board, and the buttons that add, move and delete them.

use bevy_egui::egui::{self, Panel, Rect, Sense, Stroke, Ui, vec2};
use rustc_hash::FxHashMap;

use crate::game::shell::Shell;
use crate::game::theme::{self, BACKGROUND, CONTROL, PLAYER, TEXT};
use crate::game::thumbnail;
use crate::game::widgets::{button, icon, panel_frame, quiet};
use crate::library::Draft;
use crate::library::Entry;
use crate::picture::Quad;
use crate::worlds::{Level, WorldKind};

const TILE: egui::Vec2 = vec2(76.0, 54.0);
const PITCH: f32 = TILE.x + 8.0;

#[derive(Default)]
pub struct Strip {
    /// The pictures that were on the screen last frame, each with the level that it shows.
    pictures: FxHashMap<usize, (Level, Vec<Quad>)>,
    scrolled_to: Option<usize>,
}

impl Strip {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, draft: &mut Draft) {
        Panel::bottom("strip")
            .resizable(false)
            .exact_size(120.0)
            .frame(panel_frame())
            .show(ui, |ui| {
                ui.horizontal(|ui| buttons(ui, draft));
                egui::ScrollArea::horizontal()
                    .auto_shrink(false)
                    .show_viewport(ui, |ui, view| self.tiles(ui, shell, draft, view));
            });
    }

    fn tiles(&mut self, ui: &mut Ui, shell: &mut Shell, draft: &mut Draft, view: Rect) {
        let (pack, mut before) = (draft.pack().clone(), std::mem::take(&mut self.pictures));
        let corner = ui
            .allocate_space(vec2(PITCH * pack.entries.len() as f32, TILE.y))
            .1
            .min;
        let place = |index: usize| {
            Rect::from_min_size(corner + vec2(PITCH * index as f32 + 2.0, 0.0), TILE)
        };
        if self.scrolled_to.replace(draft.index()) != Some(draft.index()) {
            ui.scroll_to_rect(place(draft.index()), None);
        }
        for (index, entry) in pack
            .entries
            .iter()
            .enumerate()
            .skip((view.min.x / PITCH) as usize)
            .take((view.width() / PITCH) as usize + 2)
        {
            let (rect, response) = (
                place(index),
                ui.interact(place(index), ui.id().with(index), Sense::click()),
            );
            ui.painter().rect_filled(rect, 4, BACKGROUND);
            if let Ok(level) = &entry.level {
                let picture = before
                    .remove(&index)
                    .filter(|(shown, _)| shown == level)
                    .unwrap_or_else(|| (level.clone(), thumbnail::of_level(level, TILE, false)));
                shell.thumbnails.paint(ui, rect, &picture.1);
                self.pictures.insert(index, picture);
            }
            ui.painter().rect_stroke(
                rect,
                4,
                Stroke::new(
                    2.0,
                    if index == draft.index() {
                        PLAYER
                    } else {
                        CONTROL
                    },
                ),
                egui::StrokeKind::Inside,
            );
            let number =
                ui.painter()
                    .layout_no_wrap((index + 1).to_string(), theme::bold(14.0), TEXT);
            let label =
                Rect::from_min_size(rect.min + vec2(2.0, 2.0), number.size() + vec2(7.0, 0.0));
            ui.painter().rect_filled(label, 3, BACKGROUND);
            ui.painter()
                .galley(label.min + vec2(3.0, 0.0), number, TEXT);
            if response.on_hover_text(&entry.title).clicked() {
                draft.select(index);
            }
        }
    }
}

fn buttons(ui: &mut Ui, draft: &mut Draft) {
    (
        ui.spacing_mut().item_spacing.x,
        ui.spacing_mut().button_padding.x,
    ) = (5.0, 9.0);
    ui.label(quiet("New level"));
    for world in WorldKind::ALL {
        if ui
            .add(button("", world.name()))
            .on_hover_text(format!("Add a blank {} level", world.name()))
            .clicked()
        {
            draft.add(vec![Entry::new("Untitled", world.blank())]);
        }
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        type Change = fn(&mut Draft);
        let changes: [(&str, &str, Change); 4] = [
            (
                icon::TRASH,
                "Delete this level; undo brings it back",
                Draft::delete,
            ),
            (icon::COPY, "Duplicate this level", Draft::duplicate),
            (icon::ARROW_FAT_RIGHT, "Move it later", |draft| {
                draft.shift(1)
            }),
            (icon::ARROW_FAT_LEFT, "Move it earlier", |draft| {
                draft.shift(-1)
            }),
        ];
        for (symbol, tip, change) in changes {
            if ui.add(button(symbol, "")).on_hover_text(tip).clicked() {
                change(draft);
            }
        }
    });
}
