//! A field whose typing is one step to undo.

use bevy_egui::egui::{Id, Response, ScrollArea, TextEdit, Ui};

use crate::game::limits::Limit;
use crate::game::ui::limited::limited;
use crate::game::ui::widgets::quiet;
use crate::library::UndoGroup;
use crate::text::{one_line, printable, shortened};

/// A long note scrolls, so that the fields under it stay in reach.
const TALLEST: f32 = 140.0;
/// In bytes. egui lays the whole of a field out, however little of it is in view.
const MOST_EDITED: usize = 50_000;

/// Returns the step and the new text, if it changed. One row is a line, and more are prose.
pub fn text_field(ui: &mut Ui, hint: &str, text: &str, rows: usize) -> Option<(UndoGroup, String)> {
    if text.len() > MOST_EDITED {
        ui.label(one_line(&shortened(text, 80)));
        ui.label(quiet("This is too long to edit here. It is kept whole."));
        return None;
    }
    let id: Id = ui.make_persistent_id(("field", hint));
    let mut typed: String = text.to_owned();
    let field: TextEdit = if rows == 1 {
        TextEdit::singleline(&mut typed)
    } else {
        TextEdit::multiline(&mut typed).desired_rows(rows)
    };
    let field: TextEdit = field.hint_text(hint).margin(6).desired_width(f32::INFINITY);
    let response: Response = if rows == 1 {
        limited(ui, id, Limit::LINE, text, field)
    } else {
        let area: ScrollArea = ScrollArea::vertical().id_salt(hint).max_height(TALLEST);
        area.show(ui, |ui| limited(ui, id, Limit::PROSE, text, field))
            .inner
    };
    let group: UndoGroup = UndoGroup::Field(response.id.value());
    response.changed().then(|| (group, printable(&typed)))
}
