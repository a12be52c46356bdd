//! The lanes side by side: each one's agent, its standing and its board.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Pos2, Rect, Ui, UiBuilder, vec2};

use super::lanes::{ChangeLanes, Course, Stage};
use super::results::{Runner, RunnerItem, in_order, standing};
use crate::game::scene::{BoardLayout, Sketch};
use crate::game::session::drawing::DrawStep;
use crate::game::session::level::Timeline;
use crate::game::session::playable::Playable;
use crate::game::tasks::{CancelWork, Work};
use crate::game::ui::chooser::Chooser;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{self, PANEL};
use crate::game::ui::widgets::button;
use crate::own::Entrant;
use crate::picture::{overlay, palette};

pub const GAP: f32 = 4.0;
const HEAD_HEIGHT: f32 = 138.0;
/// A button for a search that is over sooner would only flicker.
const NOTICEABLE: Duration = Duration::from_millis(150);

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(Update, draw_paths::<W>.in_set(DrawStep::Coach));
    app.add_systems(EguiPrimaryContextPass, show::<W>.in_set(Placement::Centre));
}

fn draw_paths<W: Playable>(mut lanes: Query<(&Stage, &Timeline<W>, &mut Sketch)>) {
    for (stage, timeline, mut sketch) in &mut lanes {
        if *stage == Stage::Finished {
            let world: &W = &timeline.world;
            overlay::path(&mut sketch, world, timeline.places_ahead(), palette::AGENT);
        }
    }
}

fn show<W: Playable>(
    mut ui: ResMut<RootUi>,
    course: Single<&Course<W>>,
    lanes: Query<Runner<W>>,
    mut chooser: Chooser,
    mut boards: BoardLayout,
    mut changes: MessageWriter<ChangeLanes>,
    mut cancellations: MessageWriter<CancelWork>,
) {
    let lanes: Vec<RunnerItem<W>> = in_order(&lanes);
    let room: Rect = ui.available_rect_before_wrap();
    let pitch: f32 = (room.width() + GAP) / lanes.len() as f32;
    for (index, lane) in lanes.iter().enumerate() {
        let corner: Pos2 = room.min + vec2(pitch * index as f32, 0.0);
        let track: Rect = Rect::from_min_size(corner, vec2(pitch - GAP, room.height()));
        let (head, scene) = track.split_top_bottom_at_y(track.top() + HEAD_HEIGHT);
        ui.painter().rect_filled(head, 0, PANEL);
        if let Some(choice) = show_chooser(&mut ui, &mut chooser, head, &*course.world, lane) {
            changes.write(ChangeLanes::Choose(lane.entity, choice));
        }
        let (text, colour) = standing(lane, &lanes);
        let at: Pos2 = head.left_bottom() + vec2(12.0, -8.0);
        ui.painter()
            .text(at, Align2::LEFT_BOTTOM, text, theme::bold(15.0), colour);
        boards.show(&mut ui, lane.entity, scene);
        let search: Option<&Arc<Work>> = lane.search.map(|task| &task.work);
        if let Some(work) = search.filter(|work| work.elapsed() > NOTICEABLE)
            && cancel_button(&mut ui, scene)
        {
            cancellations.write(CancelWork(work.clone()));
        }
    }
}

fn show_chooser<W: Playable>(
    ui: &mut Ui,
    chooser: &mut Chooser,
    head: Rect,
    world: &W,
    lane: &RunnerItem<W>,
) -> Option<Entrant> {
    let inside: UiBuilder = UiBuilder::new().max_rect(head.shrink2(vec2(12.0, 8.0)));
    let mut ui: Ui = ui.new_child(inside);
    ui.spacing_mut().item_spacing.y = 5.0;
    chooser.show(&mut ui, lane.entity, world, lane.chosen)
}

/// True if it was pressed.
fn cancel_button(ui: &mut Ui, scene: Rect) -> bool {
    let rect: Rect = Rect::from_min_size(scene.min + vec2(12.0, 8.0), vec2(84.0, 32.0));
    ui.place(rect, button("", "Cancel"))
        .on_hover_text("Stop this search, and race the others")
        .clicked()
}
