//! The few controls that every screen is built from.

use bevy_egui::egui::{
    self, Align, Button, Color32, Frame, Layout, Margin, Panel, Response, RichText, Sense, Ui, vec2,
};
pub use egui_phosphor::fill as icon;

use super::keys::Command;
use super::shell::Shell;
use super::theme::{self, AGENT, BACKGROUND, CONTROL, HOVER, PANEL, PLAYER, QUIET, TEXT};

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
    let (symbol_text, words, grow) = (
        glyph(symbol).color(colour),
        strong(text, 14.5).color(colour),
        egui::Atom::grow,
    );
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

/// A button that gives a command, with the command's key in its tooltip.
pub fn give(ui: &mut Ui, shell: &mut Shell, button: Button, tip: &str, command: Command) {
    if ui
        .add(button)
        .on_hover_text(format!("{tip} ({})", shell.key(command)))
        .clicked()
    {
        shell.commands.push(command);
    }
}

pub fn switch(ui: &mut Ui, is_on: &mut bool, text: &str) -> Response {
    let (rect, mut response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::click());
    if response.clicked() {
        *is_on ^= true;
        response.mark_changed();
    }
    let (painter, slide) = (
        ui.painter(),
        ui.ctx().animate_bool(egui::Id::new(text), *is_on),
    );
    let track = egui::Rect::from_min_size(rect.min + vec2(1.0, 1.0), vec2(36.0, 20.0));
    let edge = egui::Stroke::new(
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
    let before = *chosen;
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
        let used = ui.label(quiet(name)).rect.width();
        ui.add_space((68.0 - used).max(0.0));
        control(ui)
    };
    ui.horizontal(row).inner
}

pub fn stars(ui: &mut Ui, count: u8, most: u8, size: f32) {
    let mut row = egui::text::LayoutJob::default();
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
                        })
                });
        });
}

/// The bar at the top of a screen. `tools` is laid out from the right, and the title takes what is left.
pub fn top_bar(
    ui: &mut Ui,
    shell: &mut Shell,
    back: &str,
    [title, subtitle]: [&str; 2],
    tools: impl FnOnce(&mut Ui, &mut Shell),
) {
    Panel::top("top bar")
        .resizable(false)
        .exact_size(56.0)
        .frame(panel_frame())
        .show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                give(
                    ui,
                    shell,
                    button(icon::CARET_LEFT, back),
                    "Back",
                    Command::Back,
                );
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    give(
                        ui,
                        shell,
                        button(icon::GEAR, ""),
                        "Settings",
                        Command::Settings,
                    );
                    give(
                        ui,
                        shell,
                        button(icon::QUESTION, ""),
                        "Rules and keys",
                        Command::Help,
                    );
                    tools(ui, shell);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add_space(6.0);
                        ui.add(egui::Label::new(strong(title, 19.0)).truncate());
                        if ui.available_width() > 60.0 {
                            ui.add(egui::Label::new(quiet(subtitle)).truncate());
                        }
                    });
                });
            });
        });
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
    let room = board.shrink(12.0);
    let area = egui::Area::new(id.to_owned().into())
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
