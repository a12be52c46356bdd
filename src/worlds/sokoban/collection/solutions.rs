//! The solutions that follow a board, and their title lines.

use std::ops::Range;

use super::Solution;
use super::lines::{Line, has_only_move_marks, is_moves};
use crate::worlds::{Puzzle, Sokoban};

/// Takes the moves that win out of `lines`, with their titles. Other moves stay, to be notes.
pub fn take(lines: &mut [Line], board: Option<&Sokoban>) -> Vec<Solution> {
    let mut solutions: Vec<Solution> = Vec::new();
    let mut is_playable: Option<bool> = None;
    let mut next: usize = 0;
    while next < lines.len() {
        let Some((label, plan, span)) = moves_at(lines, next) else {
            next += 1;
            continue;
        };
        next = span.end;
        let playable: bool =
            *is_playable.get_or_insert_with(|| board.is_some_and(|it| it.faults().is_empty()));
        let wins: bool = playable && board.is_some_and(|it| it.winning_plan(&plan).is_some());
        let heading: Option<(usize, &str)> = heading_of(lines, span.start);
        if wins {
            let heading: Option<(usize, &str)> = heading.filter(|_| label.is_none());
            if let Some((index, _)) = heading {
                lines[index] = Line::Used;
            }
            lines[span].fill(Line::Used);
            let title: &str = label.or(heading.map(|found| found.1)).unwrap_or("");
            solutions.push(Solution {
                name: name_in(title).to_owned(),
                plan,
            });
            continue;
        }
        let may_be_word: bool = span.len() == 1 && !heading.is_some_and(|it| is_label(it.1));
        for line in &mut lines[span] {
            *line = match *line {
                Line::Moves(text) if may_be_word && is_word(text) => Line::Text(text),
                Line::Text(text) => Line::Moves(text),
                other => other,
            };
        }
    }
    solutions
}

/// The moves that start on a line: any label before them on it, their text, and their lines.
fn moves_at<'a>(
    lines: &[Line<'a>],
    start: usize,
) -> Option<(Option<&'a str>, String, Range<usize>)> {
    let (label, first): (Option<&str>, &str) = match lines[start] {
        Line::Moves(text) => (None, text),
        Line::Text(text) if bracketed_name(text).is_none() => {
            let (label, moves): (&str, &str) = text.split_once(':')?;
            (is_label(label) && is_moves(moves)).then_some((Some(label), moves))?
        }
        _ => return None,
    };
    let mut plan: String = first.to_owned();
    let mut end: usize = start + 1;
    while let Some(Line::Moves(text) | Line::Text(text)) = lines.get(end)
        && has_only_move_marks(text)
        // A bare number after the moves is the next board's title, unless it is a split count.
        && (text.contains(|mark: char| !mark.is_ascii_digit())
            || matches!(lines.get(end + 1), Some(Line::Moves(_))))
    {
        plan += text;
        end += 1;
    }
    Some((label, plan, start..end))
}

/// The title line of the moves at `start`.
fn heading_of<'a>(lines: &[Line<'a>], start: usize) -> Option<(usize, &'a str)> {
    let index: usize = lines[..start]
        .iter()
        .rposition(|line| *line != Line::Blank)?;
    let Line::Text(text) = lines[index] else {
        return None;
    };
    let stands_apart: bool = index == 0 || lines[index - 1] == Line::Blank;
    let is_heading: bool = if lines[index].is_property() {
        bracketed_name(text).is_some() || text.to_ascii_lowercase().starts_with("solution")
    } else {
        stands_apart || (is_label(text) && index + 1 == start)
    };
    is_heading.then_some((index, text))
}

/// Whether the words announce moves.
fn is_label(text: &str) -> bool {
    let text: String = text.to_ascii_lowercase();
    ["solution", "save", "snapshot"]
        .iter()
        .any(|word| text.contains(word))
}

/// Such as "Dull", which is spelt with the letters of moves.
fn is_word(text: &str) -> bool {
    text.len() > 2
        && text.starts_with(char::is_uppercase)
        && text.chars().skip(1).all(char::is_lowercase)
}

fn bracketed_name(title: &str) -> Option<&str> {
    title.strip_prefix("Solution (")?.strip_suffix(')')
}

/// The name that a title line gives a solution.
pub fn name_in(title: &str) -> &str {
    let title: &str = title.trim_end_matches([':', ' ']);
    if title.eq_ignore_ascii_case("solution") {
        ""
    } else {
        bracketed_name(title).unwrap_or(title)
    }
}
