//! The bar over the tree, the legend under it, and the button that opens it.

use bevy_egui::egui::{self, Align, Button, Frame, Layout, Margin, Panel, Sense, Ui, vec2};

use super::signs;
use super::state::Aim;
use crate::game::input::command::Command;
use crate::game::ui::controls::Controls;
use crate::game::ui::theme::{BACKGROUND, PANEL};
use crate::game::ui::widgets::{button, icon, quiet, strong};
use crate::play::tree::Fate;
use crate::search::End;
use crate::worlds::grid::Dir;

pub fn tree_button(ui: &mut Ui, controls: &mut Controls, words: &str) {
    let face: Button = button(icon::TREE_STRUCTURE, words);
    let tip: &str = "Show or hide the search tree";
    controls.command_button(ui, face, tip, Command::SearchTree);
}

fn bar(panel: Panel, height: f32) -> Panel {
    let frame: Frame = Frame::new()
        .fill(BACKGROUND.lerp_to_gamma(PANEL, 0.55))
        .inner_margin(Margin::symmetric(16, 6));
    panel.resizable(false).exact_size(height).frame(frame)
}

pub fn show(ui: &mut Ui, controls: &mut Controls, [title, subtitle]: &[String; 2], aim: Aim) {
    bar(Panel::top("tree tools"), 46.0).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            tools(ui, controls, aim);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(strong(title, 16.0)).truncate());
                ui.add(egui::Label::new(quiet(subtitle)).truncate());
            });
        });
    });
}

/// From the right.
fn tools(ui: &mut Ui, controls: &mut Controls, aim: Aim) {
    ui.spacing_mut().item_spacing.x = 6.0;
    let has_room: bool = ui.available_width() > 900.0;
    let words = |words: &'static str| if has_room { words } else { "" };
    let board: Button = button(icon::X, words("Board"));
    controls.command_button(ui, board, "Back to the board", Command::SearchTree);
    let fit: Button = button(icon::CORNERS_OUT, words("Fit")).selected(aim == Aim::Whole);
    controls.command_button(ui, fit, "Show the whole tree", Command::Fit);
    let follow: Button = button(icon::CROSSHAIR, words("Follow")).selected(aim.is_following());
    controls.command_button(ui, follow, "Follow the current node", Command::FollowNode);
    for (symbol, tip, dir) in [
        (icon::MAGNIFYING_GLASS_PLUS, "Zoom in", Dir::Up),
        (icon::MAGNIFYING_GLASS_MINUS, "Zoom out", Dir::Down),
    ] {
        let key: String = controls.key(Command::Move(dir));
        let tip: String = format!("{tip} (Shift+{key}, or the wheel)");
        if ui.add(button(symbol, "")).on_hover_text(tip).clicked() {
            controls.send(Command::Face(dir));
        }
    }
}

pub fn legend(ui: &mut Ui) {
    bar(Panel::bottom("tree legend"), 32.0).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.horizontal_centered(|ui| {
            for fate in [
                Fate::Current,
                Fate::Expanded,
                Fate::Frontier,
                Fate::Pruned,
                Fate::CutOff,
                Fate::Superseded,
                Fate::Planned,
            ] {
                let (rect, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
                signs::paint(ui.painter(), rect.center(), 6.5, fate, End::Start);
                ui.label(quiet(signs::word(fate)));
                ui.add_space(9.0);
            }
        });
    });
}
