//! The panel left of the cave: the stars that are still open, the rules, and the chalk.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Align, Align2, Color32, FontId, Layout, Panel, Response, RichText, Sense, Ui};

use super::chalking::{Hand, Reach};
use super::conduct::{Conduct, Teaching};
use super::hints::HintBand;
use crate::game::input::command::Command;
use crate::game::input::keymap::Keymap;
use crate::game::input::pad_buttons::Device;
use crate::game::library::Results;
use crate::game::scene::area;
use crate::game::session::level::{Par, Recorded, Timeline};
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{self, CONTROL, HOVER, PLAYER, QUIET, TEXT};
use crate::game::ui::thumbnail;
use crate::game::ui::widgets::{icon, quiet, side_panel, stars, strong};
use crate::picture::{Area, Lens, Picture, Quad};
use crate::text::counted;
use crate::worlds::Wumpus;
use crate::worlds::wumpus::{FULL_STARS, Lapse, Logbook, Mark, Percept, Percepts, Rules};

const ROW_HEIGHT: f32 = 23.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Placement::World).after(HintBand),
    );
}

type Cave<'a> = (
    &'a Timeline<Wumpus>,
    &'a Conduct,
    &'a Hand,
    Has<Teaching>,
    Option<&'a Recorded>,
    &'a Par,
);

fn show(
    level: Single<Cave>,
    results: Res<Results>,
    controls: Controls,
    mut root: ResMut<RootUi>,
    mut reaches: MessageWriter<Reach>,
) {
    let (timeline, conduct, hand, is_teaching, key, par) = *level;
    side_panel(Panel::left("slate"), 216.0, &mut root, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = 0.0;
        if let Some(key) = key {
            let held: u8 = results.progress(key.0).stars(par.0);
            show_stars(ui, conduct, held, is_teaching);
            show_stakes(ui, conduct, held, is_teaching, timeline.state().percepts);
            ui.separator();
        }
        show_rules(ui, timeline.world.rules);
        ui.separator();
        reaches.write_batch(show_chalk(ui, hand, &controls));
    });
}

fn show_stars(ui: &mut Ui, logbook: &Logbook, held: u8, is_teaching: bool) {
    let open: u8 = logbook.stars();
    ui.horizontal(|ui| {
        stars(ui, open.max(held), FULL_STARS, 18.0);
        let state: &str = if held >= open { "won" } else { "to be won" };
        ui.label(strong(state, 15.0));
    });
    let words: String = match logbook.loss() {
        _ if held > open || held == FULL_STARS => {
            format!("You keep your {}.", counted(held.into(), "star", "stars"))
        }
        Some(loss) => loss,
        None if is_teaching => "Moves and hints cost no stars.".to_owned(),
        None => "Moves cost no stars.".to_owned(),
    };
    ui.label(quiet(words));
}

/// No step can ask first without telling whether it is safe, so the prices are always up. They are
/// lit beside a breeze or a stench, where alone they can fall due.
fn show_stakes(ui: &mut Ui, logbook: &Logbook, held: u8, is_teaching: bool, felt: Percepts) {
    let open: u8 = logbook.stars();
    let price = |lapse: Lapse| open.saturating_sub(logbook.stars_after(lapse).max(held));
    if price(Lapse::Died) == 0 {
        return;
    }
    let is_near: bool = felt.has(Percept::Breeze) || felt.has(Percept::Stench);
    let colour: Color32 = if is_near { PLAYER } else { QUIET };
    ui.label(
        RichText::new("Lost for good, even if you undo:")
            .size(14.0)
            .color(colour),
    );
    for (lapse, words) in [
        (Lapse::SawProof, "A hint"),
        (Lapse::Gambled, "A needless guess"),
        (Lapse::Died, "A death"),
    ] {
        if price(lapse) == 0 || (is_teaching && lapse == Lapse::SawProof) {
            continue;
        }
        ui.horizontal(|ui| {
            ui.label(strong(words, 14.0).color(colour));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                stars(ui, price(lapse), price(lapse), 14.0);
            });
        });
    }
}

