//! A field whose typing is one step to undo.

use bevy_egui::egui::{Response, TextEdit, Ui};

use crate::library::UndoGroup;
use crate::text::printable;

/// Returns the step and the new text, if it changed.
pub fn text_field(ui: &mut Ui, hint: &str, text: &str, rows: usize) -> Option<(UndoGroup, String)> {
    let mut text: String = text.to_owned();
    let field: TextEdit = if rows == 1 {
        TextEdit::singleline(&mut text)
    } else {
        TextEdit::multiline(&mut text).desired_rows(rows)
    };
    let response: Response = ui.add(
        field
            .id_salt(hint)
            .hint_text(hint)
            .margin(6)
            .desired_width(f32::INFINITY),
    );
    let group: UndoGroup = UndoGroup::Field(response.id.value());
    response.changed().then(|| (group, printable(&text)))
}
