//! Holds every text field to its limit. Text that does not fit is taken out of egui's input before
//! any field sees it, because egui would cut it short or else lay all of it out.

use bevy_egui::egui::output::OutputEvent;
use bevy_egui::egui::{
    Color32, Context, Event, Id, ImeEvent, Key, Popup, PopupKind, RectAlign, Response, RichText,
    TextEdit, Ui, WidgetType,
};

use super::theme::{DANGER, TEXT};
use crate::game::limits::{Gauge, Limit};

const WORDS_WIDTH: f32 = 240.0;

/// Adds a field that holds `text`. egui's own `char_limit` must not be used beside this.
pub fn limited(ui: &mut Ui, id: Id, limit: Limit, text: &str, field: TextEdit) -> Response {
    let context: Context = ui.ctx().clone();
    let mut gauge: Gauge = Gauge::of(limit, text);
    if ui.memory(|memory| memory.has_focus(id)) {
        gauge.refused = gauge_of(&context, id).and_then(|before| before.refused);
        refuse_excess(&context, id, gauge);
    } else {
        store(&context, id, gauge);
    }
    ui.add(field.id(id))
}

/// Before a frame is laid out. A field that egui or the file dialog makes has the limit `otherwise`.
pub fn guard_focused(context: &Context, otherwise: Limit) {
    match focused_field(context) {
        Some(id) => {
            let mut gauge: Gauge = gauge_of(context, id).unwrap_or(Gauge::of(otherwise, ""));
            if context.input(|input| input.events.iter().any(is_edit)) {
                gauge.refused = None;
            }
            refuse_excess(context, id, gauge);
        }
        // A field may yet get the focus within this frame.
        None => context.input_mut(|input| {
            input.events.retain(|it| !matches!(it, Event::Paste(_)));
        }),
    }
}

/// After a frame is laid out.
pub fn state_limit_of_focused(context: &Context, otherwise: Limit) {
    let Some(field) = focused_field(context).and_then(|id| context.read_response(id)) else {
        return;
    };
    let mut gauge: Gauge = gauge_of(context, field.id).unwrap_or(Gauge::of(otherwise, ""));
    if let Some(text) = reported_text(context) {
        gauge.length = text.chars().count();
    }
    store(context, field.id, gauge);
    state_limit(&field, gauge);
}

/// The words float beside the field, so that nothing moves as they come and go.
pub fn state_limit(field: &Response, gauge: Gauge) {
    let Some(words) = gauge.in_words() else {
        return;
    };
    let colour: Color32 = gauge.refused.map_or(TEXT, |_| DANGER);
    Popup::from_response(field)
        .id(field.id.with(("limit", gauge.refused.is_some())))
        .anchor(field.interact_rect)
        .kind(PopupKind::Tooltip)
        .align(RectAlign::BOTTOM_START)
        .gap(4.0)
        .interactable(false)
        .show(|ui| {
            ui.set_max_width(WORDS_WIDTH);
            ui.label(RichText::new(words).color(colour));
        });
}

fn focused_field(context: &Context) -> Option<Id> {
    let focused: Option<Id> = context.memory(|memory| memory.focused());
    focused.filter(|_| context.text_edit_focused())
}

fn gauge_of(context: &Context, id: Id) -> Option<Gauge> {
    context.data(|data| data.get_temp(id))
}

fn store(context: &Context, id: Id, gauge: Gauge) {
    context.data_mut(|data| data.insert_temp(id, gauge));
}

/// What a field has just told screen readers: the only sight of the text in one that is not ours.
fn reported_text(context: &Context) -> Option<String> {
    context.output(|output| {
        let reports = output.events.iter().map(OutputEvent::widget_info);
        let mut texts = reports.filter(|report| report.typ == WidgetType::TextEdit);
        texts.next_back()?.current_text_value.clone()
    })
}

/// Follows this frame's input as the field will, and drops each piece of text that would not fit.
fn refuse_excess(context: &Context, id: Id, before: Gauge) {
    let mut gauge: Gauge = before;
    let mut selected: usize = selected_in(context, id);
    let mut fits = |event: &Event| {
        let Some(text) = inserted_by(event, gauge.limit.has_lines) else {
            selected = selected_after(event, selected, &mut gauge);
            return true;
        };
        let fits: bool = gauge.admit(text, selected);
        if fits {
            selected = 0;
        }
        fits
    };
    context.input_mut(|input| input.events.retain(&mut fits));
    // The length is taken from the field itself, once that has had the input.
    let refused: Option<usize> = gauge.refused;
    store(context, id, Gauge { refused, ..before });
}

fn selected_in(context: &Context, id: Id) -> usize {
    let range = TextEdit::load_state(context, id).and_then(|state| state.cursor.char_range());
    range.map_or(0, |it| it.primary.index.0.abs_diff(it.secondary.index.0))
}

fn is_edit(event: &Event) -> bool {
    let is_deletion: bool = matches!(
        event,
        Event::Cut
            | Event::Key {
                key: Key::Backspace | Key::Delete,
                ..
            }
    );
    is_deletion || inserted_by(event, true).is_some()
}

fn inserted_by(event: &Event, has_lines: bool) -> Option<&str> {
    match event {
        Event::Text(text)
        | Event::Paste(text)
        | Event::Ime(ImeEvent::Commit(text) | ImeEvent::Preedit { text, .. }) => Some(text),
        Event::Key {
            key: Key::Enter | Key::Tab,
            pressed: true,
            ..
        } if has_lines => Some(" "),
        _ => None,
    }
}

/// Where the outcome depends on the cursor, this takes the one that leaves the least room.
fn selected_after(event: &Event, selected: usize, gauge: &mut Gauge) -> usize {
    let (key, is_command): (Key, bool) = match *event {
        Event::Key {
            key,
            modifiers,
            pressed: true,
            ..
        } => (key, modifiers.command),
        Event::Cut => (Key::Delete, false),
        _ => return selected,
    };
    match key {
        Key::A if is_command => gauge.length,
        Key::Backspace | Key::Delete => {
            gauge.length = gauge.length.saturating_sub(selected);
            0
        }
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown | Key::Home | Key::End => {
            0
        }
        _ => selected,
    }
}
