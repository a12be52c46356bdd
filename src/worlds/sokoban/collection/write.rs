//! Writes collections as the `.sok` format defines them, so that no words can be misread.

use super::blocks::ESCAPE;
use super::lines::{Line, is_block_end, value_of};
use super::solutions::name_in;
use super::{Listing, Notes, boards, read};
use crate::text::{one_line, printable};
use crate::worlds::Puzzle;
use crate::worlds::sokoban::{Sokoban, rows};

const MOVES_A_LINE: usize = 70;
/// Keys that would change a level, or the guess at a file's format.
const TELLING_KEYS: [&str; 5] = ["title", "author", "collection", "game", "rules"];

/// The words that head a file.
pub fn write_header(notes: &Notes, out: &mut String) {
    let start: usize = out.len();
    write_properties("Collection", notes, out);
    if out.len() > start {
        out.push('\n');
    }
}

/// One level with its words and solutions. `None` if a part of its board would be lost.
pub fn write_level(level: &Sokoban, notes: &Notes) -> Option<String> {
    let mut out: String = String::new();
    // Without a title line, other programs would take the last line before the board for one.
    let title: String = one_line(&notes.title);
    let is_number: bool = title.parse::<u32>().is_ok() && !title.starts_with('+');
    if is_number || (is_prose(&title) && !title.contains(':') && !Line::Text(&title).is_property())
    {
        out += &format!("{title}\n\n");
    }
    out += &write_board(level)?;
    write_properties("Title", notes, &mut out);
    for solution in &notes.solutions {
        out += &format!("\n{}\n", solution_title(&one_line(&solution.name)));
        let letters: Vec<char> = solution.plan.chars().collect();
        for line in letters.chunks(MOVES_A_LINE) {
            out.extend(line);
            out.push('\n');
        }
    }
    out.push('\n');
    Some(out)
}

/// A row with no wall in it can pass for decoration, so a board that would lose one gets a ring of
/// walls. `None` if it is too large for that.
fn write_board(level: &Sokoban) -> Option<String> {
    let is_whole = |text: &String| match read(text).as_ref().map(|read| &read.listings[..]) {
        Ok(
            [
                Listing {
                    board: Ok(back), ..
                },
            ],
        ) => back.canonical_text() == level.canonical_text(),
        _ => false,
    };
    [false, true]
        .into_iter()
        .map(|ring| rows::write_enclosed(level, ring).join("\n") + "\n")
        .find(is_whole)
}

fn write_properties(title_key: &str, notes: &Notes, out: &mut String) {
    for (key, value) in [(title_key, &notes.title), ("Author", &notes.author)] {
        if !value.is_empty() {
            *out += &format!("{key}: {}\n", one_line(value));
        }
    }
    let note: String = printable(&notes.note);
    if note.trim().is_empty() {
        return;
    }
    *out += "Comment:\n";
    for line in note.trim().lines().map(str::trim_end) {
        if !line.is_empty() && !is_prose(line) {
            *out += ESCAPE;
        }
        *out += line;
        out.push('\n');
    }
    *out += "Comment-End:\n";
}

/// Whether every reader takes the line for plain words.
fn is_prose(line: &str) -> bool {
    let line: &str = line.trim_start();
    line.starts_with(char::is_alphabetic)
        && line.contains(|mark: char| mark.is_alphabetic() && !"SPWGBXpb".contains(mark))
        && Line::of(line) == Some(Line::Text(line))
        && value_of(line, &TELLING_KEYS).is_none()
        && !is_block_end(line)
        && !boards::is_row(line)
}

fn solution_title(name: &str) -> String {
    let is_title_already: bool = name.contains("Solution")
        && !name.contains(':')
        && is_prose(name)
        && name_in(name) == name
        && !Line::Text(name).is_property();
    if name.is_empty() {
        "Solution".to_owned()
    } else if is_title_already {
        name.to_owned()
    } else {
        format!("Solution ({name})")
    }
}
