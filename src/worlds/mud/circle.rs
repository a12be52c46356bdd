//! The rooms of CircleMUD and tbaMUD `.wld` files, and of ROM `.are` files.

use super::{Direction, Exit, MOST_ROOMS, Room, RoomId};
use crate::text::{ReadError, numbered_lines, shortened};

const COLOUR_CODES: &str = "nNdDbBgGcCrRmMyYwWkKxXoOpPuUlL01234567";

/// `D0` to `D9`.
const DOORS: [Direction; 10] = {
    use Direction::*;
    [N, E, S, W, U, D, Nw, Ne, Se, Sw]
};

/// Which family of MUD a file comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Circle,
    Rom,
}

struct Reader<'a, I: Iterator<Item = (usize, &'a str)>> {
    lines: I,
    line: usize,
    /// The characters that start a colour code.
    escapes: Vec<char>,
}

/// Adds a file's rooms to `rooms`.
pub fn read(text: &str, dialect: Dialect, rooms: &mut Vec<Room>) -> Result<(), ReadError> {
    // A file that never turns a colour off has none, and its "R&D" means just that.
    let codes: &[&str] = if dialect == Dialect::Rom {
        &["{x", "{X"]
    } else {
        &["@n", "&n", "&0", "\tn"]
    };
    let escapes = codes
        .iter()
        .filter(|reset| text.contains(*reset))
        .filter_map(|reset| reset.chars().next())
        .collect();
    let mut reader = Reader {
        lines: numbered_lines(text),
        line: 1,
        escapes,
    };
    if dialect == Dialect::Rom {
        let heading: Option<(usize, &str)> = reader
            .lines
            .find(|(_, line)| line.trim_start().eq_ignore_ascii_case("#ROOMS"));
        if heading.is_none() {
            return Err(ReadError::new(
                "there is no level here: the file has no #ROOMS section",
            ));
        }
    }
    let before = rooms.len();
    while let Some(line) = reader.filled_line() {
        let id: Option<RoomId> = line
            .strip_prefix('#')
            .and_then(|number| number.trim().parse().ok());
        if line.starts_with('$') || (dialect == Dialect::Rom && id == Some(0)) {
            break;
        }
        let Some(id) = id else {
            // A title, a comment, or the triggers that tbaMUD lists after a room.
            if rooms.len() == before || line.starts_with(['*', 'T']) {
                continue;
            }
            return Err(reader.unexpected(line, "a room number such as #3001"));
        };
        // The oldest files end with a room number and no room.
        let Some(room) = reader.room(id)? else { break };
        if rooms.len() == MOST_ROOMS {
            return Err(ReadError::at(
                reader.line,
                "the world is past the limit of 200,000 rooms",
            ));
        }
        rooms.push(room);
    }
    Ok(())
}

impl<'a, I: Iterator<Item = (usize, &'a str)>> Reader<'a, I> {
    fn next(&mut self) -> Option<&'a str> {
        let (number, line) = self.lines.next()?;
        self.line = number;
        Some(line)
    }

    fn filled_line(&mut self) -> Option<&'a str> {
        std::iter::from_fn(|| self.next())
            .map(str::trim_start)
            .find(|line| !line.is_empty())
    }

    fn unexpected(&self, line: &str, wanted: &str) -> ReadError {
        ReadError::at(
            self.line,
            format!("expected {wanted}, not {:?}", shortened(line, 40)),
        )
    }

    /// Text up to its `~`, with the line breaks within paragraphs undone.
    fn string(&mut self) -> Result<String, ReadError> {
        let first: usize = self.line + 1;
        let mut text: String = String::new();
        loop {
            let line = self.next().ok_or_else(|| {
                ReadError::at(first, "the text that starts here has no closing ~")
            })?;
            let words = line.strip_suffix('~').unwrap_or(line);
            if !text.is_empty() && !words.is_empty() {
                text.push(if words.starts_with("  ") { '\n' } else { ' ' });
            }
            self.push_uncoloured(words.trim(), &mut text);
            if line.ends_with('~') {
                return Ok(text);
            }
        }
    }

    /// Passes over the text and the keywords of an exit or an extra description.
    fn skip_description(&mut self) -> Result<(), ReadError> {
        self.string()?;
        self.string()?;
        Ok(())
    }

    /// Drops the colour codes: `@r` and `&r` in the Circle family, `{r` in ROM. Doubled, the
    /// character stands for itself.
    fn push_uncoloured(&self, words: &str, text: &mut String) {
        let mut marks = words.chars().peekable();
        while let Some(mark) = marks.next() {
            if !self.escapes.contains(&mark) {
                text.push(mark);
                continue;
            }
            match marks.peek() {
                Some(&next) if next == mark => {
                    marks.next();
                    text.push(mark);
                }
                Some('[') if mark == '@' => {
                    marks.find(|&end| end == ']');
                }
                Some(&code) if COLOUR_CODES.contains(code) => {
                    marks.next();
                }
                _ => text.push(mark),
            }
        }
    }

    fn room(&mut self, id: i64) -> Result<Option<Room>, ReadError> {
        let name = self.string()?;
        if name == "$" {
            return Ok(None);
        }
        let mut room = Room {
            id,
            name,
            description: self.string()?,
            ..Room::default()
        };
        let unfinished = ReadError::at(
            self.line,
            format!("the file ends inside room {id}, before its closing S"),
        );
        let numbers = self.filled_line().ok_or_else(|| unfinished.clone())?;
        let zone = numbers
            .split_whitespace()
            .next()
            .and_then(|word| word.parse().ok());
        room.zone =
            zone.ok_or_else(|| self.unexpected(numbers, "the room's zone, flags and terrain"))?;
        loop {
            let line = self.filled_line().ok_or_else(|| unfinished.clone())?;
            match line.chars().next() {
                Some('S') => return Ok(Some(room)),
                Some('D') => {
                    let door = line[1..]
                        .trim()
                        .parse()
                        .ok()
                        .and_then(|door: usize| DOORS.get(door));
                    let &dir =
                        door.ok_or_else(|| self.unexpected(line, "an exit from D0 to D9"))?;
                    self.skip_description()?;
                    let numbers = self.filled_line().ok_or_else(|| unfinished.clone())?;
                    let to = numbers
                        .split_whitespace()
                        .nth(2)
                        .and_then(|word| word.parse().ok());
                    let to = to
                        .ok_or_else(|| self.unexpected(numbers, "the exit's door, key and room"))?;
                    room.exits.retain(|exit| exit.dir != dir);
                    if to > 0 {
                        room.exits.push(Exit::plain(dir, to));
                    }
                }
                Some('E') => self.skip_description()?,
                // Healing and mana rates, clans, owners and triggers do not bear on the map.
                Some('H' | 'M' | 'C' | 'O' | 'T' | '*') => {}
                _ => {
                    return Err(
                        self.unexpected(line, "an exit, an extra description or the closing S")
                    );
                }
            }
        }
    }
}
