//! Sokoban collections in text: finds the boards, and gives each the words that belong to it.

mod blocks;
mod boards;
mod lines;
mod solutions;
mod words;
mod write;

pub use write::{write_header, write_level};

use super::{MOST_SIDE, Sokoban, Tile};
use crate::text::{ReadError, numbered_lines};
use lines::Line;
use words::Gap;

/// Run lengths may not make a file larger than a plain one is allowed to be.
const MOST_SQUARES: usize = 64 << 20;
/// The lines between two boards are held together, at more than they take in the file.
const MOST_GAP_LINES: usize = 1_000_000;
const GAP_TOO_LONG: &str = "the text with no level in it is past the limit of 1,000,000 lines";

/// Moves that win, and the name that their title line gives them.
pub struct Solution {
    pub name: String,
    pub plan: String,
}

/// The words that go with a board or with a whole collection.
#[derive(Default)]
pub struct Notes {
    pub title: String,
    pub author: String,
    pub note: String,
    pub solutions: Vec<Solution>,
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

/// A board's title depends on the text on both its sides, so its words are settled a board late.
#[derive(Default)]
struct Reader<'a> {
    collection: Collection,
    /// The board whose following text is being read.
    current: Option<Listing>,
    /// The text above the current board.
    above: Gap<'a>,
    /// The lines that the last listing took from above its board.
    lead: Vec<Line<'a>>,
}

impl<'a> Reader<'a> {
    /// Takes the text since the last board, and the board that ends it unless the file does.
    fn advance(&mut self, mut lines: Vec<Line<'a>>, next: Option<Listing>) {
        let board: Option<&Sokoban> = self.current.as_ref().and_then(|it| it.board.as_ref().ok());
        let mut below: Gap = Gap {
            solutions: solutions::take(&mut lines, board),
            lines,
            is_header: self.current.is_none(),
            is_last: next.is_none(),
        };
        if let Some(mut listing) = std::mem::replace(&mut self.current, next) {
            let (title, lead): (&str, Vec<Line>) = words::take_title(&mut self.above, &mut below);
            self.settle_above();
            listing.notes.title = title.to_owned();
            self.collection.listings.push(listing);
            self.lead = lead;
        }
        self.above = below;
    }

    /// Gives what is left of the text above to the last listing, or else to the collection.
    fn settle_above(&mut self) {
        let gap: Gap = std::mem::take(&mut self.above);
        let Some(listing) = self.collection.listings.last_mut() else {
            self.collection.notes = words::of_collection(gap.lines);
            return;
        };
        let mut lines: Vec<Line> = std::mem::take(&mut self.lead);
        lines.extend(gap.lines);
        let is_hexoban: bool = lines
            .iter()
            .filter_map(|line| line.value_of(&["game"]))
            .any(|game| game.eq_ignore_ascii_case("hexoban"));
        if is_hexoban {
            listing.board = Err(ReadError::at(
                listing.line,
                "this is a Hexoban level, with six-sided squares",
            ));
        }
        listing.notes = words::of_board(&listing.notes.title, lines, gap.solutions);
    }
}

/// A line less the `>` marks of an e-mail's quotation.
fn unquoted(line: &str) -> &str {
    let rest: &str = line.trim_start_matches(|mark: char| mark == '>' || mark.is_whitespace());
    let marks: &str = &line[..line.len() - rest.len()];
    marks.rfind('>').map_or(line, |last| &line[last + 1..])
}

/// Walls with nothing in them.
fn is_banner(level: &Sokoban) -> bool {
    let is_piece = |tile| !matches!(tile, Tile::Wall | Tile::Floor);
    level.grid.cells_where(is_piece).next().is_none()
}

pub fn read(text: &str) -> Result<Collection, ReadError> {
    let mut lines = numbered_lines(text).map(|(number, line)| (number, unquoted(line)));
    let mut reader: Reader = Reader::default();
    let mut gap: Vec<Line> = Vec::new();
    let mut squares: usize = 0;
    loop {
        if gap.len() > MOST_GAP_LINES {
            return Err(ReadError {
                line: lines.next().map(|line| line.0),
                cause: GAP_TOO_LONG.to_owned(),
            });
        }
        let Some(rows) = boards::take(&mut lines) else {
            if let Some(block) = blocks::take(&mut lines) {
                gap.extend(block);
                continue;
            }
            let Some((_, text)) = lines.next() else { break };
            let is_news = |line: &Line| *line != Line::Blank || gap.last() != Some(line);
            let line: Option<Line> = Line::of(text).filter(is_news);
            gap.extend(line);
            continue;
        };
        let line: usize = rows[0].0;
        let board: Result<Sokoban, ReadError> = boards::read(&rows);
        squares += board.as_ref().map_or(MOST_SIDE, |level| level.grid.area());
        if squares > MOST_SQUARES {
            return Err(ReadError::at(
                line,
                "written out, the boards are past the limit of 64 MiB",
            ));
        }
        if !board.as_ref().is_ok_and(is_banner) {
            let listing: Listing = Listing {
                line,
                notes: Notes::default(),
                board,
            };
            reader.advance(std::mem::take(&mut gap), Some(listing));
        }
    }
    reader.advance(gap, None);
    reader.settle_above();
    Ok(reader.collection)
}
