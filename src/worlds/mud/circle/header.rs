//! The name at the top of an `.are` file.

use super::lines::{Lines, keyword};

/// A header comes first and is short, so a file without one is not read to its end for it.
const MOST_HEADER_LINES: usize = 40;
/// What Merc has in the author's column when there is none. It fills the column.
const NO_AUTHOR: &str = "Generic";

pub fn area_name(mut lines: Lines) -> Option<String> {
    let mut is_keyed: bool = false;
    for _ in 0..MOST_HEADER_LINES {
        match keyword(lines.filled()?) {
            ("#AREADATA", _) => is_keyed = true,
            ("Name", value) if is_keyed => return without_credits(&lines.string_from(value).ok()?),
            ("#AREA", "") => return name_below(&mut lines),
            // Levels in braces are no colour code, so they go before the text is read.
            ("#AREA", value) => match value.strip_prefix('{').and_then(|it| it.split_once('}')) {
                Some((_, credits)) => return after_author(&lines.string_from(credits).ok()?),
                None => return without_credits(&lines.string_from(value).ok()?),
            },
            _ => {}
        }
    }
    None
}

/// ROM gives the file's name, and then the area's.
fn name_below(lines: &mut Lines) -> Option<String> {
    let first: String = lines.string().ok()?;
    if first.to_ascii_lowercase().ends_with(".are") {
        without_credits(&lines.string().ok()?)
    } else {
        without_credits(&first)
    }
}

/// Merc names an area as `{ 5 10} Author  Name`, and its heirs keep either column or neither.
fn without_credits(text: &str) -> Option<String> {
    if let Some((_, credits)) = text.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
        return after_author(credits.trim());
    }
    let (first, rest): (&str, &str) = keyword(text);
    let is_in_columns: bool = text.len() > first.len() + rest.len() + 1 || first == NO_AUTHOR;
    filled(if is_in_columns { rest } else { text })
}

fn after_author(credits: &str) -> Option<String> {
    filled(keyword(credits).1).or_else(|| filled(credits))
}

fn filled(name: &str) -> Option<String> {
    (!name.is_empty()).then(|| name.to_owned())
}
