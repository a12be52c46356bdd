//! The few controls that every screen is built from.

use bevy_egui::egui::{
    self, Button, Color32, Frame, Margin, Panel, Response, RichText, Sense, Ui, vec2,
};
pub use egui_phosphor::fill as icon;
use egui_plot::Plot;

use super::theme::{self, AGENT, BACKGROUND, CONTROL, HOVER, PANEL, PLAYER, QUIET, TEXT};
use crate::text::{one_line, shortened};

pub fn glyph(glyph: &str) -> RichText {
    RichText::new(glyph).font(theme::icons(16.0))
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::bold(size))
}

pub fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).color(QUIET)
}

fn labelled(symbol: &str, text: &str, colour: Color32) -> Button<'static> {
    let symbol_text: RichText = glyph(symbol).color(colour);
    let words: RichText = strong(text, 14.5).color(colour);
    let grow = egui::Atom::grow;
    match (symbol, text) {
        ("", _) => Button::new((grow(), words, grow())).gap(0.0),
        (_, "") => Button::new((grow(), symbol_text, grow())).gap(0.0),
        _ => Button::new((
            grow(),
            symbol_text,
            egui::AtomExt::atom_size(egui::Atom::default(), vec2(6.0, 0.0)),
            words,
            grow(),
        ))
        .gap(0.0),
    }
}

/// Either the symbol or the text may be empty.
pub fn button(symbol: &str, text: &str) -> Button<'static> {
    labelled(symbol, text, TEXT).min_size(vec2(0.0, 32.0))
}

/// The one thing to do next.
pub fn main_button(symbol: &str, text: &str) -> Button<'static> {
    labelled(symbol, text, BACKGROUND)
        .fill(PLAYER)
        .min_size(vec2(0.0, 32.0))
}

pub fn switch(ui: &mut Ui, is_on: &mut bool, text: &str) -> Response {
    let (rect, mut response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::click());
    if response.clicked() {
        *is_on = !*is_on;
        response.mark_changed();
    }
    let painter: &egui::Painter = ui.painter();
    let slide: f32 = ui.ctx().animate_bool(ui.id().with(text), *is_on);
    let track: egui::Rect = egui::Rect::from_min_size(rect.min + vec2(1.0, 1.0), vec2(36.0, 20.0));
    let edge: egui::Stroke = egui::Stroke::new(
        1.5,
        if response.has_focus() {
            TEXT
        } else {
            Color32::TRANSPARENT
        },
    );
    painter.rect(
        track,
        10,
        if response.hovered() { HOVER } else { CONTROL }.lerp_to_gamma(AGENT, slide),
        edge,
        egui::StrokeKind::Inside,
    );
    painter.circle_filled(
        track.left_center() + vec2(10.0 + 16.0 * slide, 0.0),
        7.0,
        QUIET.lerp_to_gamma(BACKGROUND, slide),
    );
    painter.text(
        track.right_center() + vec2(10.0, 0.0),
        egui::Align2::LEFT_CENTER,
        text,
        egui::FontId::proportional(14.5),
        TEXT,
    );
    response
}

pub fn tinted_frame(colour: Color32) -> Frame {
    Frame::new()
        .fill(PANEL.lerp_to_gamma(colour, 0.16))
        .corner_radius(8)
        .inner_margin(Margin::symmetric(12, 9))
}

pub fn banner(ui: &mut Ui, symbol: &str, text: &str, colour: Color32) {
    tinted_frame(colour).show(ui, |ui| {
        ui.set_width(ui.available_width());
        symbol_and_text(ui, symbol, text, colour);
    });
}

pub fn symbol_and_text(ui: &mut Ui, symbol: &str, text: &str, colour: Color32) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_top(|ui| {
        ui.label(glyph(symbol).color(colour));
        ui.add(
            egui::Label::new(RichText::new(text).color(colour.lerp_to_gamma(TEXT, 0.25))).wrap(),
        );
    });
}

/// Figures side by side, each under its name.
pub fn figures(ui: &mut Ui, figures: &[(&str, String)]) {
    ui.columns(figures.len(), |columns| {
        for (ui, (name, value)) in columns.iter_mut().zip(figures) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(egui::Label::new(quiet(*name)).extend());
            ui.add(egui::Label::new(strong(value, 17.0)).extend());
        }
    });
}

/// A list to choose from. True if the choice changed.
pub fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    id: impl std::hash::Hash + std::fmt::Debug,
    chosen: &mut T,
    options: &[T],
    name: impl Fn(T) -> String,
) -> bool {
    let before: T = *chosen;
    egui::ComboBox::from_id_salt(id)
        .width(ui.available_width())
        .truncate()
        .selected_text(name(*chosen))
        .show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for &option in options {
                if ui.selectable_value(chosen, option, name(option)).clicked() {
                    ui.close();
                }
            }
        });
    before != *chosen
}

