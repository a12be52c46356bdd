//! The tree of tries: the line in hand, and each branch with the point at which it parts from it.

use bevy_egui::egui::{self, Color32, Rect, Response, Ui};

use super::naming::{Named, Namer};
use super::row::Row;
use crate::game::input::command::Command;
use crate::game::session::steer::Order;
use crate::game::ui::controls::Controls;
use crate::game::ui::theme::{BACKGROUND, DANGER, PLAYER, QUIET, SUCCESS, TEXT};
use crate::game::ui::widgets::{button, icon, quiet, strong};
use crate::play::{Attempt, Line};
use crate::worlds::{Ending, Insight, Puzzle, Tally, counts};

pub fn show<W: Insight>(
    ui: &mut Ui,
    attempt: &Attempt<W>,
    namer: &mut Namer,
    controls: &Controls,
) -> Option<Order> {
    ui.label(strong("Tries", 15.0));
    let in_hand: &Line<W> = attempt.line();
    let lengths = attempt.branches().map(|line| line.moves.len());
    let longest: usize = lengths.fold(in_hand.moves.len(), usize::max);
    let mut order: Option<Order> = None;
    if !in_hand.moves.is_empty() {
        // In a hidden world, how the last move turns out is not known until it is made.
        let ending: Option<Ending> = if W::IS_OPEN {
            in_hand.ending
        } else {
            attempt.ending()
        };
        let title: String = title(&in_hand.name, "This line", ending);
        let row: Row = Row {
            title: &title,
            details: &details(in_hand),
            colour: PLAYER,
            tip: "The line that you are on.",
        };
        let response: Response = row.show(ui, |ui| name_item(ui, None, in_hand, namer));
        paint_bar(ui, response.rect, 0, in_hand, longest, PLAYER);
        namer.show(ui, &Named::Try(None));
    }
    let tip: String = controls.with_key("Go back to it, or round them all", Command::NextBranch);
    for (index, line) in attempt.branches().enumerate().rev() {
        let shared: usize = line.shared_with(in_hand);
        let unnamed: String = match shared {
            0 => "From the start".to_owned(),
            _ => format!("From move {shared}"),
        };
        let row: Row = Row {
            title: &title(&line.name, &unnamed, line.ending),
            details: &details(line),
            colour: colour(line),
            tip: &tip,
        };
        let response: Response = row.show(ui, |ui| {
            name_item(ui, Some(index), line, namer);
            if ui.button("Delete it").clicked() {
                order = Some(Order::DeleteBranch(index));
            }
        });
        paint_bar(ui, response.rect, shared, line, longest, colour(line));
        namer.show(ui, &Named::Try(Some(index)));
        if response.clicked() {
            order = Some(Order::ReturnTo(index));
        }
    }
    order.or(footer(ui, attempt))
}

fn footer<W: Puzzle>(ui: &mut Ui, attempt: &Attempt<W>) -> Option<Order> {
    if attempt.branches().len() == 0 {
        ui.label(quiet(
            "Go back and make another move, and the old line is kept here.",
        ));
    }
    let spare: usize = attempt.branches().filter(|line| line.is_spare()).count();
    let mut order: Option<Order> = None;
    if spare > 1 {
        let face: egui::Button =
            button(icon::BROOM, "Tidy up").min_size([ui.available_width(), 32.0].into());
        egui::containers::menu::MenuButton::from_button(face).ui(ui, |ui| {
            if ui
                .button(format!("Delete the {spare} with no name and no win"))
                .clicked()
            {
                order = Some(Order::DeleteSpareBranches);
            }
        });
    }
    order
}

fn name_item<W: Puzzle>(ui: &mut Ui, branch: Option<usize>, line: &Line<W>, namer: &mut Namer) {
    if ui.button("Name it").clicked() {
        namer.begin(Named::Try(branch), &line.name);
    }
}

fn title(name: &str, unnamed: &str, ending: Option<Ending>) -> String {
    let name: &str = if name.is_empty() { unnamed } else { name };
    match ending {
        Some(Ending::Won) => format!("{name} · solved"),
        Some(Ending::Died) => format!("{name} · lost"),
        Some(Ending::Left) => format!("{name} · retreated"),
        None => name.to_owned(),
    }
}

fn details<W: Puzzle>(line: &Line<W>) -> String {
    let pushes: u32 = line.pushes() as u32;
    counts(
        line.moves.len(),
        (pushes > 0).then_some(Tally::Pushes(pushes)),
    )
}

fn colour<W: Puzzle>(line: &Line<W>) -> Color32 {
    match line.ending {
        Some(Ending::Won) => SUCCESS,
        Some(Ending::Died) => DANGER,
        Some(Ending::Left) | None => TEXT,
    }
}

/// A line to scale along the foot of its row: thin where it is the line in hand, thick after that.
fn paint_bar<W: Puzzle>(
    ui: &Ui,
    row: Rect,
    shared: usize,
    line: &Line<W>,
    longest: usize,
    colour: Color32,
) {
    let x_of = |moves: usize| {
        row.left() + 9.0 + (row.width() - 18.0) * moves as f32 / longest.max(1) as f32
    };
    let y: f32 = row.bottom() - 6.0;
    let painter: &egui::Painter = ui.painter();
    painter.hline(x_of(0)..=x_of(longest), y, (1.0, BACKGROUND));
    painter.hline(x_of(0)..=x_of(shared), y, (1.0, QUIET));
    painter.hline(x_of(shared)..=x_of(line.moves.len()), y, (3.0, colour));
    painter.circle_filled(egui::pos2(x_of(shared), y), 3.0, colour);
}
