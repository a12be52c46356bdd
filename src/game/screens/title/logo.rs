//! The game's name, in a pool of light.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, FontId, Galley, Pos2, Rect, TextFormat, Ui, vec2};

use crate::game::scene::area;
use crate::game::ui::theme::{self, PLAYER, QUIET, TEXT};
use crate::game::ui::thumbnail;
use crate::game::ui::widgets::icon;
use crate::picture::{Area, Art, Quad, Vec2, palette};

const GLOW: egui::Vec2 = vec2(1300.0, 520.0);

pub fn show(ui: &Ui, at: Pos2) {
    glow(ui, at);
    let mut name: LayoutJob = LayoutJob::default();
    for (part, font, colour) in [
        (icon::FLASHLIGHT, theme::icons(56.0), PLAYER),
        (" Search", theme::bold(60.0), TEXT),
        ("light", theme::bold(60.0), PLAYER),
    ] {
        let format: TextFormat = TextFormat {
            valign: egui::Align::Center,
            ..TextFormat::simple(font, colour)
        };
        name.append(part, 0.0, format);
    }
    let name: std::sync::Arc<Galley> = ui.painter().layout_job(name);
    ui.painter().galley(at - name.size() / 2.0, name, TEXT);
    ui.painter().text(
        at + vec2(0.0, 56.0),
        Align2::CENTER_CENTER,
        "Play it yourself, or hand it to an agent and watch it think.",
        FontId::proportional(18.0),
        QUIET,
    );
}

fn glow(ui: &Ui, at: Pos2) {
    let quad: Quad = Quad {
        art: Art::Glow,
        area: area(Rect::from_min_size(Pos2::ZERO, GLOW)),
        part: Area {
            min: Vec2::ZERO,
            max: Vec2::ONE,
        },
        // egui fades in gamma space, where this is about 6% of the light.
        tint: palette::PLAYER.faded(0.42),
        turn: 0.0,
        is_mirrored: false,
    };
    thumbnail::paint(ui, Rect::from_center_size(at, GLOW), &[quad]);
}
