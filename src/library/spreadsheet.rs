//! Users' words in a cell of a CSV file.

use crate::text::one_line;

/// A spreadsheet would run a name that looks like a formula.
pub fn as_text(words: &str) -> String {
    let words: String = one_line(words);
    if words.starts_with(['=', '+', '-', '@']) {
        format!("'{words}")
    } else {
        words
    }
}