fn show_rules(ui: &mut Ui, rules: Rules) {
    let (name, gist): (&str, &str) = match rules {
        Rules::Robot => (
            "Robot rules",
            "Glitter beside the gold. One thing a square.",
        ),
        Rules::Classic => (
            "Classic rules",
            "Glitter on the gold. Things may share a square.",
        ),
    };
    ui.label(strong(name, 15.0));
    ui.label(quiet(gist));
}

fn show_chalk(ui: &mut Ui, hand: &Hand, controls: &Controls) -> Option<Reach> {
    let is_in_hand: bool = hand.cursor.is_some();
    let keymap: Keymap = controls.keymap();
    let mut reach: Option<Reach> = None;
    ui.label(strong("Chalk", 15.0));
    ui.spacing_mut().item_spacing.y = 0.0;
    for mark in Mark::ALL.into_iter().map(Some).chain([None]) {
        let key: String = keymap
            .direct_label(Command::Chalk(mark))
            .unwrap_or_default();
        let word: &str = mark.map_or("Rub out", Mark::word);
        let is_chosen: bool = hand.mark == mark;
        let response: Response = row(ui, [word, &key], is_chosen, is_chosen && is_in_hand);
        let size: egui::Vec2 = egui::Vec2::splat(ROW_HEIGHT);
        paint_mark(ui, egui::Rect::from_min_size(response.rect.min, size), mark);
        if response.clicked() {
            let is_again: bool = is_chosen && is_in_hand;
            reach = Some(if is_again {
                Reach::PutDown
            } else {
                Reach::Take(mark)
            });
        }
    }
    ui.add_space(6.0);
    let advice: &str = match (keymap.device, is_in_hand) {
        (Device::Pad(_), true) => "{hint} picks a mark, and {grab} draws it. {confirm} walks on.",
        (Device::Pad(_), false) => "{confirm} takes up the chalk.",
        (_, true) => "The chalk is in your hand: click it again, or press {confirm}, to walk on.",
        (_, false) => "Point at a square and press a key. The same key rubs out.",
    };
    ui.label(quiet(keymap.fill_in(advice)));
    reach
}

fn row(ui: &mut Ui, [word, key]: [&str; 2], is_chosen: bool, is_in_hand: bool) -> Response {
    let size: egui::Vec2 = egui::vec2(ui.available_width(), ROW_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let painter: &egui::Painter = ui.painter();
    if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 6, HOVER);
    } else if is_chosen {
        painter.rect_filled(rect, 6, CONTROL);
    }
    if is_in_hand {
        painter.rect_stroke(rect, 6, (1.5, PLAYER), egui::StrokeKind::Inside);
    }
    let font: FontId = FontId::proportional(14.5);
    let left: egui::Pos2 = rect.left_center() + egui::vec2(ROW_HEIGHT + 8.0, 0.0);
    let right: egui::Pos2 = rect.right_center() - egui::vec2(8.0, 0.0);
    painter.text(left, Align2::LEFT_CENTER, word, font.clone(), TEXT);
    painter.text(right, Align2::RIGHT_CENTER, key, font, QUIET);
    response
}

fn paint_mark(ui: &Ui, rect: egui::Rect, mark: Option<Mark>) {
    let Some(mark) = mark else {
        let font: FontId = theme::icons(16.0);
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            icon::ERASER,
            font,
            TEXT,
        );
        return;
    };
    let viewport: Area = area(egui::Rect::from_min_size(egui::Pos2::ZERO, rect.size()));
    let extent: Area = Area {
        min: Vec2::splat(-0.5),
        max: Vec2::splat(0.5),
    };
    let lens: Lens = Lens::fitting(viewport, extent, Vec2::ZERO, ROW_HEIGHT..=ROW_HEIGHT);
    let mut picture: Picture = Picture::default();
    mark.draw(&mut picture, Vec2::ZERO, 0.85, 1.0);
    let quads: Vec<Quad> = lens.quads(&mut picture).collect();
    thumbnail::paint(ui, rect, &quads);
}
