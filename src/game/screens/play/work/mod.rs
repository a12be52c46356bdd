//! The side panel's list of the player's own work on this level: solutions, and tries.

mod naming;
mod row;
mod solutions;
mod tries;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::game::session::playable::Playable;
use crate::game::ui::controls::Controls;
use naming::Namer;
use solutions::SolutionList;

pub fn plugin(app: &mut App) {
    app.add_plugins((naming::plugin, solutions::plugin));
}

/// All that the tab reads and writes, but for the orders that it returns.
#[derive(SystemParam)]
pub struct WorkTab<'w, 's, W: Playable> {
    solutions: SolutionList<'w, 's, W>,
    namer: Namer<'w>,
}

impl<W: Playable> WorkTab<'_, '_, W> {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        attempt: &crate::play::Attempt<W>,
        controls: &mut Controls,
    ) -> Option<crate::game::session::steer::Order> {
        self.solutions.show(ui, attempt, &mut self.namer, controls);
        ui.separator();
        tries::show(ui, attempt, &mut self.namer, controls)
    }
}
