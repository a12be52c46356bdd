//! Notes cut into rows of one height, so that only those in view need be laid out.

use crate::game::input::keymap::Keymap;
use crate::library::{Entry, Pack};

/// Wider than the 80 columns that most files are written to, so their lines stay whole.
const COLUMNS: usize = 96;
/// From here on, most characters are as wide as two letters.
const FIRST_WIDE: char = '\u{2e80}';

/// One line of the dialog.
pub struct Row {
    pub text: String,
    pub style: RowStyle,
}

/// What a row is part of.
#[derive(Clone, Copy)]
pub enum RowStyle {
    Heading,
    Note,
    Aside,
}

/// The level's note and author, and then the pack's.
pub fn rows_of(entry: Option<&Entry>, pack: Option<&Pack>, keymap: Keymap) -> Vec<Row> {
    let of_level = entry.map(|entry| (&entry.title, &entry.note, &entry.author));
    let of_pack = pack.map(|pack| (&pack.title, &pack.note, &pack.author));
    let mut rows: Vec<Row> = Vec::new();
    for (title, note, author) in of_level.into_iter().chain(of_pack) {
        if note.is_empty() && author.is_empty() {
            continue;
        }
        if !rows.is_empty() {
            push(&mut rows, "\n", RowStyle::Note);
        }
        push(&mut rows, title, RowStyle::Heading);
        push(&mut rows, &keymap.fill_in(note), RowStyle::Note);
        if !author.is_empty() {
            push(&mut rows, &format!("By {author}"), RowStyle::Aside);
        }
    }
    if rows.is_empty() {
        push(&mut rows, "There are no notes or credits.", RowStyle::Aside);
    }
    rows
}

fn push(rows: &mut Vec<Row>, text: &str, style: RowStyle) {
    for line in text.lines() {
        let mut rest: &str = line;
        loop {
            let (first, later) = rest.split_at(row_length(rest));
            rows.push(Row {
                text: first.to_owned(),
                style,
            });
            if later.is_empty() {
                break;
            }
            rest = later;
        }
    }
}

/// The bytes of a line that fit in a row. A row ends after a space, if it has one.
fn row_length(line: &str) -> usize {
    let mut columns: usize = 0;
    let mut after_space: Option<usize> = None;
    for (at, mark) in line.char_indices() {
        columns += if mark < FIRST_WIDE { 1 } else { 2 };
        if columns > COLUMNS {
            return after_space.unwrap_or(at);
        }
        if mark == ' ' {
            after_space = Some(at + 1);
        }
    }
    line.len()
}
