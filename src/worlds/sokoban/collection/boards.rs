//! Finds the rows of a board among lines of text, and reads them.

use crate::text::ReadError;
use crate::worlds::sokoban::run_length::{self, RunLengthError};
use crate::worlds::sokoban::{MOST_SIDE, Sokoban, rows};

#[derive(Clone, Copy, PartialEq)]
enum LineKind {
    Blank,
    Row,
    /// Part of a board only with rows on both sides, as a line of dashes is.
    Filler,
    /// Part of a board only when it touches a row, as a mistyped row does.
    Doubtful,
    Text,
}

/// A line and its number in the file.
pub type NumberedLine<'a> = (usize, &'a str);

fn kind_of(line: &str) -> LineKind {
    let line = line.trim_start();
    let is_code = |mark: char| mark.is_ascii_digit() || "()|".contains(mark);
    if line.is_empty() {
        LineKind::Blank
    } else if line.starts_with('#') && line.bytes().all(|mark| rows::tile(mark.into()).is_some()) {
        // Nearly every row is told here, which keeps the refusal of a huge board quick.
        LineKind::Row
    } else if !line
        .chars()
        .all(|mark| rows::tile(mark).is_some() || is_code(mark) || mark == '\t')
    {
        let inner = line.trim_matches(['-', '_']);
        let is_walled = inner.starts_with('#') && inner.ends_with('#');
        if is_walled && inner.chars().filter(|mark| mark.is_alphabetic()).count() < 3 {
            LineKind::Doubtful
        } else {
            LineKind::Text
        }
    } else if line.contains(is_code)
        && run_length::expand(line.chars(), 1 << 10) == Err(RunLengthError::Malformed)
    {
        LineKind::Text
    } else if line.contains(['#', '$', '@']) {
        LineKind::Row
    } else if line.contains(['p', 'P', 'b', 'B']) {
        LineKind::Text
    } else if line.contains(['*', '+']) {
        LineKind::Doubtful
    } else {
        LineKind::Filler
    }
}

pub fn is_row(line: &str) -> bool {
    kind_of(line) == LineKind::Row
}

/// Takes a board's lines from the front of `lines`, if one starts there.
pub fn take<'a>(
    lines: &mut (impl Iterator<Item = NumberedLine<'a>> + Clone),
) -> Option<Vec<NumberedLine<'a>>> {
    take_double_spaced(lines).or_else(|| take_single_spaced(lines))
}

fn take_single_spaced<'a>(
    lines: &mut (impl Iterator<Item = NumberedLine<'a>> + Clone),
) -> Option<Vec<NumberedLine<'a>>> {
    let mut ahead = lines.clone();
    let mut board: Vec<NumberedLine> = Vec::new();
    let mut kept: usize = 0;
    let mut has_row: bool = false;
    while let Some(line) = ahead.next() {
        match kind_of(line.1) {
            LineKind::Filler if has_row => {}
            kind @ (LineKind::Row | LineKind::Doubtful)
                if kind == LineKind::Row || has_row || board.len() < 4 =>
            {
                has_row |= kind == LineKind::Row;
                kept = board.len() + 1;
            }
            _ => break,
        }
        // One row past the limit is enough to refuse the board by.
        if board.len() <= MOST_SIDE {
            board.push(line);
        }
        if has_row && kept >= board.len() {
            *lines = ahead.clone();
        }
    }
    board.truncate(kept);
    has_row.then_some(board)
}

/// A wall and a blank line may begin a double-spaced board, or be a rule between two levels. So a
/// row joins only if it cannot be, or begin, a board of its own.
fn take_double_spaced<'a>(
    lines: &mut (impl Iterator<Item = NumberedLine<'a>> + Clone),
) -> Option<Vec<NumberedLine<'a>>> {
    let mut ahead = lines.clone();
    let top: NumberedLine = ahead.next().filter(|line| is_bare_wall(line.1))?;
    let mut board: Vec<NumberedLine> = vec![top];
    let mut last: NumberedLine = top;
    let mut keeper_row: Option<&str> = None;
    // Where a bottom wall last met a top wall, should a second keeper show that they were such.
    let mut seam: Option<usize> = None;
    while let (Some((_, "")), Some(row)) = (ahead.next(), ahead.next()) {
        let starts_board: bool = ahead.clone().next().is_some_and(|next| is_row(next.1));
        if !is_row(row.1) || row.1.contains('|') || starts_board {
            break;
        }
        if row.1.contains(['@', '+', 'p', 'P']) {
            if let Some(length) = seam {
                board.truncate(length);
                last = board[length - 1];
                break;
            }
            if keeper_row.is_some_and(is_whole_level) && is_whole_level(row.1) {
                return None;
            }
            keeper_row = Some(row.1);
        } else if keeper_row.is_some() && is_outer_wall(last.1) && is_outer_wall(row.1) {
            seam = Some(board.len());
        }
        // One row past the limit is enough to refuse the board by.
        if board.len() <= MOST_SIDE {
            board.push(row);
        }
        last = row;
    }
    if board.len() == 1 {
        return None;
    }
    lines.nth(last.0 - top.0);
    Some(board)
}

fn is_bare_wall(line: &str) -> bool {
    line.contains('#') && line.chars().all(|mark| "#-_ \t".contains(mark))
}

/// The top or the bottom of a board, where no stretch of wall is a single square.
fn is_outer_wall(line: &str) -> bool {
    is_bare_wall(line) && line.split(|mark| mark != '#').all(|wall| wall.len() != 1)
}

fn is_whole_level(row: &str) -> bool {
    row.contains(['$', 'b']) && row.contains(['.', '+', 'P'])
}

pub fn read(lines: &[NumberedLine]) -> Result<Sokoban, ReadError> {
    let mut margin = lines[0].1;
    for (_, line) in lines
        .iter()
        .filter(|(_, line)| kind_of(line) != LineKind::Filler)
    {
        let shared = margin
            .chars()
            .zip(line.chars())
            .take_while(|(ours, theirs)| ours == theirs && ours.is_whitespace());
        margin = &margin[..shared.map(|(mark, _)| mark.len_utf8()).sum()];
    }
    let mut rows: Vec<(usize, String)> = Vec::new();
    for &(number, line) in lines {
        let is_filler = kind_of(line) == LineKind::Filler;
        let marks = line
            .strip_prefix(margin)
            .unwrap_or(line)
            .chars()
            .map(|mark| if is_filler && mark == '\t' { ' ' } else { mark });
        let expanded =
            run_length::expand(marks, MOST_SIDE * (MOST_SIDE + 1)).map_err(
                |error| match error {
                    RunLengthError::Malformed => {
                        ReadError::at(number, "a count or a bracket has no squares to go with it")
                    }
                    RunLengthError::TooDeep => ReadError::at(number, run_length::TOO_DEEP),
                    RunLengthError::TooLong => ReadError::at(number, rows::TOO_LARGE),
                },
            )?;
        let expanded = expanded.strip_suffix(&['|']).unwrap_or(&expanded);
        rows.extend(
            expanded
                .split(|&mark| mark == '|')
                .map(|row| (number, row.iter().collect())),
        );
        if rows.len() > MOST_SIDE {
            return Err(ReadError::at(number, rows::TOO_LARGE));
        }
    }
    rows::read(rows.iter().map(|(number, row)| (*number, row.trim_end())))
}