/// A row with a name on the left and a control that fills the rest.
pub fn field<R>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let row = |ui: &mut Ui| {
        let used: f32 = ui.label(quiet(name)).rect.width();
        ui.add_space((68.0 - used).max(0.0));
        control(ui)
    };
    ui.horizontal(row).inner
}

pub fn stars(ui: &mut Ui, count: u8, most: u8, size: f32) {
    let mut row: egui::text::LayoutJob = egui::text::LayoutJob::default();
    for star in 0..most {
        row.append(
            icon::STAR,
            0.0,
            egui::TextFormat::simple(
                theme::icons(size),
                if star < count { PLAYER } else { HOVER },
            ),
        );
    }
    ui.label(row);
}

pub fn panel_frame() -> Frame {
    Frame::new()
        .fill(PANEL)
        .inner_margin(Margin::symmetric(16, 11))
}

/// A band across the screen, in a colour.
pub fn band_frame(colour: Color32) -> Frame {
    tinted_frame(colour)
        .corner_radius(0)
        .inner_margin(Margin::symmetric(16, 9))
}

/// A dialog over the whole screen.
pub fn modal(context: &egui::Context, id: &str) -> egui::Modal {
    let frame: Frame = Frame::window(&context.global_style()).inner_margin(22);
    egui::Modal::new(egui::Id::new(id)).frame(frame)
}

pub fn side_panel(panel: Panel, width: f32, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    panel
        .resizable(false)
        .exact_size(width)
        .frame(panel_frame().inner_margin(0))
        .show(ui, |ui| {
            egui::ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| {
                    Frame::new()
                        .inner_margin(Margin::symmetric(16, 12))
                        .show(ui, |ui| {
                            ui.set_width(width - 38.0);
                            contents(ui);
                            scroll_to_focus(ui);
                        })
                });
        });
}

/// Call it last in a scrolling area, to bring a control of that area into view as it takes the
/// focus. egui's own `gained_focus` misses a move by an arrow key.
pub fn scroll_to_focus(ui: &Ui) {
    let focused: Option<egui::Id> = ui.memory(egui::Memory::focused);
    let id: egui::Id = ui.unique_id().with("last focused");
    let before: Option<Option<egui::Id>> = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, focused));
    let newly: Option<egui::Id> = focused.filter(|_| before != Some(focused));
    if let Some(control) = newly.and_then(|id| ui.ctx().read_response(id))
        && control.layer_id == ui.layer_id()
        && ui.min_rect().contains(control.rect.center())
    {
        ui.scroll_to_rect(control.rect, None);
    }
}

/// A band under the top bar with a level's note in it. `offer` may add a button at the right.
pub fn note(ui: &mut Ui, text: &str, offer: impl FnOnce(&mut Ui)) {
    if text.is_empty() {
        return;
    }
    let text: String = shortened(&one_line(text), 320);
    Panel::top("note")
        .resizable(false)
        .show_separator_line(false)
        .frame(band_frame(PLAYER))
        .show(ui, |ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                offer(ui);
                ui.vertical(|ui| symbol_and_text(ui, icon::INFO, &text, PLAYER));
            });
        });
}

/// A plot that cannot be dragged or zoomed.
pub fn still_plot(id: &str) -> Plot<'static> {
    Plot::new(id)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_x(false)
        .show_y(false)
        .show_background(false)
        .sense(Sense::hover())
        .reset()
}

/// A card that floats over a board, at an edge of it.
pub fn floating(
    ui: &Ui,
    id: &str,
    board: egui::Rect,
    align: egui::Align2,
    frame: Frame,
    contents: impl FnOnce(&mut Ui),
) {
    let room: egui::Rect = board.shrink(12.0);
    let area: egui::Area = egui::Area::new(id.to_owned().into())
        .pivot(align)
        .fixed_pos(align.pos_in_rect(&room))
        .order(egui::Order::Middle);
    area.show(ui.ctx(), |ui| {
        ui.set_max_width(room.width().clamp(100.0, 760.0));
        frame.shadow(ui.visuals().popup_shadow).show(ui, contents);
    });
}

pub fn duration(time: std::time::Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 0.001 => format!("{:.0} µs", seconds * 1e6),
        seconds if seconds < 0.01 => format!("{:.1} ms", seconds * 1e3),
        seconds if seconds < 1.0 => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{seconds:.1} s"),
    }
}
