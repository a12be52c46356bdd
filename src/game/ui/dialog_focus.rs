//! An arrow key can take egui's focus to a control behind a dialog, where it is then lost. This
//! brings it back, to the dialog's own next control in that direction.

use bevy_egui::egui::{Context, Id, Key, Response, Vec2, WidgetRect};

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
];

/// The control that had the focus in the last frame, and the way that an arrow sent it.
#[derive(Default)]
pub struct LastMove(Option<(Id, Vec2)>);

/// Call it before anything is laid out.
pub fn keep_in_dialog(context: &Context, last_move: &mut LastMove) {
    if let Some((from, way)) = last_move.0
        && is_focus_behind_dialog(context)
    {
        let next: Id = next_control(context, from, way).unwrap_or(from);
        context.memory_mut(|memory| memory.request_focus(next));
    }
    let is_pressed = |&(key, _): &(Key, Vec2)| context.input(|input| input.key_pressed(key));
    let way: Option<Vec2> = ARROWS.into_iter().find(is_pressed).map(|(_, way)| way);
    last_move.0 = context.memory(|memory| memory.focused()).zip(way);
}

fn is_focus_behind_dialog(context: &Context) -> bool {
    let focused: Option<Id> = context.memory(|memory| memory.focused());
    let control: Option<Response> = focused.and_then(|id| context.read_response(id));
    control.is_some_and(|it| !context.memory(|memory| memory.allows_interaction(it.layer_id)))
}

/// The nearest one that lies more that way than to the side.
fn next_control(context: &Context, from: Id, way: Vec2) -> Option<Id> {
    context.viewport(|viewport| {
        let from: &WidgetRect = viewport.prev_pass.widgets.get(from)?;
        let offset = |to: &WidgetRect| to.rect.center() - from.rect.center();
        let controls = viewport.prev_pass.widgets.get_layer(from.layer_id);
        controls
            .filter(|it| it.enabled && it.sense.is_focusable())
            .filter(|it| offset(it).dot(way) > offset(it).dot(way.rot90()).abs())
            .min_by(|one, other| offset(one).length().total_cmp(&offset(other).length()))
            .map(|it| it.id)
    })
}
