//! The offer to keep a playtest's win as the intended solution.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Align, Layout, Panel};

use crate::game::editor::draft::EditDraft;
use crate::game::editor::editable::Editable;
use crate::game::route::{Go, Origin};
use crate::game::session::level::{Played, Timeline};
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::SUCCESS;
use crate::game::ui::widgets::{band_frame, button, icon, quiet};
use crate::worlds::Ending;

pub fn world_plugin<W: Editable>(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, offer::<W>.in_set(Placement::World));
}

fn offer<W: Editable>(
    level: Single<(&Timeline<W>, &Origin), With<Played>>,
    mut root: ResMut<RootUi>,
    mut edits: MessageWriter<EditDraft>,
    mut go: MessageWriter<Go>,
) {
    let (timeline, Origin::Playtest(entry)) = *level else {
        return;
    };
    // A playtest can go on under other rules, or by another route.
    let drawn: Option<&Arc<W>> = entry.level.as_ref().ok().and_then(W::of_level);
    let is_played =
        |drawn: &Arc<W>| Arc::ptr_eq(drawn, &timeline.world) || *drawn == timeline.world;
    if timeline.ending() != Some(Ending::Won) || !drawn.is_some_and(is_played) {
        return;
    }
    let words: &str = match entry.intended {
        Some(_) => "It replaces the one that the level has.",
        None => "The editor then tells you if an edit breaks it.",
    };
    let panel: Panel = Panel::bottom("intended")
        .resizable(false)
        .exact_size(50.0)
        .frame(band_frame(SUCCESS));
    panel.show(&mut root, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let keep: egui::Button = button(icon::PUSH_PIN, "Keep as the intended solution");
            if ui.add(keep).clicked() {
                // The editor reads this as soon as it is uncovered.
                let plan: String = timeline.plan_text(0..timeline.cursor());
                edits.write(EditDraft::SetIntended(Some(plan)));
                go.write(Go::Back);
            }
            ui.add(egui::Label::new(quiet(words)).truncate());
        });
    });
}
