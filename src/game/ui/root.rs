//! The `Ui` that a frame is laid out in, and the order in which panels take their room from it.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext, egui};

use super::dialog_focus::{LastMove, keep_in_dialog};
use super::{limited, theme};
use crate::game::input::focus::{Focus, FocusRequest, QUEUED_FIELD, TakesKeyboard};
use crate::game::library::Preferences;
use crate::game::limits::Limit;

const SMALLEST_WINDOW: egui::Vec2 = egui::vec2(1024.0, 640.0);
/// A window larger than this gets a larger interface.
const ROOMY_WINDOW: egui::Vec2 = egui::vec2(1600.0, 1000.0);

pub fn plugin(app: &mut App) {
    app.configure_sets(
        EguiPrimaryContextPass,
        (
            Placement::TopBar,
            Placement::Sides,
            Placement::Bottom,
            Placement::AboveBottom,
            Placement::World,
            Placement::Note,
            Placement::Centre,
            Placement::Cards,
            Placement::Dialogs,
        )
            .chain()
            .after(begin)
            .before(end)
            .run_if(resource_exists::<RootUi>),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (begin, end.run_if(resource_exists::<RootUi>)).chain(),
    );
}

/// Where a layout system puts its panel. Each takes from the room that those before it left.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Placement {
    TopBar,
    Sides,
    Bottom,
    AboveBottom,
    /// A world's own panels.
    World,
    Note,
    Centre,
    /// What floats over the centre.
    Cards,
    Dialogs,
}

/// The whole window, while a frame is being laid out.
#[derive(Resource, Deref, DerefMut)]
pub struct RootUi(egui::Ui);

fn begin(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut is_styled: Local<bool>,
    mut last_move: Local<LastMove>,
    mut request: ResMut<FocusRequest>,
    preferences: Res<Preferences>,
    modal_dialogs: Query<(), With<TakesKeyboard>>,
    mut commands: Commands,
) {
    let context: &egui::Context = context.get_mut();
    if !*is_styled {
        // Fonts arrive a frame after they are asked for.
        theme::apply(context);
        *is_styled = true;
        return;
    }
    scale_interface(context, preferences.interface_scale);
    keep_in_dialog(context, &mut last_move);
    move_focus(context, std::mem::take(&mut request));
    limited::guard_focused(context, limit_of_other_fields(&modal_dialogs));
    let builder: egui::UiBuilder = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let ui: egui::Ui = egui::Ui::new(context.clone(), "screen".into(), builder);
    commands.insert_resource(RootUi(ui));
}

fn end(
    root: Res<RootUi>,
    modal_dialogs: Query<(), With<TakesKeyboard>>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let context: &egui::Context = root.ctx();
    limited::state_limit_of_focused(context, limit_of_other_fields(&modal_dialogs));
    let is_queued: bool = context.memory(|memory| memory.has_focus(egui::Id::new(QUEUED_FIELD)));
    let is_exclusive: bool = (context.text_edit_focused() && !is_queued)
        || egui::Popup::is_any_open(context)
        || !modal_dialogs.is_empty();
    *focus = match context.memory(egui::Memory::focused) {
        _ if is_exclusive => Focus::Exclusive,
        _ if is_queued => Focus::Queued,
        Some(_) => Focus::Control,
        None => Focus::Nothing,
    };
    commands.remove_resource::<RootUi>();
}

/// The only fields that the game does not make itself are the file dialog's, and egui's numbers.
fn limit_of_other_fields(modal_dialogs: &Query<(), With<TakesKeyboard>>) -> Limit {
    if modal_dialogs.is_empty() {
        Limit::NUMBER
    } else {
        Limit::PATH
    }
}

fn move_focus(context: &egui::Context, request: FocusRequest) {
    context.memory_mut(|memory| match (request, memory.focused()) {
        (FocusRequest::GiveOut, None) => memory.move_focus(egui::FocusDirection::Next),
        (FocusRequest::TakeAway, Some(focused)) => memory.surrender_focus(focused),
        _ => {}
    });
}

/// No setting can make the interface too large to fit.
fn scale_interface(context: &egui::Context, setting: f32) {
    let window: egui::Vec2 = context.viewport_rect().size() * context.zoom_factor();
    let natural: f32 = (window / ROOMY_WINDOW).min_elem().max(1.0);
    let largest: f32 = (window / SMALLEST_WINDOW).min_elem();
    let zoom: f32 = (natural * setting).min(largest).max(0.5);
    let is_dragging: bool = context.input(|input| input.pointer.any_down());
    if (zoom - context.zoom_factor()).abs() > 0.01 && !is_dragging {
        context.set_zoom_factor(zoom);
    }
}
