//! Runs of lines that are read as one: `Comment:` blocks, and the format's own description.

use super::MOST_GAP_LINES;
use super::boards::{NumberedLine, is_row};
use super::lines::{Line, is_block_end, value_of};

/// Marks a line of a block that another program, or a guess at the format, could misread.
pub const ESCAPE: &str = "Note: ";

/// Takes a block from the front of `lines`, if one starts there, and gives what it says.
pub fn take<'a>(
    lines: &mut (impl Iterator<Item = NumberedLine<'a>> + Clone),
) -> Option<Vec<Line<'a>>> {
    let (_, first): NumberedLine = lines.clone().next()?;
    if is_aside(first) {
        Some(take_asides(lines))
    } else {
        take_comment(lines, value_of(first, &["comment"])?)
    }
}

fn is_aside(line: &str) -> bool {
    line.trim_start().starts_with("::")
}

/// Many `.sok` files open with the format's definition, which says nothing about their levels.
fn take_asides<'a>(lines: &mut (impl Iterator<Item = NumberedLine<'a>> + Clone)) -> Vec<Line<'a>> {
    let asides = lines
        .clone()
        .map(|line| line.1)
        .take_while(|it| is_aside(it));
    let count: usize = asides.clone().count();
    let is_definition: bool = asides.clone().any(|line| line.contains("File Format"))
        && asides.clone().any(|line| line.contains("Legend"));
    lines.nth(count - 1);
    if is_definition {
        Vec::new()
    } else {
        asides
            .filter_map(Line::of)
            .take(MOST_GAP_LINES + 1)
            .collect()
    }
}

/// A `Comment:` that is never closed is no block, so that it cannot swallow the boards after it.
fn take_comment<'a>(
    lines: &mut (impl Iterator<Item = NumberedLine<'a>> + Clone),
    opening: &'a str,
) -> Option<Vec<Line<'a>>> {
    let mut has_row: bool = false;
    for (length, (_, line)) in lines.clone().skip(1).take(MOST_GAP_LINES).enumerate() {
        if is_block_end(line) {
            let inner = lines.clone().skip(1).take(length).map(|line| line.1);
            let block: Vec<Line> = Some(opening)
                .filter(|text| !text.is_empty())
                .into_iter()
                .chain(inner.map(|text| text.strip_prefix(ESCAPE).unwrap_or(text)))
                .map(Line::Note)
                .collect();
            lines.nth(length + 1);
            return Some(block);
        }
        has_row |= is_row(line);
        if value_of(line, &["comment"]).is_some()
            || (has_row && value_of(line, &["title"]).is_some())
        {
            break;
        }
    }
    None
}
