//! The ways to the Wumpus tournament and the remote control.

use bevy_egui::egui::{Response, Ui};

use super::widgets::{button, icon};
use crate::game::route::Route;
use crate::worlds::wumpus::Rules;

/// Returns the screen whose button was pressed.
pub fn cave_tools(ui: &mut Ui, rules: Rules, side: i32) -> Option<Route> {
    let mut chosen: Option<Route> = None;
    ui.horizontal(|ui| {
        let tournament: Response = ui.add(button(icon::CHART_BAR, "Tournament"));
        if tournament
            .on_hover_text("Both agents play 1,000 caves")
            .clicked()
        {
            chosen = Some(Route::Tournament(rules, side));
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
