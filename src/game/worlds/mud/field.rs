//! The console's text field, and the keys that are handed to it.

use bevy::prelude::*;
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Event, EventFilter, Id, Key, Modifiers, RichText, TextEdit, Ui};

use crate::game::input::focus::QUEUED_FIELD;
use crate::game::input::key::KeyPress;
use crate::game::input::queue::Input;
use crate::game::limits::Limit;
use crate::game::ui::limited::limited;
use crate::game::ui::theme::{BACKGROUND, CONTROL, PLAYER, QUIET};
use crate::text::printable;

/// The line that is being typed. egui edits it as it lays the field out, so unlike the rest of the
/// game's state it changes while a panel is drawn.
#[derive(Component, Default)]
pub struct Field {
    pub is_typing: bool,
    pub line: String,
    /// Whether `line` holds all that has been typed.
    pub is_current: bool,
    /// What goes back into the queue after the next layout.
    pub waiting: Vec<Input>,
    edits: Vec<Event>,
    is_replaced: bool,
    had_focus: bool,
}

impl Field {
    pub fn edit(&mut self, event: Event) {
        self.edits.push(event);
        self.is_current = false;
    }

    /// The cursor goes to its end.
    pub fn set_line(&mut self, line: String) {
        self.line = line;
        self.is_replaced = true;
    }

    pub fn is_empty(&self) -> bool {
        self.line.is_empty() && self.edits.is_empty()
    }

    /// `key` is the one that starts typing.
    pub fn show(&mut self, ui: &mut Ui, key: &str) {
        let id: Id = Id::new(QUEUED_FIELD);
        if std::mem::take(&mut self.is_replaced) {
            put_cursor(ui.ctx(), id, self.line.chars().count());
        }
        // Keys that came just before a shortcut ended the typing still belong in the line.
        let is_focused: bool = self.is_typing || !self.edits.is_empty();
        self.hold_focus(ui, id, is_focused);
        let mut events: Vec<Event> = ui.input(|input| input.events.clone());
        // Otherwise they are for the controls that are laid out after the field.
        if is_focused || self.had_focus {
            events.retain(|event| !is_from_keys(event));
        }
        let edits = self.edits.drain(..).chain(events.iter().cloned());
        ui.input_mut(|input| input.events = edits.collect());
        let line: String = self.line.clone();
        let response: egui::Response = limited(ui, id, Limit::COMMAND, &line, self.widget(key));
        ui.input_mut(|input| input.events = events);

        let has_focus: bool = ui.memory(|memory| memory.has_focus(id));
        let is_pressed: bool = ui.input(|input| input.pointer.any_pressed());
        if is_pressed && !response.contains_pointer() && self.waiting.is_empty() {
            self.is_typing = false;
        } else if has_focus && !is_focused {
            self.is_typing = true;
        }
        self.had_focus = has_focus;
        if !self.waiting.is_empty() || has_focus != self.is_typing {
            ui.ctx().request_repaint();
        }
    }

    fn hold_focus(&self, ui: &Ui, id: Id, is_focused: bool) {
        ui.memory_mut(|memory| {
            if is_focused {
                // egui has seen this frame's Tab and arrows too.
                memory.move_focus(egui::FocusDirection::None);
                if !memory.has_focus(id) {
                    memory.request_focus(id);
                }
            } else if self.had_focus {
                memory.surrender_focus(id);
            }
        });
    }

    fn widget(&mut self, key: &str) -> TextEdit<'_> {
        let (hint, ink, edge) = if self.is_typing {
            ("Try help. Esc stops".to_owned(), PLAYER, PLAYER)
        } else {
            (format!("{key} to type a command"), QUIET, CONTROL)
        };
        let frame: egui::Frame = egui::Frame::new()
            .fill(BACKGROUND)
            .stroke((1.5, edge))
            .corner_radius(7)
            .inner_margin(egui::Margin::symmetric(9, 7));
        TextEdit::singleline(&mut self.line)
            .prefix(RichText::new("> ").monospace().color(ink))
            .hint_text(RichText::new(hint).monospace())
            .font(egui::TextStyle::Monospace)
            .text_color(ink)
            .frame(frame)
            .desired_width(f32::INFINITY)
            .event_filter(EventFilter {
                tab: true,
                horizontal_arrows: true,
                vertical_arrows: true,
                escape: true,
            })
    }
}

fn put_cursor(context: &egui::Context, id: Id, index: usize) {
    let mut state = TextEdit::load_state(context, id).unwrap_or_default();
    let cursor: CCursorRange = CCursorRange::one(CCursor::new(index));
    state.cursor.set_char_range(Some(cursor));
    state.clear_undoer();
    state.store(context, id);
}

/// Whether it is egui's own copy of something that the queue has too.
fn is_from_keys(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { .. } | Event::Text(_) | Event::Copy | Event::Cut | Event::Paste(_)
    )
}

/// `None` for a key that edits no text.
pub fn event_for(press: &KeyPress) -> Option<Event> {
    let key: Key = match (press.ctrl, press.name.as_str()) {
        (_, "Left" | "Right" | "Home" | "End" | "Backspace" | "Delete")
        | (true, "A" | "Z" | "Y" | "K" | "U" | "W") => Key::from_name(&press.name)?,
        (true, "C") => return Some(Event::Copy),
        (true, "X") => return Some(Event::Cut),
        (false, _) if !press.text.is_empty() => return Some(Event::Text(printable(&press.text))),
        _ => return None,
    };
    let is_mac: bool = cfg!(target_os = "macos");
    Some(Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: press.is_repeat,
        modifiers: Modifiers {
            alt: false,
            ctrl: press.ctrl && !is_mac,
            shift: press.shift,
            mac_cmd: press.ctrl && is_mac,
            command: press.ctrl,
        },
    })
}
