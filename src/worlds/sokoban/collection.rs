//! Sokoban collections in text: finds the boards, and gives each the words that belong to it.

use super::run_length::{self, RunLengthError};
use super::{MOST_SIDE, Sokoban, Tile, rows};
use crate::text::{ReadError, numbered_lines};
use crate::worlds::Puzzle;

/// Run lengths may not make a file larger than a plain one is allowed to be.
const MOST_SQUARES: usize = 64 << 20;

/// The words that go with a board or with a whole collection.
#[derive(Default)]
pub struct Notes {
    pub title: String,
    pub author: String,
    pub note: String,
    /// Text that looks like moves. None of it has been replayed.
    pub plans: Vec<String>,
}

/// One board of a collection, with the line where it starts.
pub struct Listing {
    pub line: usize,
    pub notes: Notes,
    pub board: Result<Sokoban, ReadError>,
}

/// The boards of one file.
#[derive(Default)]
pub struct Collection {
    pub notes: Notes,
    pub listings: Vec<Listing>,
}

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

type NumberedLine<'a> = (usize, &'a str);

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

/// Takes a board's lines from the front of `lines`, if one starts there.
fn take_board<'a>(
    lines: &mut (impl Iterator<Item = NumberedLine<'a>> + Clone),
) -> Option<Vec<NumberedLine<'a>>> {
    let mut ahead = lines.clone();
    let mut board: Vec<NumberedLine> = Vec::new();
    let mut kept: usize = 0;
    let mut has_row: bool = false;
    let mut is_double_spaced: bool = false;
    while let Some(line) = ahead.next() {
        match kind_of(line.1) {
            LineKind::Filler if has_row => {}
            kind @ (LineKind::Row | LineKind::Doubtful)
                if kind == LineKind::Row || has_row || board.len() < 4 =>
            {
                has_row |= kind == LineKind::Row;
                kept = board.len() + 1;
            }
            // One row is no board, so a blank line after it is double spacing.
            LineKind::Blank
                if has_row && (is_double_spaced || (board.len() == 1 && is_bare_wall(&board))) =>
            {
                is_double_spaced = true;
                if ahead
                    .clone()
                    .next()
                    .is_some_and(|next| kind_of(next.1) == LineKind::Row)
                {
                    continue;
                }
                break;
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

fn is_bare_wall(lines: &[NumberedLine]) -> bool {
    lines
        .iter()
        .all(|(_, line)| line.chars().all(|mark| "#-_ \t".contains(mark)))
}

fn read_board(lines: &[NumberedLine]) -> Result<Sokoban, ReadError> {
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

/// The words between two boards, read a line at a time.
#[derive(Default)]
struct Gap<'a> {
    /// What belongs to the board above or, at the top of the file, to the collection.
    above: Notes,
    /// The paragraph being read, which belongs to the board below if it touches that one alone.
    paragraph: Notes,
    follows_blank: bool,
    last_text: Option<&'a str>,
    last_comment: Option<&'a str>,
    is_in_plan: bool,
    is_hexoban: bool,
}

impl Notes {
    fn absorb(&mut self, other: Notes) {
        for (ours, theirs) in [
            (&mut self.title, other.title),
            (&mut self.author, other.author),
        ] {
            if ours.is_empty() {
                *ours = theirs;
            }
        }
        self.note += &other.note;
        self.plans.extend(other.plans);
    }
}

impl<'a> Gap<'a> {
    fn read(&mut self, line: &'a str) {
        let line = line.trim_start();
        let was_in_plan: bool = self.is_in_plan;
        self.is_in_plan = false;
        let is_moves = |text: &str| {
            text.chars()
                .all(|mark| "lurdLURD0123456789() ".contains(mark))
        };
        if line.starts_with("::") {
            return;
        }
        if line.is_empty() {
            self.above.absorb(std::mem::take(&mut self.paragraph));
            self.follows_blank = true;
        } else if let Some(comment) = line.strip_prefix(';') {
            let comment: &str = comment.trim_start_matches([';', ' ']);
            if !comment.is_empty() {
                self.last_comment = Some(comment);
            }
        } else if was_in_plan
            && is_moves(line)
            && let Some(plan) = self.paragraph.plans.last_mut()
        {
            plan.push_str(line);
            self.is_in_plan = true;
        } else if is_moves(line) && line.contains(char::is_alphabetic) {
            self.paragraph.plans.push(line.to_owned());
            self.is_in_plan = true;
            self.last_text = None;
        } else {
            let (key, value) = line
                .split_once(':')
                .map_or(("", ""), |(key, value)| (key.trim(), value.trim()));
            match key.to_ascii_lowercase().as_str() {
                "title" | "collection" | "set" if self.paragraph.title.is_empty() => {
                    self.paragraph.title = value.to_owned()
                }
                "author" if self.paragraph.author.is_empty() => {
                    self.paragraph.author = value.to_owned()
                }
                "note" | "comment" | "description" => self.paragraph.note += &format!("{value}\n"),
                "game" => self.is_hexoban |= value.eq_ignore_ascii_case("hexoban"),
                "solution" if is_moves(value) => {
                    self.paragraph.plans.push(value.to_owned());
                    self.is_in_plan = true;
                    self.last_text = None;
                }
                "title" | "author" | "id" | "date" | "email" | "difficulty" | "time" | "solver"
                | "comment-end" => {}
                _ => {
                    if line.contains(char::is_alphanumeric) {
                        self.last_text = Some(line);
                    }
                }
            }
        }
    }
}

impl Collection {
    /// Hands a gap's words to the board above, and returns those of the board below.
    fn close(&mut self, mut gap: Gap) -> Notes {
        let mut below = Notes::default();
        if (gap.follows_blank || self.listings.is_empty()) && gap.paragraph.plans.is_empty() {
            below = gap.paragraph;
        } else {
            gap.above.absorb(gap.paragraph);
        }
        if below.title.is_empty() {
            below.title = gap.last_text.or(gap.last_comment).unwrap_or("").to_owned();
        }
        match self.listings.last_mut() {
            None => self.notes.absorb(gap.above),
            Some(listing) => {
                // A `Title:` line after a board overrules the line before it.
                gap.above.absorb(std::mem::take(&mut listing.notes));
                listing.notes = gap.above;
                if gap.is_hexoban {
                    listing.board = Err(ReadError::at(
                        listing.line,
                        "this is a Hexoban level, with six-sided squares",
                    ));
                }
            }
        }
        below
    }
}

pub fn read(text: &str) -> Result<Collection, ReadError> {
    let unquoted = |line| {
        str::trim_start(line)
            .strip_prefix('>')
            .map_or(line, |rest| rest.rsplit('>').next().unwrap_or(rest))
    };
    let mut lines = numbered_lines(text).map(|(number, line)| (number, unquoted(line)));
    let mut collection: Collection = Collection::default();
    let mut gap: Gap = Gap::default();
    let mut squares: usize = 0;
    loop {
        let Some(rows) = take_board(&mut lines) else {
            let Some((_, line)) = lines.next() else { break };
            gap.read(line);
            continue;
        };
        let line: usize = rows[0].0;
        let board: Result<Sokoban, ReadError> = read_board(&rows);
        squares += board.as_ref().map_or(MOST_SIDE, |level| level.grid.area());
        if squares > MOST_SQUARES {
            return Err(ReadError::at(
                line,
                "written out, the boards are past the limit of 64 MiB",
            ));
        }
        // Walls with nothing in them are a banner.
        let is_piece = |tile| !matches!(tile, Tile::Wall | Tile::Floor);
        if board
            .as_ref()
            .is_ok_and(|level| level.grid.cells_where(is_piece).next().is_none())
        {
            continue;
        }
        let notes = collection.close(std::mem::take(&mut gap));
        collection.listings.push(Listing { line, notes, board });
    }
    gap.read("");
    collection.close(gap);
    Ok(collection)
}

/// A row with no wall in it can pass for decoration, so a board that would lose one gets a ring of
/// walls. `None` if it is too large for that.
pub fn write_board(level: &Sokoban) -> Option<String> {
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

/// Writes the words that follow a board or head a file. Each line starts with a key, so that no
/// title or note can be taken for a row.
pub fn write_notes(notes: &Notes, out: &mut String) {
    let fields = [("Title", notes.title.as_str()), ("Author", &notes.author)];
    let filled = fields.into_iter().filter(|(_, value)| !value.is_empty());
    for (key, value) in filled.chain(notes.note.lines().map(|line| ("Note", line))) {
        *out += &format!("{key}: {}\n", crate::text::one_line(value));
    }
    for plan in &notes.plans {
        *out += "\nSolution\n";
        let letters: Vec<char> = plan.chars().collect();
        for line in letters.chunks(70) {
            out.extend(line);
            out.push('\n');
        }
    }
    out.push('\n');
}
