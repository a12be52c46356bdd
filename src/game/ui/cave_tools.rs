//! The ways to the Wumpus tournament and the remote control, and the choice of cave that both offer.

use bevy_egui::egui::{Response, Ui};

use super::widgets::{button, choose, field, icon};
use crate::game::route::Route;
use crate::own::Program;
use crate::worlds::wumpus::{MOST_SIDE, Rules};

/// The rules and the size of a cave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CaveKind {
    pub rules: Rules,
    pub side: i32,
}

/// Returns the new kind, if it was changed.
pub fn cave_chooser(ui: &mut Ui, present: CaveKind) -> Option<CaveKind> {
    let mut kind: CaveKind = present;
    let rules: [Rules; 2] = [Rules::Robot, Rules::Classic];
    let sides: Vec<i32> = (3..=MOST_SIDE as i32).collect();
    field(ui, "Rules", |ui| {
        choose(ui, "rules", &mut kind.rules, &rules, |it| format!("{it:?}"))
    });
    field(ui, "Size", |ui| {
        choose(ui, "side", &mut kind.side, &sides, |it| {
            format!("{it} × {it}")
        })
    });
    kind.side = kind.side.max(kind.rules.least_side());
    (kind != present).then_some(kind)
}

/// Returns the screen whose button was pressed. `program` joins the tournament.
pub fn cave_tools(
    ui: &mut Ui,
    rules: Rules,
    side: i32,
    program: Option<&Program>,
) -> Option<Route> {
    let mut chosen: Option<Route> = None;
    ui.horizontal(|ui| {
        let tournament: Response = ui.add(button(icon::CHART_BAR, "Tournament"));
        if tournament
            .on_hover_text("The agents play 1,000 caves")
            .clicked()
        {
            chosen = Some(Route::Tournament(rules, side, program.cloned()));
        }
        let remote: Response = ui.add(button(icon::BROADCAST, "Remote"));
        if remote
            .on_hover_text("You report the percepts, and the agent moves")
            .clicked()
        {
            chosen = Some(Route::Remote(rules, side));
        }
    });
    chosen
}
