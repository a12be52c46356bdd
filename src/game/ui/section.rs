//! A world's own part of the play screen's side panel.

use bevy::ecs::system::{SystemParam, SystemParamItem};
use bevy_egui::egui::Ui;

use super::controls::Controls;

/// What a world adds to the side panel, which one system lays out whole.
pub trait SideSection {
    /// What the section reads, and the messages that it writes.
    type Param: SystemParam + 'static;

    /// What the player must do, if the board does not show it. It stays when the panel is hidden.
    fn aim_in_words(&self) -> Option<String> {
        None
    }

    fn show_section(_: &mut SystemParamItem<Self::Param>, _: &mut Ui, _: &mut Controls) {}
}
